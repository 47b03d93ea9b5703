/* Hunt-and-kill: walk at random through unvisited cells until there is no way on. Then hunt, in
 * row order, for an unvisited cell beside a visited one, join the two, and walk on from there.
 *
 * The first walk starts at the top left. So the first unvisited cell always has a visited
 * neighbour, and each hunt resumes where the last one stopped. */
#include "ways/compass.h"

static enum maze_status hunt_and_kill(const struct way_grid *grid, struct maze_random random)
{
    struct compass compass;
    compass_init(&compass, grid);
    uint64_t steps = 0;
    uint64_t bits = 0, next_bits = maze_random_next(&random);
    for (uint8_t *found = grid->first; found;
         found = memchr(found + 1, 0, (size_t)(grid->end - found - 1))) {
        *found = CELL_JOINED | random_way(ways_to(found, grid->stride, CELL_IN_MAZE), bits);
        for (uint8_t *cell = found;;) {
            if (++steps % STEPS_BETWEEN_CHECKPOINTS == 0 &&
                maze_checkpoint(grid->job, steps, way_grid_cells(grid)))
                return MAZE_CANCELLED;
            bits = next_bits;
            next_bits = maze_random_next(&random);
            ptrdiff_t move = first_free_move(cell, random_order(&compass, bits), 0);
            if (!move)
                break;
            cell = make_move(cell, move);
        }
    }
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
