/* Hunt-and-kill: walk at random through unvisited cells until there is no way on. Then hunt, in
 * row order, for an unvisited cell beside a visited one, join the two, and walk on from there.
 *
 * The first walk starts at the top left. So the first unvisited cell always has a visited
 * neighbour, and each hunt resumes where the last one stopped. */
#include "ways/compass.h"

enum { STEPS_IN_A_BATCH = 512 };

struct walk {
    uint8_t *cell;
    uint8_t contents; /* of `cell`, not yet stored */
    uint8_t *found;   /* by the last hunt */
    struct maze_random random;
};

ALWAYS_INLINE size_t ways_into_maze(const uint8_t *cell, ptrdiff_t stride)
{
    size_t flag = CELL_IN_MAZE;
    size_t ways = (cell[-stride] & flag) * WAY_NORTH + (cell[1] & flag) * WAY_EAST +
                  (cell[stride] & flag) * WAY_SOUTH + (cell[-1] & flag) * WAY_WEST;
    return ways / flag;
}

/* Each cell is stored after its neighbours are read, so that the reads need not wait for it. */
ALWAYS_INLINE void visit(struct walk *walk, const struct way_grid *grid,
                         const struct compass *compass, const struct order *order)
{
    struct outlook outlook = look_around(walk->cell, order);
    *walk->cell = walk->contents;
    if (LIKELY(!outlook.stuck)) {
        prefetch_ahead(walk->cell, outlook.step);
        walk->cell += outlook.step;
        walk->contents = entered_by(compass, outlook.step);
        return;
    }
    walk->cell = walk->found = memchr(walk->found + 1, 0, (size_t)(grid->end - walk->found - 1));
    size_t visited = ways_into_maze(walk->cell, grid->stride);
    walk->contents = CELL_JOINED | random_way(visited, maze_random_next(&walk->random));
}

static enum maze_status hunt_and_kill(const struct way_grid *grid, struct maze_random random)
{
    struct compass compass;
    compass_init(&compass, grid);
    struct walk walk = {grid->first, CELL_JOINED, grid->first, random};
    uint64_t steps = way_grid_cells(grid) - 1;
    for (uint64_t done = 0; done < steps; done += STEPS_IN_A_BATCH) {
        if (done % STEPS_BETWEEN_CHECKPOINTS == 0 && maze_checkpoint(grid->job, done, steps))
            return MAZE_CANCELLED;
        uint8_t orders[STEPS_IN_A_BATCH];
        size_t length = MIN(steps - done, STEPS_IN_A_BATCH);
        toss_ahead(&walk.random, ORDERS, orders, length);
        for (size_t i = 0; i < length; i++)
            visit(&walk, grid, &compass, &compass.orders[orders[i]]);
    }
    *walk.cell = walk.contents;
    return MAZE_OK;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return way_grid_generate(job, request, maze, hunt_and_kill, way_grid_pack_passages);
}

const struct maze_generator hunt_and_kill_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "hunt-and-kill",
    .summary = "walks until it is stuck, then goes on from the first unvisited cell",
    .memory = way_grid_memory,
    .generate = generate,
};
