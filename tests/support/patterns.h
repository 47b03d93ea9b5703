/* Mazes that no generator would make. */
#ifndef TESTS_SUPPORT_PATTERNS_H
#define TESTS_SUPPORT_PATTERNS_H

#include "support/mazes.h"

/* Each cell is solid, and each wall between floor cells is open, with these chances. */
struct maze *scattered_maze(uint32_t width, uint32_t height, unsigned open_percent,
                            unsigned solid_percent, uint64_t seed);

/* The bitmap must have a `solid` plane. */
void make_solid(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y);

#endif
