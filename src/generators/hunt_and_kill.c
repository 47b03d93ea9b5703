/* Hunt-and-kill: walk at random through unvisited cells until there is no way on. Then hunt, in
 * row order, for an unvisited cell beside a visited one, join the two, and walk on from there.
 *
 * The first walk starts at the top left. So the first unvisited cell always has a visited
 * neighbour, and each hunt resumes where the last one stopped. */
#include "generators/way_grid.h"

static enum maze_status hunt_and_kill(const struct way_grid *grid, struct maze_random random)
{
    ptrdiff_t stride = grid->stride;
    uint64_t steps = 0;
    for (uint8_t *found = grid->first; found; found = way_grid_next_free(grid, found)) {
        uint8_t *cell = found;
        *cell = CELL_JOINED |
                random_way(ways_to(cell, stride, CELL_IN_MAZE), maze_random_next(&random));
        for (;;) {
            if (++steps % STEPS_BETWEEN_CHECKPOINTS == 0 &&
                maze_checkpoint(grid->job, steps, way_grid_cells(grid)))
                return MAZE_CANCELLED;
            size_t ways = free_ways(cell, stride);
            if (!ways)
                break;
            uint8_t way = random_way(ways, maze_random_next(&random));
            cell += grid->steps[way];
            *cell = CELL_JOINED | way_back(way);
        }
    }
    return MAZE_OK;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct way_grid grid;
    enum maze_status status = way_grid_begin(job, maze, &grid);
    if (!status)
        status = hunt_and_kill(&grid, maze_random_seeded(request->seed));
    return status ? status : way_grid_finish(&grid);
}

const struct maze_generator hunt_and_kill_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "hunt-and-kill",
    .summary = "walks until it is stuck, then goes on from the first unvisited cell",
    .memory = way_grid_memory,
    .generate = generate,
};
