#include "walk/step.h"

#define TICKET(rank, direction) ((uint64_t)((rank)*4 + ((direction) ^ 2)) << CELL_BITS)
#define ORDER(north, east, south, west)                                                            \
    {                                                                                              \
        TICKET(north, MAZE_NORTH), TICKET(east, MAZE_EAST), TICKET(south, MAZE_SOUTH),             \
            TICKET(west, MAZE_WEST)                                                                \
    }

const tickets direction_orders[24] = {
    ORDER(0, 1, 2, 3), ORDER(0, 1, 3, 2), ORDER(0, 2, 1, 3), ORDER(0, 2, 3, 1), ORDER(0, 3, 1, 2),
    ORDER(0, 3, 2, 1), ORDER(1, 0, 2, 3), ORDER(1, 0, 3, 2), ORDER(1, 2, 0, 3), ORDER(1, 2, 3, 0),
    ORDER(1, 3, 0, 2), ORDER(1, 3, 2, 0), ORDER(2, 0, 1, 3), ORDER(2, 0, 3, 1), ORDER(2, 1, 0, 3),
    ORDER(2, 1, 3, 0), ORDER(2, 3, 0, 1), ORDER(2, 3, 1, 0), ORDER(3, 0, 1, 2), ORDER(3, 0, 2, 1),
    ORDER(3, 1, 0, 2), ORDER(3, 1, 2, 0), ORDER(3, 2, 0, 1), ORDER(3, 2, 1, 0),
};
