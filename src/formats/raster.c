#include "formats/raster.h"
#include "core/compiler.h"
#include "core/spread.h"
#include "formats/canvas.h"

#include <inttypes.h>
#include <string.h>

#define MAX_SCALED_PIXELS UINT64_C(100000000000)

enum { SLACK = 32 }; /* past each row, which is handled in whole vectors */

struct raster {
    struct drawing *drawing;
    unsigned depth;
    raster_visitor *visit;
    void *context;
    size_t width, packed_bytes;
    uint8_t *tiles, *pixels, *marked, *packed;
};

typedef uint16_t pairs8 __attribute__((vector_size(16), may_alias));
typedef uint8_t bytes8 __attribute__((vector_size(8), may_alias));

static bool is_scaled(const struct drawing *drawing)
{
    return drawing->picture.cell_size > 1 || drawing->picture.wall_size > 1;
}

enum maze_status raster_check(const struct drawing *drawing, struct maze_error *error)
{
    uint64_t width = drawing_span(drawing, drawing->columns);
    uint64_t height = drawing_span(drawing, drawing->rows);
    if (is_scaled(drawing) &&
        (MAX(width, height) > INT32_MAX || width * height > MAX_SCALED_PIXELS))
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "%" PRIu64 "x%" PRIu64 " pixels are too many: choose a smaller cell size, "
                         "for at most %d a side and %" PRIu64 " in all",
                         width, height, INT32_MAX, MAX_SCALED_PIXELS);
    return MAZE_OK;
}

/* The plain picture at a pixel a tile needs only its bits turned round. */
static enum maze_status draw_bits(const struct canvas *canvas, void *context)
{
    const struct raster *raster = context;
    const pairs8 *floor = (const pairs8 *)canvas->floor;
    pairs8 *packed = (pairs8 *)raster->packed;
    for (size_t i = 0, count = howmany(raster->packed_bytes, sizeof *packed); i < count; i++) {
        pairs8 bits = ~floor[i];
        bits = (bits >> 4 & 0x0f0f) | (bits & 0x0f0f) << 4;
        bits = (bits >> 2 & 0x3333) | (bits & 0x3333) << 2;
        packed[i] = (bits >> 1 & 0x5555) | (bits & 0x5555) << 1;
    }
    raster->packed[raster->packed_bytes - 1] &= (uint8_t)(0xff << -raster->width % 8);
    raster->visit(raster->packed, raster->packed_bytes, raster->context);
    return MAZE_OK;
}

static void pack_bits(uint8_t *packed, const uint8_t *pixels, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++) {
        uint64_t not_floor = (uint64_t)(((const bytes8 *)pixels)[i] != INK_FLOOR) & EVERY_BYTE;
        packed[i] = (uint8_t)(not_floor * UINT64_C(0x8040201008040201) >> 56);
    }
}

static void pack_nibbles(uint8_t *packed, const uint8_t *pixels, size_t bytes)
{
    for (size_t i = 0; i < howmany(bytes, sizeof(bytes8)); i++) {
        pairs8 pairs = ((const pairs8 *)pixels)[i];
        ((bytes8 *)packed)[i] = __builtin_convertvector(pairs << 4 | pairs >> 8, bytes8);
    }
}

static enum maze_status emit(const struct raster *raster, uint8_t *pixels, uint32_t times,
                             uint32_t row)
{
    memset(pixels + raster->width, INK_FLOOR, 8);
    if (raster->depth == 1)
        pack_bits(raster->packed, pixels, raster->packed_bytes);
    if (raster->depth == 4)
        pack_nibbles(raster->packed, pixels, raster->packed_bytes);

    enum maze_status status = MAZE_OK;
    for (uint32_t i = 0; i < times && !status; i++) {
        raster->visit(raster->depth == 8 ? pixels : raster->packed, raster->packed_bytes,
                      raster->context);
        status = drawing_checkpoint(raster->drawing, raster->width, row, raster->drawing->rows);
    }
    return status;
}

/* Each tile overruns into the next, which is written after it. */
static void stretch(const struct raster *raster)
{
    const struct drawing *drawing = raster->drawing;
    const uint32_t sizes[2] = {drawing->picture.wall_size, drawing->picture.cell_size};
    const uint8_t *tiles = raster->tiles;
    uint8_t *out = raster->pixels + drawing->margin;
    for (size_t x = 0, columns = drawing->columns; x < columns; out += sizes[x++ % 2]) {
        uint64_t eight = tiles[x] * EVERY_BYTE;
        size_t done = 0;
        do
            memcpy(out + done, &eight, sizeof eight);
        while ((done += sizeof eight) < sizes[x % 2]);
    }
    memset(out, INK_FLOOR, drawing->margin);
}

/* The floor that is left on each side of the path's line, and of a mark. */
static uint32_t line_inset(const struct drawing *drawing, uint32_t tile)
{
    return drawing_is_cell(drawing, tile) ? drawing->picture.cell_size / 3 : 0;
}

