/* The backtracker as a loop: go forward while there is an unvisited neighbour, and otherwise go
 * back. It stops at the last cell, so the stack is never popped when empty. */
#ifndef MAZE_WALK_LOOP_H
#define MAZE_WALK_LOOP_H

#include "walk/stack.h"

ALWAYS_INLINE enum maze_status carve_in_loop(const struct grid_ops *ops, void *grid,
                                             const struct walk *walk, struct stack *stack)
{
    struct maze_random random = maze_random_seeded(walk->seed);
    const uint64_t *order = draw_order(&random);
    cell_id cell = walk->start;
    struct ways ways = look_around(ops, grid, cell);

    for (uint64_t entered = 1; entered < walk_cells(walk); entered += CHECKPOINT_STEPS) {
        if (maze_checkpoint(walk->job, entered, walk_cells(walk)))
            return MAZE_CANCELLED;
        for (uint64_t left = MIN(walk_cells(walk) - entered, CHECKPOINT_STEPS); left; left--) {
            if (is_dead_end(ways)) {
                stack_note_depth(stack);
                do {
                    cell = stack_pop(stack, ops, grid, cell);
                    ways = look_around(ops, grid, cell);
                } while (is_dead_end(ways));
            }
            struct step step = choose_step(ways, order);
            if (!stack_push(stack, cell, ways, step))
                return MAZE_OUT_OF_MEMORY;
            cell = step.cell;
            /* In this order, since the processor makes loads wait for a store just before. */
            ways = look_around(ops, grid, cell);
            ops->enter(grid, cell, step.back);
            order = draw_order(&random);
        }
    }
    stack_note_depth(stack);
    return MAZE_OK;
}

/* `kind` and `wide_ids` repeat what `walk` says, as constants. */
ALWAYS_INLINE enum maze_status walk_in_loop(const struct grid_ops *ops, void *grid,
                                            const struct walk *walk, enum walk_stack kind,
                                            bool wide_ids)
{
    unsigned entry_bits = stack_entry_bits(kind, wide_ids);
    struct trail trail = trail_begin(walk->job, entry_bits, walk_cells(walk));
    struct stack stack = {.kind = kind, .entry_bits = entry_bits, .trail = &trail};
    if (kind != STACK_NONE) {
        stack.entries = trail_advance(&trail);
        if (!stack.entries)
            return MAZE_OUT_OF_MEMORY;
    }
    enum maze_status status = carve_in_loop(ops, grid, walk, &stack);
    trail_end(&trail, &walk->maze->usage);
    return status;
}

#endif
