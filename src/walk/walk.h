/* The whole backtracker, with every kind of stack, for a layout to compile around its operations.
 */
#ifndef MAZE_WALK_WALK_H
#define MAZE_WALK_WALK_H

#include "walk/loop.h"
#include "walk/recursion.h"

/* `grid` and `grid_copy` are equal. The loops work on the copy: no other function sees it, so its
 * fields can stay in registers. */
ALWAYS_INLINE enum maze_status walk_grid(const struct grid_ops *ops, visit_function *visit,
                                         void *grid, void *grid_copy, const struct walk *walk)
{
    struct draws draws;
    draws_begin(&draws, ops, grid, walk);
    switch (walk->stack) {
    case STACK_PATH:
        return walk->wide_ids ? walk_in_loop(ops, grid_copy, &draws, STACK_PATH, true)
                              : walk_in_loop(ops, grid_copy, &draws, STACK_PATH, false);
    case STACK_FORKS:
        return walk->wide_ids ? walk_in_loop(ops, grid_copy, &draws, STACK_FORKS, true)
                              : walk_in_loop(ops, grid_copy, &draws, STACK_FORKS, false);
    case STACK_MOVES:
        return walk_in_loop(ops, grid_copy, &draws, STACK_MOVES, false);
    case STACK_NONE:
        return walk_in_loop(ops, grid_copy, &draws, STACK_NONE, false);
    default:
        return walk_by_recursion(&draws, grid, visit);
    }
}

#endif
