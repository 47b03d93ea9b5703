#include "reading/png_rows.h"

#include <inttypes.h>
#include <string.h>

#define MOST_DEFLATED 1032 /* deflate cannot shrink anything by more */

static png_voidp allocate(png_structp png, png_alloc_size_t bytes)
{
    struct png_rows *rows = png_get_mem_ptr(png);
    void *block = maze_alloc(rows->stencil->job, bytes, 1);
    if (!block)
        rows->failure = MAZE_OUT_OF_MEMORY;
    return block;
}

static void release_block(png_structp png, png_voidp block)
{
    const struct png_rows *rows = png_get_mem_ptr(png);
    maze_release(rows->stencil->job, block);
}

static void give_up(png_structp png, png_const_charp message)
{
    struct png_rows *rows = png_get_error_ptr(png);
    if (!rows->failure)
        rows->failure = input_refuse(rows->input, "byte %" PRIu64 ": bad PNG: %s",
                                     input_tell(rows->input), message);
    png_longjmp(png, 1);
}

static void pass_over_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    struct png_rows *rows = png_get_io_ptr(png);
    struct bytes ahead;
    enum maze_status status = input_peek(rows->input, count, &ahead);
    if (status)
        rows->failure = status;
    input_skip(rows->input, MIN(count, ahead.count));
    if (status || ahead.count < count)
        png_error(png, "the file ends before the image does");
    memcpy(bytes, ahead.at, count);
}

/* Before libpng allocates a row of the header's width. */
static enum maze_status check_size(const struct png_rows *rows)
{
    uint32_t width = png_get_image_width(rows->png, rows->info);
    uint32_t height = png_get_image_height(rows->png, rows->info);
    enum maze_status status = stencil_set_size(rows->stencil, width, height);
    uint64_t needed = png_get_rowbytes(rows->png, rows->info) * height / MOST_DEFLATED;
    uint64_t present = 0;
    if (status || (status = input_count(rows->input, needed, &present)) || present == needed)
        return status;
    return input_refuse(rows->input,
                        "byte %" PRIu64 ": the file ends, far short of the %" PRIu32 "x%" PRIu32
                        " pixels in its header",
                        input_tell(rows->input) + present, width, height);
}

static void read_palette(struct png_rows *rows)
{
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    png_color_16p clear = NULL;
    int count = 0, alpha_count = 0, last = (1 << rows->index_bits) - 1;
    bool is_grey = png_get_color_type(rows->png, rows->info) == PNG_COLOR_TYPE_GRAY;
    png_get_PLTE(rows->png, rows->info, &colours, &count);
    png_get_tRNS(rows->png, rows->info, &alphas, &alpha_count, &clear);
    for (int i = 0; i <= last; i++) {
        uint8_t *entry = memset(rows->palette + 4 * i, is_grey ? 255 * i / last : 0, 3);
        if (!is_grey && i < count)
            memcpy(entry, (uint8_t[]){colours[i].red, colours[i].green, colours[i].blue}, 3);
        if (is_grey)
            entry[3] = clear && clear->gray == i ? 0 : 255;
        else
            entry[3] = alphas && i < alpha_count ? alphas[i] : 255;
    }
}

static enum maze_status read_header(struct png_rows *rows)
{
    png_structp png = rows->png;
    if (setjmp(png_jmpbuf(png)))
        return rows->failure;
    png_set_read_fn(png, rows, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, rows->info);
    enum maze_status status = rows->row ? MAZE_OK : check_size(rows);
    if (status)
        return status;
    unsigned depth = png_get_bit_depth(png, rows->info);
    unsigned index_bits = png_get_channels(png, rows->info) == 1 && depth <= 8 ? depth : 0;
    if (rows->row && (index_bits != rows->index_bits ||
                      png_get_image_width(png, rows->info) != rows->stencil->width))
        return input_refuse(rows->input, "the file changed while it was read");
    rows->index_bits = index_bits;
    if (!rows->row)
        rows->is_interlaced = png_get_interlace_type(png, rows->info) != PNG_INTERLACE_NONE;
    if (rows->index_bits) {
        read_palette(rows);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    }
    png_read_update_info(png, rows->info);
    return rows->failure;
}

