#include "reading/tallies.h"

#include <string.h>

/* A short title such as "5x5" may sit right on top of the maze, so the top lines do not count. */
enum { SHORTEST_RUN = 3, LONG_RUN = 5, SAMPLE_BYTES = 256 << 10, SAMPLE_LINES = 8 };

struct run {
    struct bookmark start;
    uint64_t lines;
};

/* The first run of lines without words that is not short, or else the last. Long ones are cut. */
static enum maze_status find_run(struct text *text, struct run *found)
{
    struct run run = {0};
    struct bytes line = {0};
    for (uint64_t wordy_lines = 0; wordy_lines <= MAX_TITLE_LINES;) {
        struct bookmark here = text_tell(text);
        enum maze_status status = text_next(text, &line);
        if (status || !line.at)
            return status;
        if (memchr(line.at, 0, line.count))
            return refuse_line(text, text->line_number, ": %s",
                               "binary data, and of images only PNG and PBM are read");
        bool is_wordy = line_is_wordy(line);
        wordy_lines += is_wordy;
        if (is_wordy || line_is_blank(line)) {
            if (run.lines >= SHORTEST_RUN)
                break;
            run.lines = 0;
            continue;
        }
        if (!run.lines++)
            run.start = here;
        *found = run;
        if (run.lines >= SAMPLE_LINES && here.offset - run.start.offset >= SAMPLE_BYTES)
            break;
    }
    return MAZE_OK;
}

/* When the table is full, the rest share its last entry. */
static struct tally *tally_of(struct tallies *tallies, uint32_t character)
{
    size_t i = MIN(character, 128);
    while (i >= 128 && i + 1 < MAX_TALLIES && tallies->of[i].character &&
           tallies->of[i].character != character)
        i++;
    tallies->of[i].character = character;
    return &tallies->of[i];
}

static void count_line(struct tallies *tallies, struct bytes line, bool counts)
{
    bool in_indent = true;
    for (uint32_t column = 0, before = 0; line.count; column++) {
        struct tally *tally = tally_of(tallies, take_character(&line));
        tally->doubled |= tally->character == before;
        before = tally->character;
        if (!counts || (in_indent && before == ' '))
            continue;
        tally->count++;
        tally->heads += in_indent;
        tallies->visible[column % 2] += before != ' ';
        in_indent = false;
    }
}

enum maze_status tallies_take(struct text *text, struct tallies *tallies)
{
    struct bookmark start = text_tell(text);
    struct run run = {0};
    enum maze_status status = find_run(text, &run);
    if (!status && !run.lines)
        return input_refuse(text->input,
                            "no maze: up to line %" PRIu64 " there are only words "
                            "and empty lines",
                            text->line_number);
    uint64_t skipped = run.lines >= LONG_RUN ? 2 : 0;
    text_seek(text, run.start);
    for (uint64_t i = 0; i < run.lines && !status; i++) {
        if (i == MAX(skipped, (run.lines - 1) / 2))
            tallies->typical_line = text_tell(text);
        struct bytes line;
        if (!(status = text_reread(text, &line)))
            count_line(tallies, line, i >= skipped);
    }
    text_seek(text, start);
    return status;
}

uint64_t tallies_count(const struct tallies *tallies, const char *set)
{
    uint64_t count = 0;
    for (const struct tally *each = tallies->of; each < tallies->of + MAX_TALLIES; each++)
        if (each->count && is_one_of(each->character, set))
            count += each->count;
    return count;
}

bool tallies_have(const struct tallies *tallies, const char *set)
{
    for (const struct tally *each = tallies->of; each < tallies->of + MAX_TALLIES; each++)
        if (each->character && is_one_of(each->character, set))
            return true;
    return false;
}

const struct tally *tallies_commonest(const struct tallies *tallies, const char *excluded,
                                      const struct tally *also_excluded)
{
    const struct tally *best = NULL;
    for (const struct tally *each = tallies->of; each < tallies->of + MAX_TALLIES; each++)
        if (each->count > (best ? best->count : 0) && each != also_excluded &&
            !is_one_of(each->character, excluded))
            best = each;
    return best;
}
