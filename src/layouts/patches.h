/* Byte cells in square patches, which follow each other row by row. Within a patch, the bits of x
 * and y are dealt out to the bits of the address, and `y_bits` says which went to y. The grid
 * includes a border of visited cells. */
#ifndef MAZE_LAYOUTS_PATCHES_H
#define MAZE_LAYOUTS_PATCHES_H

#include "layouts/byte_cells.h"

struct patch_shape {
    uint32_t side; /* a power of two */
    uint64_t y_bits;
};

struct patch_grid {
    uint8_t *cells;
    struct patch_shape shape;
    uint64_t band_bytes; /* one row of patches */
    uint32_t width;
};

/* Adds or takes 1 in the bits of one coordinate; the carry runs through those of the other. Out of
 * x it runs on into the number of the patch, and out of y it is a jump to another band.
 * It uses masks, because a branch on the way back could not be predicted. */
ALWAYS_INLINE cell_id patch_neighbour(cell_id cell, enum maze_direction direction, uint64_t y_bits,
                                      uint64_t band_bytes)
{
    uint64_t horizontal = -(uint64_t)(direction & 1);
    uint64_t forward = -(uint64_t)((direction + 1) >> 1 & 1);
    uint64_t bits = y_bits ^ horizontal;
    uint64_t before = cell & bits;
    uint64_t after = (before - ((bits & forward) | (1 & ~forward))) & bits;
    uint64_t leaves_band = -(uint64_t)(before == (bits & forward)) & ~horizontal;
    return cell - before + after + (((2 * band_bytes & forward) - band_bytes) & leaves_band);
}

struct footprint patches_footprint(uint32_t width, uint32_t height, struct patch_shape shape);

/* Builds the grid, makes it the maze's source and sets `walk->start`. Returns NULL when memory
 * runs out. */
struct patch_grid *patches_build(struct walk *walk, struct patch_shape shape);

#endif
