/* A byte for each cell, whose low four bits are the ways that lead out of it. A passage need only
 * be marked at one of its ends, so that carving is a single store. */
#ifndef MAZE_GENERATORS_WAYS_H
#define MAZE_GENERATORS_WAYS_H

#include "core/compiler.h"
#include "core/spread.h"

#include <maze/bitmap.h>
#include <string.h>

enum way {
    WAY_NORTH = 1 << MAZE_NORTH,
    WAY_EAST = 1 << MAZE_EAST,
    WAY_SOUTH = 1 << MAZE_SOUTH,
    WAY_WEST = 1 << MAZE_WEST,
    ANY_WAY = WAY_NORTH | WAY_EAST | WAY_SOUTH | WAY_WEST,
};

/* The functions below may read this many bytes past the cells that they need. */
#define WAYS_OVERREAD 8

/* The first cell is the lowest byte. */
ALWAYS_INLINE uint64_t eight_cells(const uint8_t *cells)
{
    uint64_t bytes;
    memcpy(&bytes, cells, sizeof bytes);
    return bytes;
}

/* Writes `maze_row_words(count)` words: a bit for each of `count` cells, set if a passage joins it
 * to the next cell. */
void ways_pack_east(const uint8_t *cells, uint32_t count, uint64_t *plane);

/* The same, for a passage to the cell `stride` bytes further on. */
void ways_pack_south(const uint8_t *cells, size_t stride, uint32_t count, uint64_t *plane);

#endif
