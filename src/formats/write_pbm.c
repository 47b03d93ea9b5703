/* Netpbm's raw bitmap, P4: a bit a pixel, set for black. */
#include "formats/raster.h"

static void write_row(const uint8_t *row, size_t bytes, void *sink)
{
    sink_bytes(sink, row, bytes);
}

static enum maze_status write_pbm(struct drawing *drawing)
{
    sink_text(&drawing->sink, "P4\n");
    /* A black path would be read back as wall without this; see reading/eraser.h. */
    if (drawing_is_marked(drawing))
        sink_print(&drawing->sink, "# marked tiles: margin $, wall $, cell $\n", drawing->margin,
                   drawing->picture.wall_size, drawing->picture.cell_size);
    sink_print(&drawing->sink, "$ $\n", drawing_span(drawing, drawing->columns),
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
