/* Choosing a free neighbour in a `way_grid` with as little delay as possible. A draw picks one of
 * the 24 orders of the four ways before any cell is looked at, and the first free neighbour in that
 * order is taken. Each free neighbour is equally likely to be it. */
#ifndef MAZE_WAYS_COMPASS_H
#define MAZE_WAYS_COMPASS_H

#include "ways/way_grid.h"

enum { ORDERS = 24, MOVE_STEP_SHIFT = 8 };

/* A move is a step, shifted, above the byte for a cell that is entered by it. */
struct order {
    ptrdiff_t steps[4], moves[4];
};

struct compass {
    struct order orders[ORDERS];
};

static inline void compass_init(struct compass *compass, const struct way_grid *grid)
{
    for (unsigned i = 0; i < ORDERS; i++) {
        unsigned first = i % 4, second = first ^ (1 + i / 4 % 3);
        unsigned third = first ^ (1 + (i / 4 % 3 + 1 + i / 12) % 3);
        const unsigned directions[] = {first, second, third, first ^ second ^ third};
        for (size_t k = 0; k < 4; k++) {
            ptrdiff_t step = grid->steps[1 << directions[k]];
            compass->orders[i].steps[k] = step;
            compass->orders[i].moves[k] =
                step * (1 << MOVE_STEP_SHIFT) + (CELL_JOINED | 1 << (directions[k] ^ 2));
        }
    }
}

ALWAYS_INLINE const struct order *random_order(const struct compass *compass, uint64_t bits)
{
    return &compass->orders[maze_scale(bits, ORDERS)];
}

/* Keeps the compiler from turning the choice of a value into a branch, which would be random. */
ALWAYS_INLINE ptrdiff_t opaque(ptrdiff_t value)
{
    __asm__("" : "+r"(value));
    return value;
}

ALWAYS_INLINE ptrdiff_t either(bool condition, ptrdiff_t if_true, ptrdiff_t if_false)
{
    if_true = opaque(if_true), if_false = opaque(if_false);
    return opaque(condition ? if_true : if_false);
}

/* The move to the first free neighbour of `cell`, or `otherwise` if it has none. */
ALWAYS_INLINE ptrdiff_t first_free_move(const uint8_t *cell, const struct order *order,
                                        ptrdiff_t otherwise)
{
    ptrdiff_t move = otherwise;
#pragma GCC unroll 4
    for (int k = 3; k >= 0; k--)
        move = either(cell[order->steps[k]] & CELL_TAKEN, move, order->moves[k]);
    return move;
}

/* Carves the passage, and returns the cell that it leads to. */
ALWAYS_INLINE uint8_t *make_move(uint8_t *cell, ptrdiff_t move)
{
    cell += move >> MOVE_STEP_SHIFT;
    *cell = (uint8_t)move;
    return cell;
}

#endif
