/* The backtracker as a loop: go forward while there is an unvisited neighbour, and otherwise go
 * back. It stops at the last cell, so the stack is never popped when empty. */
#ifndef MAZE_WALK_LOOP_H
#define MAZE_WALK_LOOP_H

#include "walk/stack.h"

ALWAYS_INLINE enum maze_status carve_in_loop(const struct grid_ops *ops, void *grid,
                                             struct draws *draws, struct stack *stack)
{
    struct step step = first_step(draws->walk);
    while (draws->made < draws->wanted) {
        if (draw_ahead(draws))
            return MAZE_CANCELLED;
        for (const struct order *const *order = draws->batch; *order; order++) {
            cell_id cell = step_cell(step);
            struct choice choice = take_step(ops, grid, step, *order);
            if (choice.dead_end) {
                stack_note_depth(stack);
                do
                    cell = stack_pop(stack, ops, grid, cell);
                while (is_dead_end(ops, grid, cell));
                choice = choose_step(ops, grid, cell, *order);
            }
            step = choice.step;
            if (!stack_push(stack, cell, choice.fork, step))
                return MAZE_OUT_OF_MEMORY;
        }
    }
    take_step(ops, grid, step, draws->orders);
    stack_note_depth(stack);
    return MAZE_OK;
}

/* `kind` and `wide_ids` repeat what the walk says, as constants. */
ALWAYS_INLINE enum maze_status walk_in_loop(const struct grid_ops *ops, void *grid,
                                            struct draws *draws, enum walk_stack kind,
                                            bool wide_ids)
{
    struct trail trail;
    struct stack stack = {.kind = kind, .wide = wide_ids, .trail = &trail};
    if (!stack_begin(&stack, draws->walk))
        return MAZE_OUT_OF_MEMORY;
    enum maze_status status = carve_in_loop(ops, grid, draws, &stack);
    stack_end(&stack, &draws->walk->maze->usage);
    return status;
}

#endif
