/* Choosing a free neighbour in a `way_grid` with as little delay as possible. A draw picks one of
 * the 24 orders of the four ways before any cell is looked at, and the first free neighbour in that
 * order is taken. Each free neighbour is equally likely to be it. */
#ifndef MAZE_WAYS_COMPASS_H
#define MAZE_WAYS_COMPASS_H

#include "core/toss.h"
#include "ways/way_grid.h"

enum { ORDERS = 24 };

struct order {
    ptrdiff_t steps[4];
};

struct compass {
    struct order orders[ORDERS];
    uint8_t entered[256]; /* by the low byte of a step, what the cell that it leads to becomes */
};

void compass_init(struct compass *compass, const struct way_grid *grid);

struct outlook {
    ptrdiff_t step; /* to the first free neighbour, unless `stuck` */
    size_t stuck;
};

/* In two pairs, because the next step waits for this one. Every cell that is not free has
 * CELL_TAKEN. */
ALWAYS_INLINE struct outlook look_around(const uint8_t *cell, const struct order *order)
{
    const ptrdiff_t *steps = order->steps;
    size_t first = cell[steps[0]], third = cell[steps[2]];
    size_t first_two = first & cell[steps[1]], last_two = third & cell[steps[3]];
    ptrdiff_t early = either(first, steps[1], steps[0]), late = either(third, steps[3], steps[2]);
    return (struct outlook){either(first_two, late, early), first_two & last_two};
}

/* What a cell holds once `step` has led to it: the way back. */
ALWAYS_INLINE uint8_t entered_by(const struct compass *compass, ptrdiff_t step)
{
    return compass->entered[(uint8_t)step];
}

#endif
