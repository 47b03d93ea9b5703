/* The four ways for a loop to remember the way back. Only what is in `trail` is used outside the
 * loop, so the rest stays in registers, and `kind` and `entry_bits` are constants. */
#ifndef MAZE_WALK_STACK_H
#define MAZE_WALK_STACK_H

#include "walk/step.h"
#include "walk/trail.h"

struct stack {
    enum walk_stack kind;
    unsigned entry_bits;
    struct trail *trail;
    void *entries; /* of the trail's current segment */
    size_t top;    /* how many of them are in use */
};

static inline unsigned stack_entry_bits(enum walk_stack kind, bool wide_ids)
{
    return kind == STACK_NONE ? 0 : kind == STACK_MOVES ? 2 : wide_ids ? 64 : 32;
}

ALWAYS_INLINE void write_top(struct stack *stack, uint64_t entry)
{
    if (stack->entry_bits == 64) {
        ((uint64_t *)stack->entries)[stack->top] = entry;
    } else if (stack->entry_bits == 32) {
        ((uint32_t *)stack->entries)[stack->top] = (uint32_t)entry;
    } else {
        uint64_t *word = (uint64_t *)stack->entries + stack->top / 32;
        unsigned shift = stack->top * 2 % 64;
        *word = (*word & ~(UINT64_C(3) << shift)) | entry << shift;
    }
}

ALWAYS_INLINE uint64_t read_top(const struct stack *stack)
{
    if (stack->entry_bits == 64)
        return ((uint64_t *)stack->entries)[stack->top];
    if (stack->entry_bits == 32)
        return ((uint32_t *)stack->entries)[stack->top];
    return ((uint64_t *)stack->entries)[stack->top / 32] >> (stack->top * 2 % 64) & 3;
}

/* Remembers a step away from `cell`. Returns false when memory runs out. */
ALWAYS_INLINE bool stack_push(struct stack *stack, cell_id cell, struct ways ways, struct step step)
{
    /* A stack of forks writes the entry either way, to spare a branch. */
    if (stack->kind != STACK_NONE)
        write_top(stack, stack->kind == STACK_MOVES ? step.back : cell);
    stack->top += stack->kind != STACK_FORKS || is_fork(ways);
    if (stack->kind == STACK_NONE || LIKELY(stack->top < stack->trail->capacity))
        return true;
    stack->top = 0;
    stack->entries = trail_advance(stack->trail);
    return stack->entries != NULL;
}

/* The cell to try next, from a dead end at `cell`. */
ALWAYS_INLINE cell_id stack_pop(struct stack *stack, const struct grid_ops *ops, void *grid,
                                cell_id cell)
{
    if (stack->kind != STACK_NONE && UNLIKELY(stack->top == 0)) {
        stack->entries = trail_retreat(stack->trail);
        stack->top = stack->trail->capacity;
    }
    stack->top--;
    if (stack->kind == STACK_NONE)
        return ops->neighbour(grid, cell, ops->way_back(grid, cell));
    if (stack->kind == STACK_MOVES)
        return ops->neighbour(grid, cell, read_top(stack));
    return read_top(stack);
}

ALWAYS_INLINE void stack_note_depth(const struct stack *stack)
{
    stack->trail->deepest = MAX(stack->trail->deepest, stack->trail->below + stack->top);
}

#endif
