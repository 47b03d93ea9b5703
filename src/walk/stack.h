/* The four ways for a loop to remember the way back. Only `trail` is seen outside the loop, so the
 * rest stays in registers, and `kind` and `wide` are constants. */
#ifndef MAZE_WALK_STACK_H
#define MAZE_WALK_STACK_H

#include "walk/step.h"
#include "walk/trail.h"

#include <limits.h>

/* A stack of moves keeps its newest ones in a register, two bits each under a leading 1, and
 * exchanges about half of them with the trail when that is full or empty. */
enum { MOVES_PER_ENTRY = 16, NO_MOVES = 1 };

struct stack {
    enum walk_stack kind;
    bool wide; /* entries have 64 bits, not 32 */
    struct trail *trail;
    char *top;       /* the first free entry */
    uint64_t newest; /* STACK_MOVES: those moves. STACK_NONE: the depth. */
};

/* What one level of depth costs. */
static inline unsigned stack_level_bits(enum walk_stack kind, bool wide)
{
    return kind == STACK_NONE ? 0 : kind == STACK_MOVES ? 2 : wide ? 64 : 32;
}

ALWAYS_INLINE size_t entry_bytes(const struct stack *stack)
{
    return stack->wide ? sizeof(uint64_t) : sizeof(uint32_t);
}

ALWAYS_INLINE uint64_t bytes_for_levels(const struct stack *stack, uint64_t levels)
{
    return howmany(levels * stack_level_bits(stack->kind, stack->wide), CHAR_BIT);
}

/* Returns false when memory runs out. */
ALWAYS_INLINE bool stack_begin(struct stack *stack, const struct walk *walk)
{
    *stack->trail = trail_begin(walk->job, bytes_for_levels(stack, walk_cells(walk)));
    if (stack->kind == STACK_NONE)
        return true;
    stack->newest = NO_MOVES;
    stack->top = trail_advance(stack->trail);
    return stack->top != NULL;
}

/* Writes the entry even if it is not to be kept, which spares a branch. */
ALWAYS_INLINE bool push_entry(struct stack *stack, uint64_t entry, bool keep)
{
    if (stack->wide)
        *(uint64_t *)stack->top = entry;
    else
        *(uint32_t *)stack->top = (uint32_t)entry;
    stack->top += keep * entry_bytes(stack);
    if (LIKELY(stack->top != stack->trail->end))
        return true;
    stack->top = trail_advance(stack->trail);
    return stack->top != NULL;
}

ALWAYS_INLINE uint64_t pop_entry(struct stack *stack)
{
    if (UNLIKELY(stack->top == stack->trail->start))
        stack->top = trail_retreat(stack->trail);
    stack->top -= entry_bytes(stack);
    return stack->wide ? *(uint64_t *)stack->top : *(uint32_t *)stack->top;
}

ALWAYS_INLINE bool push_move(struct stack *stack, enum maze_direction back)
{
    uint64_t moves = stack->newest = stack->newest * 4 + back;
    if (LIKELY(moves >> 62 == 0))
        return true;
    stack->newest = moves % (1 << 30) + (NO_MOVES << 30);
    return push_entry(stack, moves >> 30, true);
}

ALWAYS_INLINE enum maze_direction pop_move(struct stack *stack)
{
    if (UNLIKELY(stack->newest == NO_MOVES))
        stack->newest = (uint64_t)NO_MOVES << 32 | pop_entry(stack);
    enum maze_direction back = stack->newest % 4;
    stack->newest /= 4;
    return back;
}

/* Remembers a step away from `cell`. Returns false when memory runs out. */
ALWAYS_INLINE bool stack_push(struct stack *stack, cell_id cell, bool is_fork, struct step step)
{
    switch (stack->kind) {
    case STACK_NONE:
        stack->newest++;
        return true;
    case STACK_MOVES:
        return push_move(stack, step_back(step));
    default:
        return push_entry(stack, cell, stack->kind == STACK_PATH || is_fork);
    }
}

/* The cell to try next, from a dead end at `cell`. */
ALWAYS_INLINE cell_id stack_pop(struct stack *stack, const struct grid_ops *ops, void *grid,
                                cell_id cell)
{
    switch (stack->kind) {
    case STACK_NONE:
        stack->newest--;
        return ops->neighbour(grid, cell, ops->way_back(grid, cell));
    case STACK_MOVES:
        return ops->neighbour(grid, cell, pop_move(stack));
    default:
        return pop_entry(stack);
    }
}

ALWAYS_INLINE uint64_t stack_levels(const struct stack *stack)
{
    if (stack->kind == STACK_NONE)
        return stack->newest;
    uint64_t entries = trail_bytes_under(stack->trail, stack->top) / entry_bytes(stack);
    if (stack->kind != STACK_MOVES)
        return entries;
    return entries * MOVES_PER_ENTRY + (uint64_t)(63 - __builtin_clzll(stack->newest)) / 2;
}

ALWAYS_INLINE void stack_note_depth(const struct stack *stack)
{
    stack->trail->most_levels = MAX(stack->trail->most_levels, stack_levels(stack));
}

ALWAYS_INLINE void stack_end(const struct stack *stack, struct maze_usage *usage)
{
    uint64_t levels = stack->trail->most_levels;
    usage->max_depth = levels + 1; /* the cell that the walk stands on takes none */
    usage->path_peak_bytes = bytes_for_levels(stack, levels);
    trail_end(stack->trail, usage->path_peak_bytes);
}

#endif
