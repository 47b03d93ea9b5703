/* The cell that most programs start with: a flag for each wall, and one for visited. */
#ifndef MAZE_LAYOUTS_STRUCT_CELLS_H
#define MAZE_LAYOUTS_STRUCT_CELLS_H

#include "layouts/layout.h"

/* All zero is a walled cell that the walk has not entered. */
struct cell {
    bool open[4];
    bool visited;
    uint8_t back; /* an `enum maze_direction`, for the walk without a stack */
};

ALWAYS_INLINE void enter_from(struct cell *cell, struct cell *previous, enum maze_direction back)
{
    cell->visited = true;
    cell->back = (uint8_t)back;
    cell->open[back] = true;
    previous->open[back ^ 2] = true;
}

#endif
