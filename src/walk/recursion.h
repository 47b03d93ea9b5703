/* The backtracker as recursion: one C call for each cell of the path. */
#ifndef MAZE_WALK_RECURSION_H
#define MAZE_WALK_RECURSION_H

#include "walk/step.h"

struct recursion;

/* Takes `step` and carves all that can be reached from there. Returns `recursion`, so that no
 * frame has to keep it, or NULL to unwind after a failure. */
typedef struct recursion *visit_function(struct recursion *recursion, struct step step);

/* For a `visit_function`. ThreadSanitizer copies each call to a small stack of its own. */
#if __has_attribute(disable_sanitizer_instrumentation)
#define DEEPLY_RECURSIVE NOINLINE __attribute__((disable_sanitizer_instrumentation))
#else
#define DEEPLY_RECURSIVE NOINLINE __attribute__((no_sanitize_thread))
#endif

struct recursion {
    void *grid;
    const struct order *const *order; /* the next draw */
    uint64_t depth, deepest;
    uintptr_t lowest_frame, frame_limit; /* the stack grows down */
};

/* Makes the walk with `visit`, which is `visit_cell` around a layout's operations. */
enum maze_status walk_by_recursion(struct draws *draws, void *grid, visit_function *visit);

/* A visit whose `frame` has passed the limit: it goes on on another stack, or fails. */
struct recursion *visit_past_limit(struct recursion *recursion, struct step step, uintptr_t frame);

/* A visit that needs the next batch of draws first. */
struct recursion *visit_after_drawing(struct recursion *recursion, struct step step);

ALWAYS_INLINE struct recursion *visit_cell(const struct grid_ops *ops, visit_function *visit,
                                           struct recursion *recursion, struct step step)
{
    uintptr_t frame = (uintptr_t)__builtin_dwarf_cfa();
    if (UNLIKELY(frame < recursion->frame_limit))
        return visit_past_limit(recursion, step, frame);
    if (UNLIKELY(!*recursion->order))
        return visit_after_drawing(recursion, step);

    cell_id cell = step_cell(step);
    struct choice choice = take_step(ops, recursion->grid, step, *recursion->order);
    if (choice.dead_end) {
        recursion->deepest = MAX(recursion->deepest, recursion->depth + 1);
        recursion->lowest_frame = MIN(recursion->lowest_frame, frame);
        return recursion;
    }
    recursion->depth++;
    for (;;) {
        recursion->order++;
        recursion = visit(recursion, choice.step);
        if (!recursion)
            return NULL;
        OPAQUE(cell); /* or the frame would keep its neighbours too */
        if (is_dead_end(ops, recursion->grid, cell))
            break;
        choice = choose_step(ops, recursion->grid, cell, *recursion->order);
    }
    recursion->depth--;
    return recursion;
}

#endif
