/* Netpbm's bitmaps: P1, with a digit a pixel, and P4, with a bit a pixel. 1 is black. */
#include "reading/colours.h"
#include "reading/eraser.h"
#include "reading/reader.h"
#include "reading/two_tone.h"

#include <string.h>

static const uint8_t white_and_black[] = {255, 255, 255, 255, 0, 0, 0, 255};

struct pbm {
    struct input *input;
    uint64_t start;
    bool is_raw;
    struct eraser eraser;
    struct colour_rule rules[MAX_READINGS];
};

static bool recognises(struct bytes start)
{
    return (starts_with(start, "P1") || starts_with(start, "P4")) &&
           (start.count == 2 || is_white(start.at[2]) || start.at[2] == '#');
}

/* Looks at the next byte; EOF at the end. */
static enum maze_status peek_byte(struct input *input, int *byte)
{
    struct bytes ahead;
    enum maze_status status = input_peek(input, 1, &ahead);
    *byte = ahead.count ? *ahead.at : EOF;
    return status;
}

/* Moves past white space and comments, and looks at the byte after them. */
static enum maze_status peek_token(struct input *input, int *byte)
{
    for (bool in_comment = false;; input_skip(input, 1)) {
        enum maze_status status = peek_byte(input, byte);
        in_comment = *byte == '#' || (in_comment && *byte != '\n' && *byte != '\r');
        if (status || *byte == EOF || !(in_comment || is_white(*byte)))
            return status;
    }
}

static enum maze_status read_side(struct input *input, const char *name, uint64_t *side)
{
    int byte;
    enum maze_status status = peek_token(input, &byte);
    for (*side = 0; !status && byte >= '0' && byte <= '9' && *side <= UINT32_MAX;) {
        *side = *side * 10 + (unsigned)(byte - '0');
        input_skip(input, 1);
        status = peek_byte(input, &byte);
    }
    if (!status && (!*side || *side > UINT32_MAX || !(is_white(byte) || byte == '#')))
        return input_refuse(input, "byte %" PRIu64 ": the header needs a %s, from 1 to %" PRIu32,
                            input_tell(input), name, UINT32_MAX);
    return status;
}

static enum maze_status refuse_short(const struct stencil *stencil, uint64_t end)
{
    return maze_fail(stencil->job->error, MAZE_BAD_INPUT,
                     "byte %" PRIu64 ": the file ends, short of the %" PRIu32 "x%" PRIu32
                     " pixels in its header",
                     end, stencil->width, stencil->height);
}

/* Takes digits from the buffer, up to a comment or anything else that is not white space. */
static uint32_t take_digits(struct input *input, struct bytes ahead, uint32_t x, uint32_t width,
                            uint64_t *walls)
{
    size_t i = 0;
    for (; i < ahead.count && x < width; i++) {
        uint8_t byte = ahead.at[i];
        if ((byte | 1) == '1') {
            walls[x / 64] |= (uint64_t)(byte & 1) << x % 64;
            x++;
        } else if (!is_white(byte)) {
            break;
        }
    }
    input_skip(input, i);
    return x;
}

static enum maze_status read_plain_row(const struct stencil *stencil, struct input *input,
                                       uint64_t *walls)
{
    memset(walls, 0, maze_row_words(stencil->width) * sizeof *walls);
    for (uint32_t x = 0; x < stencil->width;) {
        int byte;
        struct bytes ahead;
        enum maze_status status = peek_token(input, &byte);
        if (status || (status = input_peek(input, 1, &ahead)))
            return status;
        if (byte == EOF)
            return refuse_short(stencil, input_tell(input));
        if ((byte | 1) != '1')
            return input_refuse(input, "byte %" PRIu64 ": %s is not a pixel, which is 0 or 1",
                                input_tell(input), spell_character((uint32_t)byte).text);
        x = take_digits(input, ahead, x, stencil->width, walls);
    }
    return MAZE_OK;
}

