/* The walk's random draws: for each forward step, one of the 24 orders of the four directions.
 * They do not depend on the grid, so they are made in batches, ahead of the steps. */
#ifndef MAZE_WALK_DRAWS_H
#define MAZE_WALK_DRAWS_H

#include "walk/orders.h"

enum { DRAWS_AHEAD = 512 };

struct draws {
    const struct walk *walk;
    uint64_t made, wanted;
    struct order orders[ORDER_COUNT];
    const struct order *batch[DRAWS_AHEAD + 1]; /* ended by NULL */
};

/* One draw for each forward step. Recursion takes one more: every visit wants one at hand. */
ALWAYS_INLINE void draws_begin(struct draws *draws, const struct grid_ops *ops, const void *grid,
                               const struct walk *walk)
{
    draws->walk = walk;
    draws->made = 0;
    draws->wanted = walk_cells(walk) - (walk->stack != STACK_CALLS);
    prepare_orders(ops, grid, draws->orders);
    draws->batch[0] = NULL;
}

/* Makes the next batch, which is empty once all are made, and reports progress. */
enum maze_status draw_ahead(struct draws *draws);

#endif
