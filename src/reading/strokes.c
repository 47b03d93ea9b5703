#include "reading/strokes.h"

#include <string.h>

#define BOX_FIRST 0x2500
#define UPRIGHTS "|│┃║├┣╠╟╞"
#define BOX_LEVELS "─━═┬┴┳┻╦╩"
#define LEVELS "-=" BOX_LEVELS

bool is_line_drawing(const struct tallies *tallies)
{
    uint64_t heads = 0;
    for (const struct tally *each = tallies->of; each < tallies->of + MAX_TALLIES; each++)
        if (each->heads && is_one_of(each->character, UPRIGHTS "└┗╚╰"))
            heads += each->heads;
    /* With an entrance in it, the one line of cells in a small sample may begin with no wall. */
    return (heads && tallies_have(tallies, LEVELS "_")) ||
           (tallies->of['+'].heads && tallies_count(tallies, LEVELS "_"));
}

static void learn_box_characters(struct pen *pen)
{
    /* One hexadecimal digit of arms for each character from U+2500 on. */
    static const char arms[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                               "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";
    for (size_t i = 0; i < COUNT_OF(pen->box); i++)
        pen->box[i] = (uint8_t)(arms[i] >= 'a' ? arms[i] - 'a' + 10 : arms[i] - '0');
}

void pen_learn(struct pen *pen, const struct tallies *tallies)
{
    const struct tally *post = &tallies->of['+'];
    for (const char *each = "oO.*#"; *each; each++)
        if (tallies->of[(int)*each].heads > post->heads)
            post = &tallies->of[(int)*each];
    bool has_underscores = tallies_count(tallies, "_") > tallies_count(tallies, LEVELS) ||
                           !tallies_have(tallies, LEVELS);
    *pen = (struct pen){.is_boxed = tallies_have(tallies, BOX_LEVELS) && !post->heads,
                        .has_ground = tallies_have(tallies, "█"),
                        .has_posts = !has_underscores || post->heads};
    learn_box_characters(pen);
    for (const char *each = START_MARKS END_MARKS; *each; each++)
        pen->ascii[(int)*each] = TERMINUS;
    pen->ascii['+'] = pen->ascii['o'] = pen->ascii['.'] = DOT;
    pen->ascii['#'] = SOLID;
    if (post->heads)
        pen->ascii[post->character] = POST;
    pen->ascii['|'] = UPRIGHT;
    pen->ascii['_'] = has_underscores ? LEVEL : 0;
    pen->ascii['-'] = pen->ascii['='] = has_underscores ? 0 : LEVEL;
}

static uint8_t stroke_of(const struct pen *pen, uint32_t character)
{
    if (character < COUNT_OF(pen->ascii))
        return pen->ascii[character];
    if (character - BOX_FIRST < COUNT_OF(pen->box))
        return pen->box[character - BOX_FIRST];
    return character == U'█' ? SOLID : is_one_of(character, "·•∙●○") ? DOT : 0;
}

/* Walls come at random, so ASCII and box characters are told apart without a branch. */
static size_t trace(const struct pen *pen, struct bytes line, uint8_t *strokes)
{
    size_t count = 0;
    for (const uint8_t *at = line.at, *end = at + line.count; at < end; count++) {
        size_t is_wide = at[0] >> 7;
        bool is_box = (at[0] == 0xe2) & ((at[1] | 1) == 0x95) & (at[2] >> 6 == 2) & (at + 3 <= end);
        if (UNLIKELY(is_wide > is_box)) {
            struct bytes rest = {at, (size_t)(end - at)};
            strokes[count] = stroke_of(pen, take_character(&rest));
            at = rest.at;
            continue;
        }
        const uint8_t both[] = {pen->ascii[at[0] & 127], pen->box[(at[1] & 1) << 6 | (at[2] & 63)]};
        strokes[count] = both[is_wide];
        at += 1 + 2 * is_wide;
    }
    return count;
}

static bool trace_ascii(const struct pen *pen, struct bytes line, uint8_t *strokes)
{
    unsigned all = 0;
    for (size_t i = 0; i < line.count; i++) {
        all |= line.at[i];
        strokes[i] = pen->ascii[line.at[i] & 127];
    }
    return all < 128;
}

enum maze_status strokes_trace(struct maze_job *job, const struct pen *pen, struct bytes line,
                               size_t width, struct strokes *strokes)
{
    size_t needed = MAX(line.count, width);
    if (needed > strokes->capacity) {
        maze_release(job, strokes->of_column);
        strokes->of_column = maze_alloc(job, 2, needed);
        strokes->capacity = strokes->of_column ? 2 * needed : 0;
        if (!strokes->of_column)
            return MAZE_OUT_OF_MEMORY;
    }
    bool is_ascii = !pen->is_boxed && trace_ascii(pen, line, strokes->of_column);
    strokes->count = is_ascii ? line.count : trace(pen, line, strokes->of_column);
    memset(strokes->of_column + strokes->count, 0, needed - strokes->count);
    return MAZE_OK;
}

struct stroke_counts strokes_count(const struct strokes *strokes)
{
    const uint8_t *stroke = strokes->of_column, *end = stroke + strokes->count;
    while (stroke < end && !(*stroke & ~TERMINUS))
        stroke++;
    struct stroke_counts counts = {.begins_with_post = stroke < end && *stroke & POST,
                                   .has_terminus =
                                       memchr(strokes->of_column, TERMINUS, strokes->count)};
    for (; stroke < end; stroke++) {
        unsigned arms = *stroke & (UPRIGHT | LEVEL | POST);
        counts.uprights += arms == UPRIGHT;
        counts.levels += arms == LEVEL;
        counts.posts += arms != 0;
    }
    counts.posts -= counts.uprights + counts.levels;
    return counts;
}
