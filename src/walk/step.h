/* One step of the backtracker, the same for every layout and stack.
 *
 * Each forward step draws one of the 24 orders of the four directions, and takes the first that
 * leads to an unvisited cell: a uniform choice among those cells. The draw does not depend on the
 * grid, so it is made a step ahead, and the choice needs no branch. Each way gets a ticket,
 *
 *     visited (1 bit) | rank in the order (2) | the way back (2) | the cell (59)
 *
 * and the lowest ticket wins. */
#ifndef MAZE_WALK_STEP_H
#define MAZE_WALK_STEP_H

#include "walk/grid.h"

/* Forward steps between two checkpoints: about half a millisecond. */
enum { CHECKPOINT_STEPS = 1 << 16 };

typedef uint64_t tickets[4];

/* For each order, the rank and the way back of each direction. */
extern const tickets direction_orders[24];

struct way {
    cell_id cell;
    int64_t visited;
};

struct ways {
    struct way north, east, south, west;
};

struct step {
    cell_id cell;
    enum maze_direction back;
};

ALWAYS_INLINE const uint64_t *draw_order(struct maze_random *random)
{
    return direction_orders[maze_random_below(random, COUNT_OF(direction_orders))];
}

ALWAYS_INLINE struct way look(const struct grid_ops *ops, const void *grid, cell_id from,
                              enum maze_direction direction)
{
    cell_id cell = ops->neighbour(grid, from, direction);
    return (struct way){cell, ops->visited(grid, cell)};
}

ALWAYS_INLINE struct ways look_around(const struct grid_ops *ops, void *grid, cell_id cell)
{
    if (ops->approach)
        ops->approach(grid, cell);
    return (struct ways){look(ops, grid, cell, MAZE_NORTH), look(ops, grid, cell, MAZE_EAST),
                         look(ops, grid, cell, MAZE_SOUTH), look(ops, grid, cell, MAZE_WEST)};
}

ALWAYS_INLINE bool is_dead_end(struct ways ways)
{
    return (ways.north.visited & ways.east.visited & ways.south.visited & ways.west.visited) < 0;
}

/* Whether two ways or more are unvisited. */
ALWAYS_INLINE bool is_fork(struct ways ways)
{
    int64_t n = ways.north.visited, e = ways.east.visited;
    int64_t s = ways.south.visited, w = ways.west.visited;
    return ((n & e & (s | w)) | (s & w & (n | e))) >= 0;
}

/* The next step waits for this one, so what comes from the grid is put in last. */
ALWAYS_INLINE uint64_t ticket(struct way way, uint64_t rank_and_back)
{
    uint64_t if_unvisited = rank_and_back | way.cell;
    OPAQUE(if_unvisited);
    return if_unvisited | (uint64_t)way.visited;
}

/* In two pairs: left alone, gcc makes it three comparisons in a row. */
ALWAYS_INLINE uint64_t lowest_of(uint64_t a, uint64_t b, uint64_t c, uint64_t d)
{
    uint64_t first = MIN(a, b), second = MIN(c, d);
    OPAQUE(first);
    OPAQUE(second);
    return MIN(first, second);
}

ALWAYS_INLINE struct step choose_step(struct ways ways, const uint64_t *order)
{
    uint64_t lowest =
        lowest_of(ticket(ways.north, order[MAZE_NORTH]), ticket(ways.south, order[MAZE_SOUTH]),
                  ticket(ways.east, order[MAZE_EAST]), ticket(ways.west, order[MAZE_WEST]));
    return (struct step){lowest & ((UINT64_C(1) << CELL_BITS) - 1), lowest >> CELL_BITS & 3};
}

#endif
