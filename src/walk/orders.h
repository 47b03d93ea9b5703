/* The 24 orders of the four directions, worked out for one grid in the form that a step needs. */
#ifndef MAZE_WALK_ORDERS_H
#define MAZE_WALK_ORDERS_H

#include "walk/grid.h"

enum { ORDER_COUNT = 24, RANK_SHIFT = CELL_BITS + 2 };

/* Added to a `cell_id`, a move or a ticket puts the way back in the two bits above it. */
struct order {
    union {
        struct { /* by rank, for a layout with flags */
            ptrdiff_t flag_offset[4];
            uint64_t move[4];
        };
        uint64_t ticket[4]; /* by direction, with its rank in the top two bits */
    };
};

ALWAYS_INLINE void prepare_orders(const struct grid_ops *ops, const void *grid,
                                  struct order orders[ORDER_COUNT])
{
    static const uint8_t ranks[ORDER_COUNT][4] = {
        {0, 1, 2, 3}, {0, 1, 3, 2}, {0, 2, 1, 3}, {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1},
        {1, 0, 2, 3}, {1, 0, 3, 2}, {1, 2, 0, 3}, {1, 2, 3, 0}, {1, 3, 0, 2}, {1, 3, 2, 0},
        {2, 0, 1, 3}, {2, 0, 3, 1}, {2, 1, 0, 3}, {2, 1, 3, 0}, {2, 3, 0, 1}, {2, 3, 1, 0},
        {3, 0, 1, 2}, {3, 0, 2, 1}, {3, 1, 0, 2}, {3, 1, 2, 0}, {3, 2, 0, 1}, {3, 2, 1, 0},
    };
    for (enum maze_direction direction = MAZE_NORTH; direction <= MAZE_WEST; direction++)
        for (size_t i = 0; i < ORDER_COUNT; i++) {
            uint64_t rank = ranks[i][direction], way_back = (uint64_t)(direction ^ 2) << CELL_BITS;
            if (ops->has_flags) {
                orders[i].flag_offset[rank] = ops->flag_offset(grid, direction);
                orders[i].move[rank] = way_back + ops->neighbour(grid, 0, direction);
            } else {
                orders[i].ticket[direction] = rank << RANK_SHIFT | way_back;
            }
        }
}

#endif