static enum maze_status read_row(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    const struct pbm *pbm = stencil->reader;
    bool invert = pbm->rules[stencil->reading].inverts;
    if (y == 0)
        input_seek(pbm->input, pbm->start);
    if (!pbm->is_raw) {
        enum maze_status status = read_plain_row(stencil, pbm->input, walls);
        for (size_t i = 0; invert && i < maze_row_words(stencil->width); i++)
            walls[i] = ~walls[i];
        return status;
    }
    size_t bytes = howmany(stencil->width, 8);
    struct bytes ahead;
    enum maze_status status = input_peek(pbm->input, bytes, &ahead);
    if (status || ahead.count < bytes)
        return status ? status : refuse_short(stencil, input_tell(pbm->input) + ahead.count);
    unpack_bits(stencil, ahead.at, invert, walls);
    eraser_clean_row(&pbm->eraser, stencil, y, walls);
    input_skip(pbm->input, bytes);
    return MAZE_OK;
}

static enum maze_status read_header(struct pbm *pbm, struct stencil *stencil)
{
    struct bytes ahead;
    enum maze_status status = input_peek(pbm->input, 64, &ahead);
    if (status)
        return status;
    eraser_read_comment(&pbm->eraser, ahead);
    pbm->is_raw = ahead.at[1] == '4';
    input_skip(pbm->input, 2);
    uint64_t width, height;
    if ((status = read_side(pbm->input, "width", &width)) ||
        (status = read_side(pbm->input, "height", &height)))
        return status;
    pbm->start = input_tell(pbm->input);
    return stencil_set_size(stencil, width, height);
}

/* One byte of white space follows the height, or two if the header was written with CRLF. A second
 * image, or a size that is too small, would otherwise pass unnoticed. */
static enum maze_status find_raw_pixels(struct pbm *pbm, const struct stencil *stencil)
{
    uint64_t needed = (uint64_t)howmany(stencil->width, 8) * stencil->height + 1, present;
    struct bytes ahead;
    enum maze_status status = input_count(pbm->input, needed + 3, &present);
    if (status || (status = input_peek(pbm->input, 2, &ahead)))
        return status;
    if (present < needed)
        return refuse_short(stencil, pbm->start + present);
    if (present == needed + 3)
        return input_refuse(pbm->input, "byte %" PRIu64 ": more follows the pixels in the header",
                            pbm->start + needed);
    pbm->start += present > needed && starts_with(ahead, "\r\n") ? 2 : 1;
    return MAZE_OK;
}

static enum maze_status check_plain_pixels(const struct pbm *pbm, struct stencil *stencil)
{
    uint64_t present;
    enum maze_status status = input_count(pbm->input, stencil->width, &present);
    if (status || present < stencil->width)
        return status ? status : refuse_short(stencil, pbm->start + present);
    uint64_t *walls = stencil_alloc_row(stencil->job, stencil->width);
    if (!walls)
        return MAZE_OUT_OF_MEMORY;
    for (uint32_t y = 0; y < stencil->height && !status; y++)
        if (!(status = stencil_checkpoint(stencil, y, stencil->height)))
            status = read_plain_row(stencil, pbm->input, walls);
    maze_release(stencil->job, walls);
    int byte;
    if (status || (status = peek_token(pbm->input, &byte)) || (byte | 1) != '1')
        return status;
    return input_refuse(pbm->input, "byte %" PRIu64 ": more follows the pixels in the header",
                        input_tell(pbm->input));
}

static enum maze_status open_pbm(struct document *document, struct stencil *stencil)
{
    struct pbm *pbm = maze_alloc(stencil->job, 1, sizeof *pbm);
    if (!pbm)
        return MAZE_OUT_OF_MEMORY;
    pbm->input = &document->input;
    stencil->format = "PBM";
    stencil->scale = SCALE_BITMAP;
    stencil->read_row = read_row;
    stencil->reader = pbm;
    enum maze_status status =
        colours_choose_between(white_and_black, document->wall, stencil, pbm->rules);
    if (status || (status = read_header(pbm, stencil)))
        return status;
    stencil->rereads_cheaply = pbm->is_raw;
    if (!pbm->is_raw)
        return check_plain_pixels(pbm, stencil);
    status = find_raw_pixels(pbm, stencil);
    return status ? status : eraser_begin(&pbm->eraser, stencil);
}

const struct reader pbm_reader = {.recognises = recognises, .open = open_pbm};
