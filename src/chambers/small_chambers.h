/* Recursive division's last steps: chambers so small that any wall is a mask on one word. */
#ifndef MAZE_CHAMBERS_SMALL_CHAMBERS_H
#define MAZE_CHAMBERS_SMALL_CHAMBERS_H

#include <maze/bitmap.h>
#include <maze/env.h>
#include <maze/random.h>

enum { SMALL = 64, GROUP_CHAMBERS = 4, GROUP_CELLS = SMALL * SMALL };
enum axis { X, Y };

struct chamber {
    uint32_t start[2], length[2]; /* by axis */
};

/* Chambers with sides from 2 to SMALL. Dividing several together keeps the vector lanes full. */
struct group {
    struct chamber chambers[GROUP_CHAMBERS];
    uint32_t count, cells;
    struct maze_random random;
};

/* The part of a bitmap that one task may write to. Its sides lie between words. */
struct tile {
    struct maze_bitmap *bitmap;
    uint32_t start[2], end[2];
    enum maze_simd simd;
};

/* Divides the chambers to the end, and carves what lies in `tile`. */
void divide_group(const struct tile *tile, const struct group *group);

#endif
