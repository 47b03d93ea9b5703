/* Wilson's algorithm (1996): from each point not yet in the tree, walk at random until the walk
 * meets the tree, and add its path without the loops. Every spanning tree is equally likely.
 *
 * The tree grown here is that of the walls. The walls of a perfect maze join every post to the
 * border in exactly one way, and each such tree of walls is one maze, so the mazes are equally
 * likely too. With the whole border in the tree from the start, the walks are less than half as
 * long as those between cells, and they stay short on a thin grid. */
#include "ways/way_grid.h"

enum { STEPS_IN_A_DRAW = 32 };

/* Each post remembers only the way by which the walk last left it, which erases the loops.
 * Returns where the walk has got to, or NULL if it met the tree. */
ALWAYS_INLINE uint8_t *wander(uint8_t *post, const ptrdiff_t *steps, uint64_t bits)
{
#pragma GCC unroll 32
    for (int step = 0; step < STEPS_IN_A_DRAW; step++, bits >>= 2) {
        *post = (uint8_t)(1 << (bits & 3));
        post += steps[bits & 3];
        if (*post & CELL_TAKEN)
            return NULL;
    }
    return post;
}

ALWAYS_INLINE void add_path(const struct way_grid *grid, uint8_t *post)
{
    size_t way = *post;
    do {
        *post = (uint8_t)(way | CELL_TAKEN);
        post += grid->steps[way];
        way = *post;
    } while (!(way & CELL_TAKEN));
}

/* Each byte of the grid stands for the post at the south-east corner of its cell, so the last
 * column and the last row are border too. */
static enum maze_status grow_walls(const struct way_grid *grid, struct maze_random random)
{
    const ptrdiff_t steps[] = {-grid->stride, 1, grid->stride, -1};
    if (way_grid_fence(grid, grid->request->width - 1, grid->request->height - 1))
        return MAZE_CANCELLED;
    /* Most walks are a step or two long, and would otherwise wait for their draw. */
    uint64_t draws = 0, bits = maze_random_next(&random);
    for (uint8_t *start = grid->first; (start = way_grid_next_free(grid, start)); start++) {
        for (uint8_t *post = start; post;) {
            if (++draws % STEPS_BETWEEN_CHECKPOINTS == 0 &&
                maze_checkpoint(grid->job, (uint64_t)(start - grid->first),
                                (uint64_t)(grid->end - grid->first)))
                return MAZE_CANCELLED;
            uint64_t next_bits = maze_random_next(&random);
            OPAQUE(next_bits);
            post = wander(post, steps, bits);
            bits = next_bits;
        }
        add_path(grid, start);
    }
    return MAZE_OK;
}

static void invert(uint64_t *plane, uint32_t count)
{
    for (size_t word = 0; word < count / 64; word++)
        plane[word] = ~plane[word];
    if (count % 64)
        plane[count / 64] ^= maze_last_word_mask(count);
}

/* A cell's east wall runs to its post from the north, and its south wall from the west. */
static void pack_gaps(const struct way_grid *grid, uint32_t y, const struct maze_row *row)
{
    uint32_t width = grid->request->width;
    const uint8_t *posts = grid->first + y * grid->stride;
    ways_pack_south(posts - grid->stride, (size_t)grid->stride, width - 1, row->east);
    invert(row->east, width - 1);
    if (y + 1 < grid->request->height) {
        ways_pack_east(posts - 1, width, row->south);
        invert(row->south, width);
    }
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return way_grid_generate(job, request, maze, grow_walls, pack_gaps);
}

const struct maze_generator wilson_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "wilson",
    .summary = "loop-erased random walks; every maze equally likely",
    .memory = way_grid_memory,
    .generate = generate,
};
