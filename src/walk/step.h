/* One step of the backtracker, the same for every layout and stack.
 *
 * A forward step takes the first direction, in a random order, that leads to an unvisited cell:
 * a uniform choice among those cells. To choose without a branch, each direction gets a ticket,
 *
 *     rank in the order (2 bits) | the way back (2 bits) | the cell (60 bits)
 *
 * a visited cell's ticket is overwritten with ones, and the lowest ticket wins. */
#ifndef MAZE_WALK_STEP_H
#define MAZE_WALK_STEP_H

#include "walk/draws.h"

struct step {
    uint64_t ticket;
};

ALWAYS_INLINE cell_id step_cell(struct step step)
{
    return step.ticket & ((UINT64_C(1) << CELL_BITS) - 1);
}

ALWAYS_INLINE enum maze_direction step_back(struct step step)
{
    return step.ticket >> CELL_BITS & 3;
}

ALWAYS_INLINE struct step first_step(const struct walk *walk)
{
    return (struct step){(uint64_t)MAZE_NORTH << CELL_BITS | walk->start};
}

/* Looks before it enters, because the processor makes loads wait for a store just before them. */
ALWAYS_INLINE struct visited take_step(const struct grid_ops *ops, void *grid, struct step step)
{
    struct visited around = ops->look_around(grid, step_cell(step));
    ops->enter(grid, step_cell(step), step_back(step));
    return around;
}

ALWAYS_INLINE bool is_dead_end(struct visited around)
{
    return (around.north & around.east & around.south & around.west) < 0;
}

/* Whether two neighbours or more are unvisited. */
ALWAYS_INLINE bool is_fork(struct visited around)
{
    int64_t n = around.north, e = around.east, s = around.south, w = around.west;
    return ((n & s & (e | w)) | (e & w & (n | s))) >= 0;
}

/* The next step waits for this one, so what comes from the grid is put in last. */
ALWAYS_INLINE uint64_t ticket(uint64_t place_in_order, cell_id cell, int64_t visited)
{
    uint64_t if_unvisited = place_in_order + cell;
    OPAQUE(if_unvisited);
    return if_unvisited | (uint64_t)visited;
}

/* In two pairs: left alone, gcc makes it three comparisons in a row. */
ALWAYS_INLINE uint64_t lowest_of(uint64_t a, uint64_t b, uint64_t c, uint64_t d)
{
    uint64_t first = MIN(a, b), second = MIN(c, d);
    OPAQUE(first);
    OPAQUE(second);
    return MIN(first, second);
}

ALWAYS_INLINE struct step choose_step(const struct grid_ops *ops, const void *grid, cell_id cell,
                                      struct visited around, const struct order *order)
{
    uint64_t lowest =
        lowest_of(ticket(order->north, ops->neighbour(grid, cell, MAZE_NORTH), around.north),
                  ticket(order->south, ops->neighbour(grid, cell, MAZE_SOUTH), around.south),
                  ticket(order->east, ops->neighbour(grid, cell, MAZE_EAST), around.east),
                  ticket(order->west, ops->neighbour(grid, cell, MAZE_WEST), around.west));
    return (struct step){lowest};
}

#endif
