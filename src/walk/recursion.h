/* The backtracker as recursion: one C call for each cell of the path. */
#ifndef MAZE_WALK_RECURSION_H
#define MAZE_WALK_RECURSION_H

#include "walk/step.h"

struct recursion;

/* Carves all that can be reached from `cell`. Returns `recursion`, so that no frame has to keep
 * it, or NULL to unwind after a failure. */
typedef struct recursion *visit_function(struct recursion *recursion, cell_id cell);

struct recursion {
    void *grid;
    struct maze_random random;
    const uint64_t *order;
    uint64_t entered, depth, deepest;
    uintptr_t lowest_frame, frame_limit; /* the stack grows down */
};

/* Makes the walk with `visit`, which is `visit_cell` around a layout's operations. */
enum maze_status walk_by_recursion(const struct walk *walk, void *grid, visit_function *visit);

/* Visits `cell` on another stack, or fails, when `frame` has passed the limit of this one. */
struct recursion *recursion_out_of_stack(struct recursion *recursion, cell_id cell,
                                         uintptr_t frame);

struct recursion *recursion_checkpoint(struct recursion *recursion);

ALWAYS_INLINE struct recursion *visit_cell(const struct grid_ops *ops, visit_function *visit,
                                           struct recursion *recursion, cell_id cell)
{
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    if (UNLIKELY(frame < recursion->frame_limit))
        return recursion_out_of_stack(recursion, cell, frame);
    if (UNLIKELY(recursion->entered++ % CHECKPOINT_STEPS == 0))
        recursion = recursion_checkpoint(recursion);
    if (!recursion)
        return NULL;
    recursion->depth++;
    recursion->deepest = MAX(recursion->deepest, recursion->depth);
    recursion->lowest_frame = MIN(recursion->lowest_frame, frame);

    for (;;) {
        struct ways ways = look_around(ops, recursion->grid, cell);
        if (is_dead_end(ways))
            break;
        struct step step = choose_step(ways, recursion->order);
        ops->enter(recursion->grid, step.cell, step.back);
        recursion->order = draw_order(&recursion->random);
        recursion = visit(recursion, step.cell);
        if (!recursion)
            return NULL;
    }
    recursion->depth--;
    return recursion;
}

#endif
