/* The algorithm of Aldous (1990) and Broder (1989): walk at random until every cell has been
 * visited, and keep the passage by which each was first entered. Every spanning tree is equally
 * likely.
 *
 * The walk starts at a random cell, and takes two bits of a draw for each step, lowest first. A
 * step into the border is not taken, which leaves the other directions equally likely. */
#include "ways/way_grid.h"

enum { STEPS_IN_A_DRAW = 32 };

struct walk {
    uint8_t *cell;
    uint64_t unvisited;
    struct maze_random random;
};

/* Nearly every step lands on a visited cell. The next step does not wait to learn that. */
static struct walk wander(struct walk walk, ptrdiff_t stride)
{
    const ptrdiff_t steps[] = {-stride, 1, stride, -1};
    for (int draw = 0; draw < STEPS_BETWEEN_CHECKPOINTS && walk.unvisited > 0; draw++) {
        uint64_t bits = maze_random_next(&walk.random);
#pragma GCC unroll 32
        for (int step = 0; step < STEPS_IN_A_DRAW; step++, bits >>= 2) {
            walk.cell += steps[bits & 3];
            if (LIKELY(*walk.cell & CELL_IN_MAZE))
                continue;
            if (*walk.cell == CELL_FENCE) {
                walk.cell -= steps[bits & 3];
            } else {
                *walk.cell = (uint8_t)(CELL_JOINED | 1 << ((bits & 3) ^ 2));
                walk.unvisited--;
            }
        }
    }
    return walk;
}

static enum maze_status aldous_broder(const struct way_grid *grid, struct maze_random random)
{
    uint64_t cells = way_grid_cells(grid);
    struct walk walk = {.unvisited = cells - 1, .random = random};
    walk.cell = way_grid_random_cell(grid, maze_random_next(&walk.random));
    *walk.cell = CELL_JOINED;
    while (walk.unvisited > 0) {
        if (maze_checkpoint(grid->job, cells - walk.unvisited, cells))
            return MAZE_CANCELLED;
        walk = wander(walk, grid->stride);
    }
    return MAZE_OK;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return way_grid_generate(job, request, maze, aldous_broder, way_grid_pack_passages);
}

const struct maze_generator aldous_broder_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "aldous-broder",
    .summary = "one random walk that carves on each first visit; every maze equally likely",
    .memory = way_grid_memory,
    .generate = generate,
};