static uint32_t mark_inset(const struct drawing *drawing)
{
    /* In colour a mark can fill a small cell, and still be told from the wall. */
    uint32_t least = drawing->picture.format->flags & MAZE_FORMAT_COLOUR ? 0 : 1;
    return MAX(drawing->picture.cell_size / 8, least);
}

static void fill_tile(const struct raster *raster, uint32_t column, uint32_t left, uint32_t right,
                      enum ink ink)
{
    uint64_t start = drawing_pixel(raster->drawing, column) + left;
    memset(raster->marked + start, (int)ink,
           drawing_pixel(raster->drawing, column + 1) - right - start);
}

/* `towards` is -1 for the pixels above the middle of the line, 1 for those below, and else 0. */
static void draw_trail(const struct raster *raster, const struct canvas *canvas, int towards)
{
    const struct overlay *overlay = &canvas->overlay;
    uint32_t y = canvas->row;
    for (uint32_t x = 0; (x = overlay_next_on_trail(overlay, x, y)) < overlay->columns; x++) {
        uint32_t inset = line_inset(raster->drawing, x);
        if (!towards)
            fill_tile(raster, x, overlay_on_trail(overlay, x - 1, y) ? 0 : inset,
                      overlay_on_trail(overlay, x + 1, y) ? 0 : inset, INK_PATH);
        else if (overlay_on_trail(overlay, x, y + (uint32_t)towards))
            fill_tile(raster, x, inset, inset, INK_PATH);
    }
}

static void draw_marks(const struct raster *raster, const struct canvas *canvas)
{
    uint32_t inset = mark_inset(raster->drawing);
    for (const struct spot *spot = canvas->spots; spot < canvas->spots_end; spot++)
        if (canvas_shows_mark(canvas, spot))
            fill_tile(raster, spot->column, inset, inset, spot->ink);
}

/* From the top, a row of tiles has up to five bands: outside the marks, within them, on the line,
 * and the first two again. */
static enum maze_status emit_marked(const struct raster *raster, const struct canvas *canvas,
                                    uint32_t height)
{
    uint32_t line = line_inset(raster->drawing, canvas->row);
    uint32_t mark = MIN(mark_inset(raster->drawing), line);
    const uint32_t heights[5] = {mark, line - mark, height - 2 * line, line - mark, mark};
    enum maze_status status = MAZE_OK;
    for (int band = 0; band < 5 && !status; band++) {
        if (!heights[band])
            continue;
        memcpy(raster->marked, raster->pixels, raster->width);
        draw_trail(raster, canvas, (band > 2) - (band < 2));
        if (band != 0 && band != 4)
            draw_marks(raster, canvas);
        status = emit(raster, raster->marked, heights[band], canvas->row);
    }
    return status;
}

static enum maze_status draw_inks(const struct canvas *canvas, void *context)
{
    const struct raster *raster = context;
    const struct drawing *drawing = raster->drawing;
    if (!is_scaled(drawing)) {
        canvas_paint(canvas, raster->pixels);
        canvas_paint_marks(canvas, raster->pixels);
        return emit(raster, raster->pixels, 1, canvas->row);
    }
    canvas_paint(canvas, raster->tiles);
    stretch(raster);
    uint32_t height = canvas->row % 2 ? drawing->picture.cell_size : drawing->picture.wall_size;
    return drawing_is_marked(drawing) ? emit_marked(raster, canvas, height)
                                      : emit(raster, raster->pixels, height, canvas->row);
}

static enum maze_status emit_margin(const struct raster *raster, uint32_t row)
{
    memset(raster->pixels, INK_FLOOR, raster->width);
    return emit(raster, raster->pixels, raster->drawing->margin, row);
}

static enum maze_status draw_all_inks(struct raster *raster)
{
    struct drawing *drawing = raster->drawing;
    size_t stride = (raster->width / SLACK + 2) * SLACK;
    raster->pixels = maze_alloc(drawing->job, 3, stride);
    if (!raster->pixels)
        return MAZE_OUT_OF_MEMORY;
    raster->marked = raster->pixels + stride;
    raster->tiles = raster->marked + stride;

    enum maze_status status = emit_margin(raster, 0);
    if (!status)
        status = canvas_draw(drawing, NULL, draw_inks, raster);
    return status ? status : emit_margin(raster, drawing->rows);
}

enum maze_status raster_draw(struct drawing *drawing, unsigned depth, raster_visitor *visit,
                             void *context)
{
    struct raster raster = {.drawing = drawing, .depth = depth, .visit = visit, .context = context};
    raster.width = drawing_span(drawing, drawing->columns);
    raster.packed_bytes = howmany(raster.width * depth, 8);
    raster.packed = maze_alloc(drawing->job, raster.packed_bytes + SLACK, 1);
    if (!raster.packed)
        return MAZE_OUT_OF_MEMORY;
    if (depth == 1 && !is_scaled(drawing))
        return canvas_draw(drawing, NULL, draw_bits, &raster);
    return draw_all_inks(&raster);
}
