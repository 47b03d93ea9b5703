/* Choosing a free neighbour in a `way_grid` with as little delay as possible. A draw picks one of
 * the 24 orders of the four ways before any cell is looked at, and the first free neighbour in that
 * order is taken. Each free neighbour is equally likely to be it. */
#ifndef MAZE_WAYS_COMPASS_H
#define MAZE_WAYS_COMPASS_H

#include "ways/way_grid.h"

/* Eight orders take 37 of a draw's 64 bits, which leaves a bias under 1 in 100 million. */
enum { ORDERS = 24, ORDERS_IN_A_DRAW = 8 };

struct order {
    ptrdiff_t steps[4];
};

struct compass {
    struct order orders[ORDERS];
    uint8_t entered[256]; /* by the low byte of a step, what the cell that it leads to becomes */
};

void compass_init(struct compass *compass, const struct way_grid *grid);

/* Draws `count` orders, rounded up to a multiple of ORDERS_IN_A_DRAW. */
ALWAYS_INLINE void draw_orders(const struct compass *compass, struct maze_random *random,
                               const struct order **orders, size_t count)
{
    for (size_t first = 0; first < count; first += ORDERS_IN_A_DRAW) {
        uint64_t bits = maze_random_next(random);
#pragma GCC unroll 8
        for (size_t i = 0; i < ORDERS_IN_A_DRAW; i++, bits *= ORDERS)
            orders[first + i] = &compass->orders[maze_scale(bits, ORDERS)];
    }
}

/* A choice that is a toss-up. Compilers for x86 like to make a branch of it, which would be
 * mispredicted half of the time. */
ALWAYS_INLINE ptrdiff_t either(size_t condition, ptrdiff_t if_true, ptrdiff_t if_false)
{
#ifdef __x86_64__
    __asm__("test %1, %1; cmovnz %2, %0" : "+r"(if_false) : "r"(condition), "r"(if_true) : "cc");
    return if_false;
#else
    return condition ? if_true : if_false;
#endif
}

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

/* The row that a walk will look at two steps later, if it goes straight on. */
ALWAYS_INLINE void prefetch_ahead(const uint8_t *cell, ptrdiff_t step)
{
    __builtin_prefetch(cell + 3 * step);
}

/* What a cell holds once `step` has led to it: the way back. */
ALWAYS_INLINE uint8_t entered_by(const struct compass *compass, ptrdiff_t step)
{
    return compass->entered[(uint8_t)step];
}

#endif
