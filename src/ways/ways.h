/* A byte for each cell, whose low four bits are the ways that lead out of it. A passage need only
 * be marked at one of its ends, so that carving is a single store. */
#ifndef MAZE_WAYS_WAYS_H
#define MAZE_WAYS_WAYS_H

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

/* The lowest bit of each byte. The product has all eight side by side in its top byte. */
ALWAYS_INLINE uint64_t gather_low_bits(uint64_t bytes)
{
    return (bytes & EVERY_BYTE) * UINT64_C(0x0102040810204080) >> 56;
}

/* A bit for each of 64 cells, set if that cell itself is marked in `direction`. */
ALWAYS_INLINE uint64_t ways_pack_word(const uint8_t *cells, enum maze_direction direction)
{
    uint64_t word = 0;
#pragma GCC unroll 8
    for (unsigned x = 0; x < 64; x += 8)
        word |= gather_low_bits(eight_cells(cells + x) >> direction) << x;
    return word;
}

/* Writes `maze_row_words(count)` words: a bit for each of `count` cells, set if a passage joins it
 * to the next cell. */
void ways_pack_east(const uint8_t *cells, uint32_t count, uint64_t *plane);

/* The same, for a passage to the cell `stride` bytes further on. */
void ways_pack_south(const uint8_t *cells, size_t stride, uint32_t count, uint64_t *plane);

#endif
