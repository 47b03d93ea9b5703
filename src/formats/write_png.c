/* PNG: one-bit grey for the plain picture, and a palette of the inks for any other. */
#include "core/compiler.h"
#include "formats/inks.h"
#include "formats/raster.h"

#include <png.h>
#include <zlib.h>

enum { PAPER_MILLIMETRES = 170, SCREEN_PIXELS_PER_METRE = 3780, MIN_CELL_SIZE_FOR_RUNS = 4 };

struct encoder {
    struct drawing *drawing;
    png_structp png;
    png_infop info;
    bool out_of_memory;
};

static png_voidp allocate(png_structp png, png_alloc_size_t bytes)
{
    struct encoder *encoder = png_get_mem_ptr(png);
    void *block = maze_alloc(encoder->drawing->job, bytes, 1);
    encoder->out_of_memory |= !block;
    return block;
}

static void release(png_structp png, png_voidp block)
{
    const struct encoder *encoder = png_get_mem_ptr(png);
    maze_release(encoder->drawing->job, block);
}

static void give_up(png_structp png, png_const_charp message)
{
    const struct encoder *encoder = png_get_error_ptr(png);
    if (!encoder->out_of_memory)
        maze_fail(encoder->drawing->job->error, MAZE_IO_ERROR, "%s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t count)
{
    sink_bytes(png_get_io_ptr(png), bytes, count);
}

static void flush_later(png_structp png)
{
    (void)png;
}

static void write_row(const uint8_t *row, size_t bytes, void *png)
{
    (void)bytes;
    png_write_row(png, row);
}

static unsigned depth_for(const struct drawing *drawing)
{
    if (drawing->picture.style == MAZE_STYLE_DISTANCE)
        return 8;
    return drawing->picture.style == MAZE_STYLE_ROOMS || drawing_is_marked(drawing) ? 4 : 1;
}

static void set_palette(const struct encoder *encoder, int count)
{
    png_color palette[INK_COUNT];
    for (int ink = 0; ink < count; ink++) {
        struct colour colour = ink_colour((enum ink)ink, encoder->drawing->picture.style);
        palette[ink] = (png_color){colour.red, colour.green, colour.blue};
    }
    png_set_PLTE(encoder->png, encoder->info, palette, count);
}

static void write_header(const struct encoder *encoder, unsigned depth)
{
    const struct drawing *drawing = encoder->drawing;
    uint32_t width = (uint32_t)drawing_span(drawing, drawing->columns);
    uint32_t height = (uint32_t)drawing_span(drawing, drawing->rows);
    png_set_user_limits(encoder->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(encoder->png, encoder->info, width, height, (int)depth,
                 depth == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (depth > 1)
        set_palette(encoder, depth == 4 ? INK_SHADE : INK_COUNT);

    /* Printed at its own size, the picture fits on A4 and on US Letter. */
    uint64_t fitting = MIN(MAX(width, height) * UINT64_C(1000) / PAPER_MILLIMETRES, INT32_MAX);
    uint32_t per_metre = (uint32_t)MAX(fitting, SCREEN_PIXELS_PER_METRE);
    png_set_pHYs(encoder->png, encoder->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_write_info(encoder->png, encoder->info);
}

/* Rooms and large cells become long runs when the row above is subtracted. Small cells do not, but
 * repeat a few short patterns. At a pixel a tile, walls are noise, in which deflate's search for
 * matches takes most of the time and finds nothing. */
static void choose_compression(const struct encoder *encoder)
{
    const struct maze_picture *picture = &encoder->drawing->picture;
    bool has_runs = encoder->drawing->has_rooms || picture->cell_size >= MIN_CELL_SIZE_FOR_RUNS;
    bool is_noise = picture->cell_size == 1 && picture->style == MAZE_STYLE_WALLS;
    png_set_filter(encoder->png, 0, has_runs ? PNG_FILTER_UP : PNG_FILTER_NONE);
    png_set_compression_level(encoder->png, Z_BEST_SPEED);
    png_set_compression_strategy(encoder->png, has_runs   ? Z_RLE
                                               : is_noise ? Z_HUFFMAN_ONLY
                                                          : Z_DEFAULT_STRATEGY);
    png_set_check_for_invalid_index(encoder->png, 0);
}

static enum maze_status encode(const struct encoder *encoder)
{
    if (setjmp(png_jmpbuf(encoder->png)))
        return MAZE_IO_ERROR;
    unsigned depth = depth_for(encoder->drawing);
    png_set_write_fn(encoder->png, &encoder->drawing->sink, write_bytes, flush_later);
    choose_compression(encoder);
    write_header(encoder, depth);
    if (depth == 1)
        png_set_invert_mono(encoder->png);
    enum maze_status status = raster_draw(encoder->drawing, depth, write_row, encoder->png);
    if (!status)
        png_write_end(encoder->png, NULL);
    return status;
}

static enum maze_status write_png(struct drawing *drawing)
{
    struct encoder encoder = {.drawing = drawing};
    encoder.png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, &encoder, give_up,
                                            ignore_warning, &encoder, allocate, release);
    encoder.info = png_create_info_struct(encoder.png);
    enum maze_status status = encoder.info ? encode(&encoder) : MAZE_OUT_OF_MEMORY;
    png_destroy_write_struct(&encoder.png, &encoder.info);
    return encoder.out_of_memory ? MAZE_OUT_OF_MEMORY : status;
}

const struct writer png_writer = {
    .format = {.name = "png",
               .summary = "a picture, in colour where the style has any",
               .flags = MAZE_FORMAT_BINARY | MAZE_FORMAT_SCALES | MAZE_FORMAT_COLOUR},
    .check = raster_check,
    .write = write_png,
};
