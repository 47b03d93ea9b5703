/* The grid maps of the Moving AI pathfinding benchmarks: '@' blocks and '.' is passable. The format
 * gives 'G' the same meaning as '.', so a path drawn in it leaves the map as it was. */
#include "formats/canvas.h"

static enum maze_status write_map(struct drawing *drawing)
{
    sink_print(&drawing->sink, "type octile\nheight $\nwidth $\nmap\n", drawing->rows,
               drawing->columns);
    return canvas_write_text(drawing, "@.GGGGG");
}

const struct writer map_writer = {
    .format = {.name = "map", .summary = "a Moving AI grid map"},
    .bytes_per_tile = 1,
    .write = write_map,
};
