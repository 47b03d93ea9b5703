/* What a picture adds to the maze, as tiles: openings, marks and a path. */
#ifndef MAZE_FORMATS_OVERLAY_H
#define MAZE_FORMATS_OVERLAY_H

#include "formats/drawing.h"
#include "formats/inks.h"

/* A mark, or with INK_FLOOR an opening. */
struct spot {
    uint32_t column, row;
    enum ink ink;
    bool is_halo; /* round a wide mark, and not drawn over a wall */
};

struct overlay {
    struct spot *spots; /* from the top row down */
    size_t spot_count;
    uint64_t *trail; /* a bit for each tile, set on the path; NULL if there is none */
    uint32_t columns, rows;
};

enum maze_status overlay_open(struct overlay *overlay, const struct drawing *drawing);

/* False also for a tile outside the picture, such as one at column -1. There must be a trail. */
static inline bool overlay_on_trail(const struct overlay *overlay, uint32_t column, uint32_t row)
{
    return column < overlay->columns && row < overlay->rows &&
           maze_bit(overlay->trail, (uint64_t)row * overlay->columns + column);
}

/* The first column from `column` on that the path crosses in `row`, or else `overlay->columns`. */
uint32_t overlay_next_on_trail(const struct overlay *overlay, uint32_t column, uint32_t row);

#endif
