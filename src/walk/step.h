/* One step of the backtracker, the same for every layout and stack.
 *
 * A forward step takes the first direction, in a random order, that leads to an unvisited cell:
 * a uniform choice among those cells. Each step must wait for the one before, so it looks at all
 * four neighbours at once, and chooses among them without a branch. */
#ifndef MAZE_WALK_STEP_H
#define MAZE_WALK_STEP_H

#include "walk/draws.h"

/* A cell to enter, with the way back above it, so that one choice picks both. */
struct step {
    uint64_t bits;
};

ALWAYS_INLINE cell_id step_cell(struct step step)
{
    return step.bits & ((UINT64_C(1) << CELL_BITS) - 1);
}

ALWAYS_INLINE enum maze_direction step_back(struct step step)
{
    return (enum maze_direction)(step.bits >> CELL_BITS & 3);
}

ALWAYS_INLINE struct step first_step(const struct walk *walk)
{
    return (struct step){(uint64_t)MAZE_NORTH << CELL_BITS | walk->start};
}

struct choice {
    bool dead_end;    /* no neighbour is unvisited */
    bool fork;        /* two or more are */
    struct step step; /* to the first of them */
};

/* From the neighbours' `visited` values, in which `mark` is the bit that counts. */
ALWAYS_INLINE struct choice choice_among(const uint64_t visited[4], uint64_t mark, uint64_t step)
{
    uint64_t first_two = visited[0] & visited[1], last_two = visited[2] & visited[3];
    uint64_t three =
        (first_two & (visited[2] | visited[3])) | (last_two & (visited[0] | visited[1]));
    return (struct choice){first_two & last_two & mark, !(three & mark), {step}};
}

/* The order says where to look, so the answers come already ranked. */
ALWAYS_INLINE struct choice choose_by_flags(const uint8_t *flag, cell_id cell,
                                            const struct order *order)
{
    uint64_t visited[4];
    OPAQUE(flag); /* one address for the four loads */
#pragma GCC unroll 4
    for (size_t rank = 0; rank < 4; rank++)
        visited[rank] = flag[order->flag_offset[rank]];
    const uint64_t *move = order->move;
    uint64_t first_free = select_by_flag((uint8_t)(visited[0] & visited[1]),
                                         select_by_flag((uint8_t)visited[2], move[3], move[2]),
                                         select_by_flag((uint8_t)visited[0], move[1], move[0]));
    return choice_among(visited, 1, cell + first_free);
}

/* A visited neighbour's ticket is overwritten with ones, and the lowest ticket wins. The barriers
 * keep gcc from regrouping this into a longer chain. */
ALWAYS_INLINE struct choice choose_by_tickets(const struct grid_ops *ops, const void *grid,
                                              cell_id cell, const struct order *order)
{
    uint64_t visited[4], ticket[4];
#pragma GCC unroll 4
    for (enum maze_direction direction = MAZE_NORTH; direction <= MAZE_WEST; direction++) {
        cell_id next = ops->neighbour(grid, cell, direction);
        visited[direction] = (uint64_t)ops->visited(grid, next);
        ticket[direction] = order->ticket[direction] + next;
        OPAQUE(ticket[direction]);
        ticket[direction] |= visited[direction];
    }
    uint64_t vertical = MIN(ticket[MAZE_NORTH], ticket[MAZE_SOUTH]);
    uint64_t horizontal = MIN(ticket[MAZE_EAST], ticket[MAZE_WEST]);
    OPAQUE(vertical);
    OPAQUE(horizontal);
    return choice_among(visited, UINT64_C(1) << 63, MIN(vertical, horizontal));
}

ALWAYS_INLINE struct choice choose_step(const struct grid_ops *ops, void *grid, cell_id cell,
                                        const struct order *order)
{
    return ops->has_flags ? choose_by_flags(ops->flag(grid, cell), cell, order)
                          : choose_by_tickets(ops, grid, cell, order);
}

/* Looks before it enters, because the processor makes loads wait for a store just before them. */
ALWAYS_INLINE struct choice take_step(const struct grid_ops *ops, void *grid, struct step step,
                                      const struct order *order)
{
    struct choice next = choose_step(ops, grid, step_cell(step), order);
    ops->enter(grid, step_cell(step), step_back(step));
    return next;
}

/* For the way back, on which nine cells in ten are, and need no choice. */
ALWAYS_INLINE bool is_dead_end(const struct grid_ops *ops, void *grid, cell_id cell)
{
    const uint8_t *flag = ops->has_flags ? ops->flag(grid, cell) : NULL;
    int64_t all = -1;
#pragma GCC unroll 4
    for (enum maze_direction direction = MAZE_NORTH; direction <= MAZE_WEST; direction++)
        all &= ops->has_flags ? flag[ops->flag_offset(grid, direction)]
                              : ops->visited(grid, ops->neighbour(grid, cell, direction));
    return ops->has_flags ? all & 1 : all < 0;
}

#endif
