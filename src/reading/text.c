#include "reading/text.h"

#include <string.h>

enum { DOS_END_OF_FILE = 0x1a };

static bool begins_list_of_lists(struct bytes start)
{
    size_t brackets = 0;
    for (size_t i = 0; i < start.count && (start.at[i] == '[' || is_white(start.at[i])); i++)
        brackets += start.at[i] == '[';
    return brackets == 2;
}

enum maze_status text_begin(struct text *text, struct input *input)
{
    struct bytes ahead;
    enum maze_status status = input_peek(input, 1 << 16, &ahead);
    const uint8_t *first_return = memchr(ahead.at, '\r', ahead.count);
    bool only_returns = first_return && first_return + 2 < ahead.at + ahead.count &&
                        !memchr(ahead.at, '\n', ahead.count);
    *text = (struct text){input, 0, only_returns ? '\r' : '\n', "line"};
    if (begins_list_of_lists(ahead))
        *text = (struct text){input, 0, ']', "row"};
    return status;
}

static void trim(const struct text *text, struct bytes *line)
{
    const uint8_t *bracket = text->line_end == ']' ? memrchr(line->at, '[', line->count) : NULL;
    if (bracket)
        *line = (struct bytes){bracket + 1, line->count - (size_t)(bracket + 1 - line->at)};
    while (line->count &&
           (is_white(line->at[line->count - 1]) || line->at[line->count - 1] == DOS_END_OF_FILE))
        line->count--;
}

enum maze_status text_next(struct text *text, struct bytes *line)
{
    const uint8_t *end = NULL;
    for (size_t searched = 0; !end && searched <= MAZE_MAX_READ_WIDTH; searched = line->count) {
        enum maze_status status = input_peek(text->input, searched + 1, line);
        if (status)
            return status;
        if (line->count == searched)
            break;
        end = memchr(line->at + searched, text->line_end, line->count - searched);
    }
    if (!line->count) {
        line->at = NULL;
        return MAZE_OK;
    }
    if (end)
        line->count = (size_t)(end - line->at);
    text->line_number++;
    if (line->count > MAZE_MAX_READ_WIDTH)
        return refuse_line(text, text->line_number, " is longer than the limit, %" PRIu32 " bytes",
                           MAZE_MAX_READ_WIDTH);
    input_skip(text->input, line->count + (end != NULL));
    trim(text, line);
    return MAZE_OK;
}

enum maze_status text_reread(struct text *text, struct bytes *line)
{
    enum maze_status status = text_next(text, line);
    if (status || line->at)
        return status;
    return refuse_line(text, text->line_number + 1, ": %s", "the file shrank while it was read");
}

struct bookmark text_tell(const struct text *text)
{
    return (struct bookmark){input_tell(text->input), text->line_number};
}

void text_seek(struct text *text, struct bookmark bookmark)
{
    input_seek(text->input, bookmark.offset);
    text->line_number = bookmark.line_number;
}

/* mbrtowc would make the result depend on the caller's locale. */
uint32_t take_wide_character(struct bytes *bytes)
{
    uint8_t lead = *bytes->at;
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    uint32_t character = lead & 0x7fU >> length;
    bool is_utf8 = lead >= 0xc2 && lead <= 0xf4 && length <= bytes->count;
    for (size_t i = 1; is_utf8 && i < length; i++) {
        is_utf8 = (bytes->at[i] & 0xc0) == 0x80;
        character = character << 6 | (bytes->at[i] & 0x3fU);
    }
    if (!is_utf8) {
        character = lead;
        length = 1;
    }
    bytes->at += length;
    bytes->count -= length;
    /* An emoji may carry a selector of its style. */
    if (bytes->count >= 3 && memcmp(bytes->at, "\ufe0f", 3) == 0)
        *bytes = (struct bytes){bytes->at + 3, bytes->count - 3};
    return character == 0xa0 || character == 0x3000 ? ' ' : character;
}

struct spelling spell_character(uint32_t character)
{
    struct spelling spelling = {"'"};
    bool is_visible = (character >= ' ' && character < 0x7f) ||
                      (character >= 0x2190 && character < 0x2c00) ||
                      (character >= 0x1f300 && character < 0x1fb00);
    if (!is_visible) {
        snprintf(spelling.text, sizeof spelling.text, "U+%04" PRIX32, character);
        return spelling;
    }
    int length = character < 0x80 ? 1 : character < 0x10000 ? 3 : 4;
    for (int i = length; i > 1; i--, character >>= 6)
        spelling.text[i] = (char)(0x80 | (character & 0x3f));
    spelling.text[1] = (char)(length == 1 ? character : 0xff00U >> length | character);
    spelling.text[length + 1] = '\'';
    return spelling;
}

