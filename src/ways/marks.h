/* Another use of the high half of a `way_grid` cell, in place of its flags: the ways to those of
 * its neighbours that are in the maze. One byte then tells a generator where a cell can go, which
 * saves two cache misses when it picks the cell at random. */
#ifndef MAZE_WAYS_MARKS_H
#define MAZE_WAYS_MARKS_H

#include "ways/way_grid.h"

enum { MARKS_SHIFT = 4, ALL_MARKS = ANY_WAY << MARKS_SHIFT };

/* Tells the neighbours that `cell` is now in the maze. */
ALWAYS_INLINE void mark_neighbours(uint8_t *cell, ptrdiff_t stride)
{
    cell[-stride] |= WAY_SOUTH << MARKS_SHIFT;
    cell[1] |= WAY_WEST << MARKS_SHIFT;
    cell[stride] |= WAY_NORTH << MARKS_SHIFT;
    cell[-1] |= WAY_EAST << MARKS_SHIFT;
}

/* The rows on each side that a step from `cell` may mark. */
ALWAYS_INLINE void prefetch_two_rows(const uint8_t *cell, ptrdiff_t stride)
{
    __builtin_prefetch(cell - 2 * stride);
    __builtin_prefetch(cell - stride);
    __builtin_prefetch(cell + stride);
    __builtin_prefetch(cell + 2 * stride);
}

ALWAYS_INLINE bool can_grow(uint8_t cell)
{
    return cell < ALL_MARKS;
}

struct free_way {
    ptrdiff_t step;
    uint8_t back;
};

/* For each set of marks, WAY_DRAWS entries that share out evenly among the unmarked ways. */
struct free_ways {
    struct free_way ways[ALL_MARKS];
};

/* Puts `start` in the maze. The border is marked as if it were in the maze too, and `nowhere` is
 * left unable to grow. */
void begin_marks(const struct way_grid *grid, uint8_t *start, struct free_ways *table);

/* `cell` must be able to grow. It comes last, so it goes in last. */
ALWAYS_INLINE const struct free_way *free_way(const struct free_ways *table, uint8_t cell,
                                              size_t toss)
{
    const struct free_way *ways = table->ways + toss;
    OPAQUE(ways);
    return ways + (cell & ALL_MARKS);
}

/* Carves along `way` into `cell`, and returns that cell's marks. */
ALWAYS_INLINE uint8_t enter(uint8_t *cell, const struct free_way *way, ptrdiff_t stride)
{
    uint8_t marks = *cell;
    prefetch_ahead(cell - way->step, way->step);
    *cell = marks | way->back;
    mark_neighbours(cell, stride);
    return marks;
}

#endif
