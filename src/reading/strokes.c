#include "reading/strokes.h"
#include "core/spread.h"

#include <string.h>

#define LANES sizeof(sixteen_bytes)
#define BOX_FIRST 0x2500
#define BLOCK_CODE 0x7f /* a full block borrows the entry of DEL */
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
    pen->ascii['#'] = pen->ascii[BLOCK_CODE] = SOLID;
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

static size_t trace_any(const struct pen *pen, struct bytes line, uint8_t *strokes)
{
    size_t count = 0;
    while (line.count)
        strokes[count++] = stroke_of(pen, take_character(&line));
    return count;
}

static size_t sum_of(sixteen_bytes lanes)
{
    size_t sum = 0;
    for (size_t i = 0; i < LANES; i++)
        sum += lanes[i];
    return sum;
}

/* Of eight codes, keeps the strokes of those whose byte in `begins` is 1. */
ALWAYS_INLINE uint8_t *put_strokes(const struct pen *pen, uint64_t codes, uint64_t begins,
                                   uint8_t *next)
{
    uint64_t places = begins * EVERY_BYTE; /* running sums */
#pragma GCC unroll 8
    for (unsigned shift = 0; shift < 64; shift += 8)
        next[places << 8 >> shift & 0xff] = pen->of_code[codes >> shift & 0xff];
    return next + (places >> 56);
}

/* Walls come at random, so there is no branch on a character: every byte is decoded as if one
 * began there, and the next overwrites it if none did. Fails unless the line is all ASCII, box
 * characters and full blocks. */
static bool trace_boxes(const struct pen *pen, struct bytes line, struct strokes *strokes)
{
    const sixteen_bytes lane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint8_t *next = strokes->of_column;
    size_t understood = 0;
    for (size_t at = 0; at < line.count; at += LANES) {
        uint8_t left = (uint8_t)MIN(line.count - at, LANES + 2);
        sixteen_bytes first = *(const sixteen_bytes *)(line.at + at);
        sixteen_bytes second = *(const sixteen_bytes *)(line.at + at + 1);
        sixteen_bytes third = *(const sixteen_bytes *)(line.at + at + 2);
        sixteen_bytes ascii = (sixteen_bytes)((first < 0x7f) & (lane < left));
        sixteen_bytes wide = (sixteen_bytes)((first == 0xe2) & (lane + 2 < left));
        sixteen_bytes box = wide & (sixteen_bytes)(((second | 1) == 0x95) & (third >> 6 == 2));
        sixteen_bytes block = wide & (sixteen_bytes)((second == 0x96) & (third == 0x88));
        sixteen_bytes codes =
            (ascii & first) | (box & (third | second << 6)) | (block & BLOCK_CODE);
        sixteen_bytes begins = (ascii | box | block) & 1;
        two_words lengths = (two_words)(begins | ((box | block) & 2));
        understood += (lengths[0] + lengths[1]) * EVERY_BYTE >> 56;
        next = put_strokes(pen, ((two_words)codes)[0], ((two_words)begins)[0], next);
        next = put_strokes(pen, ((two_words)codes)[1], ((two_words)begins)[1], next);
    }
    strokes->count = (size_t)(next - strokes->of_column);
    return understood == line.count;
}

static bool trace_ascii(const struct pen *pen, struct bytes line, uint8_t *strokes)
{
    unsigned all = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < line.count; i++) {
        all |= line.at[i];
        strokes[i] = pen->of_code[line.at[i]];
    }
    return all < 128;
}

enum maze_status strokes_trace(struct maze_job *job, const struct pen *pen, struct bytes line,
                               size_t width, struct strokes *strokes)
{
    size_t needed = MAX(line.count, width) + LANES;
    if (needed > strokes->capacity) {
        maze_release(job, strokes->of_column);
        strokes->of_column = maze_alloc(job, 2, needed);
        strokes->capacity = strokes->of_column ? 2 * needed : 0;
        if (!strokes->of_column)
            return MAZE_OUT_OF_MEMORY;
    }
    bool is_ascii = !pen->is_boxed && trace_ascii(pen, line, strokes->of_column);
    if (is_ascii)
        strokes->count = line.count;
    else if (!trace_boxes(pen, line, strokes))
        strokes->count = trace_any(pen, line, strokes->of_column);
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
    while (stroke < end) {
        sixteen_bytes uprights = {0}, levels = {0}, any = {0};
        for (unsigned i = 0; i < UINT8_MAX && stroke < end; i++, stroke += LANES) {
            sixteen_bytes arms = *(const sixteen_bytes *)stroke & (uint8_t)(UPRIGHT | LEVEL | POST);
            uprights -= (sixteen_bytes)(arms == (uint8_t)UPRIGHT);
            levels -= (sixteen_bytes)(arms == (uint8_t)LEVEL);
            any -= (sixteen_bytes)(arms != 0);
        }
        counts.uprights += (uint32_t)sum_of(uprights);
        counts.levels += (uint32_t)sum_of(levels);
        counts.posts += (uint32_t)sum_of(any - uprights - levels);
    }
    return counts;
}

size_t strokes_count_on_posts(const struct strokes *strokes, uint8_t on_post)
{
    size_t count = 0;
    for (size_t at = 0; at < strokes->count;) {
        sixteen_bytes found = {0};
        for (unsigned i = 0; i < UINT8_MAX && at < strokes->count; i++, at += LANES) {
            sixteen_bytes some = *(const sixteen_bytes *)(strokes->of_column + at);
            found -= (sixteen_bytes)(((some & on_post) != 0) | (some == (uint8_t)ARM_EAST) |
                                     (some == (uint8_t)ARM_WEST));
        }
        count += sum_of(found);
    }
    return count;
}