enum maze_status png_rows_rewind(struct png_rows *rows)
{
    png_rows_close(rows);
    input_seek(rows->input, rows->start);
    rows->failure = MAZE_OK;
    rows->png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, rows, give_up, pass_over_warning,
                                         rows, allocate, release_block);
    rows->info = png_create_info_struct(rows->png);
    return rows->info ? read_header(rows) : MAZE_OUT_OF_MEMORY;
}

enum maze_status png_rows_open(struct png_rows *rows, struct input *input, struct stencil *stencil)
{
    *rows = (struct png_rows){.input = input, .stencil = stencil, .start = input_tell(input)};
    enum maze_status status = png_rows_rewind(rows);
    if (status)
        return status;
    rows->row_bytes = png_get_rowbytes(rows->png, rows->info);
    if (!(rows->row = maze_alloc(stencil->job, 2, rows->row_bytes + INPUT_SLACK)))
        return MAZE_OUT_OF_MEMORY;
    rows->row_before = rows->row + rows->row_bytes + INPUT_SLACK;
    bool needs_colours = rows->index_bits > 1 || (rows->index_bits && rows->is_interlaced);
    if (needs_colours && !(rows->colours = maze_alloc(stencil->job, stencil->width, 4)))
        return MAZE_OUT_OF_MEMORY;
    return MAZE_OK;
}

void png_rows_close(struct png_rows *rows)
{
    png_destroy_read_struct(&rows->png, &rows->info, NULL);
}

enum maze_status png_rows_next(struct png_rows *rows)
{
    uint8_t *spare = rows->row_before;
    rows->row_before = rows->row;
    rows->row = spare;
    if (setjmp(png_jmpbuf(rows->png)))
        return rows->failure;
    png_read_row(rows->png, rows->row, NULL);
    return MAZE_OK;
}

bool png_rows_repeats(const struct png_rows *rows, struct strip strip)
{
    return strip.y && !rows->is_interlaced &&
           memcmp(rows->row, rows->row_before, rows->row_bytes) == 0;
}

ALWAYS_INLINE void look_up(const struct png_rows *rows, size_t count, size_t bits)
{
    const uint8_t *row = rows->row, *palette = rows->palette;
    uint8_t *colours = rows->colours;
#pragma GCC unroll 2
    for (size_t x = 0; x < count; x++) {
        size_t index = (size_t)(uint8_t)(row[x * bits / 8] << x * bits % 8) >> (8 - bits);
        memcpy(colours + 4 * x, palette + 4 * index, 4);
    }
}

const uint8_t *png_rows_colours(const struct png_rows *rows, struct strip strip)
{
    if (rows->index_bits == 4)
        look_up(rows, strip.count, 4);
    else if (rows->index_bits)
        look_up(rows, strip.count, rows->index_bits);
    return rows->index_bits ? rows->colours : rows->row;
}

enum maze_status png_rows_visit(struct png_rows *rows, void (*visit)(void *, struct strip),
                                void *context)
{
    const struct stencil *stencil = rows->stencil;
    enum maze_status status = png_rows_rewind(rows);
    for (int pass = 0; pass < (rows->is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        struct strip strip = {0, 0, 1, stencil->width};
        uint32_t rows_apart = 1;
        if (rows->is_interlaced) {
            strip = (struct strip){(uint32_t)PNG_PASS_START_COL(pass),
                                   (uint32_t)PNG_PASS_START_ROW(pass),
                                   (uint32_t)PNG_PASS_COL_OFFSET(pass), 0};
            strip.count = (stencil->width + strip.step - 1 - strip.x) / strip.step;
            rows_apart = (uint32_t)PNG_PASS_ROW_OFFSET(pass);
        }
        for (; strip.count && strip.y < stencil->height && !status; strip.y += rows_apart)
            if (!(status = stencil_checkpoint(stencil, strip.y & ~7U, stencil->height)) &&
                !(status = png_rows_next(rows)))
                visit(context, strip);
    }
    return status;
}
