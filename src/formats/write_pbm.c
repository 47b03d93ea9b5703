/* Netpbm's raw bitmap, P4: a bit a pixel, set for black. */
#include "formats/raster.h"

static void write_row(const uint8_t *row, size_t bytes, void *sink)
{
    sink_bytes(sink, row, bytes);
}

static enum maze_status write_pbm(struct drawing *drawing)
{
    sink_print(&drawing->sink, "P4\n$ $\n", drawing_span(drawing, drawing->columns),
               drawing_span(drawing, drawing->rows));
    return raster_draw(drawing, 1, write_row, &drawing->sink);
}

const struct writer pbm_writer = {
    .format = {.name = "pbm",
               .summary = "a raw bitmap, black for wall",
               .flags = MAZE_FORMAT_BINARY | MAZE_FORMAT_SCALES},
    .check = raster_check,
    .write = write_pbm,
};