bool is_one_of(uint32_t character, const char *set)
{
    for (struct bytes rest = {(const uint8_t *)set, strlen(set)}; rest.count;)
        if (take_character(&rest) == character)
            return true;
    return false;
}

bool line_is_blank(struct bytes line)
{
    for (size_t i = 0; i < line.count; i++)
        if (!is_white(line.at[i]) && !is_one_of(line.at[i], ",;[]{}\"`"))
            return false;
    return true;
}

/* A row of a maze has few letters, or the same few many times over. */
bool line_is_wordy(struct bytes line)
{
    uint64_t capitals = 0, others = 0;
    size_t letters = 0, visible = 0;
    for (line.count = MIN(line.count, 4096); line.count;) {
        uint32_t c = take_character(&line);
        bool is_capital = c >= 'A' && c <= 'Z';
        bool is_other =
            (c >= 'a' && c <= 'z') || (c >= 0xe0 && c < 0x2000) || (c >= 0x3040 && c < 0xd800);
        capitals |= (uint64_t)is_capital << c % 64;
        others |= (uint64_t)is_other << c % 64;
        letters += is_capital || is_other;
        visible += c != ' ';
    }
    int small = __builtin_popcountll(others);
    return 3 * letters >= visible && (small >= 3 || small + __builtin_popcountll(capitals) >= 6);
}

void note_mark(struct marks *marks, uint32_t character, struct pixel pixel)
{
    if (!marks->has_start && is_one_of(character, START_MARKS)) {
        marks->start = pixel;
        marks->has_start = true;
    } else if (is_one_of(character, END_MARKS)) {
        marks->has_more_ends = marks->end_count == MAZE_MAX_ENDS;
        if (!marks->has_more_ends)
            marks->ends[marks->end_count++] = pixel;
    }
}

/* One bit for each byte of a comparison's result. */
static uint64_t bits_of(two_words flags)
{
    flags &= UINT64_C(0x8040201008040201);
    return flags[0] * UINT64_C(0x0101010101010101) >> 56 |
           flags[1] * UINT64_C(0x0101010101010101) >> 56 << 8;
}

bool match_plain_bytes(struct bytes line, uint8_t wall, uint8_t floor, uint8_t trail,
                       uint64_t *walls)
{
    two_words strangers = {0};
    size_t whole_words = line.count / 64;
    for (size_t i = 0; i < whole_words; i++) {
        const sixteen_bytes *bytes = (const sixteen_bytes *)line.at + 4 * i;
        uint64_t word = 0;
#pragma GCC unroll 4
        for (unsigned part = 0; part < 4; part++) {
            two_words is_wall = (two_words)(bytes[part] == wall);
            strangers |= ~(is_wall | (two_words)((bytes[part] == floor) | (bytes[part] == trail)));
            word |= bits_of(is_wall) << 16 * part;
        }
        walls[i] = word;
    }
    uint64_t tail = 0;
    bool matches = !(strangers[0] | strangers[1]);
    for (size_t i = 64 * whole_words; i < line.count; i++) {
        tail |= (uint64_t)(line.at[i] == wall) << i % 64;
        matches &= (line.at[i] == wall) | (line.at[i] == floor) | (line.at[i] == trail);
    }
    walls[whole_words] = tail;
    return matches;
}

enum maze_status text_find_body(struct text *text, struct body *body)
{
    for (uint64_t others = 0;;) {
        struct bookmark here = text_tell(text);
        struct bytes line;
        enum maze_status status = text_next(text, &line);
        if (status)
            return status;
        if (!line.at)
            break;
        uint64_t next_row = body->start.line_number + body->rows;
        bool adjoins = body->rows && here.line_number == next_row, is_row = false;
        bool is_blank = line_is_blank(line);
        if (!is_blank && (status = body->judge(body->context, line, adjoins, &is_row)))
            return status;
        if (is_row && body->rows && !adjoins)
            return refuse_line(text, next_row + 1,
                               " breaks off the maze, and line %" PRIu64
                               " goes on with it: a file holds one maze, in one piece",
                               text->line_number);
        if (is_row && !body->rows++)
            body->start = here;
        if (!is_row && !is_blank && ++others > MAX_TITLE_LINES)
            return refuse_line(text, text->line_number, ": over %d lines are no part of a maze",
                               MAX_TITLE_LINES);
        if (body->rows > MAZE_MAX_READ_HEIGHT)
            return refuse_line(text, text->line_number, ": the limit is %" PRIu32 " rows",
                               MAZE_MAX_READ_HEIGHT);
        if (text->line_number % 64 == 0 && (status = maze_checkpoint(text->input->job, 0, 1)))
            return status;
    }
    return body->rows ? MAZE_OK
                      : input_refuse(text->input,
                                     "no maze: no line up to the last, line %" PRIu64
                                     ", is a row of walls",
                                     text->line_number);
}
