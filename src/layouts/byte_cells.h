/* A byte for each cell, in whatever order. A cell holds only its own way back, so a step is one
 * store, and a passage is open if either of its cells leads back through it.
 * These operations take any grid that begins with the pointer to its cells. */
#ifndef MAZE_LAYOUTS_BYTE_CELLS_H
#define MAZE_LAYOUTS_BYTE_CELLS_H

#include "layouts/layout.h"

/* Visited is both bit 0 and the sign, for the two ways to ask. The way back is bit 1 + direction.
 */
enum { VISITED = 0x81 };

ALWAYS_INLINE uint8_t *cells_of(const void *grid)
{
    return *(uint8_t *const *)grid;
}

ALWAYS_INLINE int64_t byte_visited(const void *grid, cell_id cell)
{
    int64_t visited = (int64_t)(int8_t)cells_of(grid)[cell];
    OPAQUE(visited); /* or gcc extends the sign in a step of its own */
    return visited;
}

ALWAYS_INLINE uint8_t entered_byte(enum maze_direction back)
{
    static const uint8_t entered[] = {VISITED | 2, VISITED | 4, VISITED | 8, VISITED | 16};
    return entered[back];
}

ALWAYS_INLINE enum maze_direction way_back_in(uint8_t entered)
{
    return (enum maze_direction)__builtin_ctz(entered >> 1);
}

ALWAYS_INLINE void byte_enter(void *grid, cell_id cell, enum maze_direction back)
{
    cells_of(grid)[cell] = entered_byte(back);
}

ALWAYS_INLINE enum maze_direction byte_way_back(void *grid, cell_id cell)
{
    return way_back_in(cells_of(grid)[cell]);
}

/* Bit 0 of each byte says whether a cell is open in `direction`, where `beyond` lies. */
ALWAYS_INLINE uint64_t open_bytes(uint64_t cells, uint64_t beyond, enum maze_direction direction)
{
    return (cells >> direction | beyond >> (direction ^ 2)) >> 1 & UINT64_C(0x0101010101010101);
}

#endif
