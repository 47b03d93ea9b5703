/* Wilson's algorithm (1996): from each point not yet in the tree, walk at random until the walk
 * meets the tree, and add its path without the loops. Every spanning tree is equally likely.
 *
 * The tree grown here is that of the walls. The walls of a perfect maze join every post to the
 * border in exactly one way, and each such tree of walls is one maze, so the mazes are equally
 * likely too. With the whole border in the tree from the start, the walks are less than half as
 * long as those between cells, and they stay short on a thin grid. */
#include "generators/way_grid.h"

#include <string.h>

enum { STEPS_IN_A_DRAW = 32 };

/* Each byte of the grid stands for the post at the south-east corner of its cell, so the last
 * column and the last row are border too. */
static enum maze_status mark_border_posts(const struct way_grid *grid)
{
    uint32_t width = grid->bitmap->width;
    memset(grid->end - width, CELL_TAKEN, width);
    for (uint32_t y = 0; y < grid->bitmap->height; y++) {
        if (way_grid_row_checkpoint(grid, y))
            return MAZE_CANCELLED;
        grid->first[y * grid->stride + width - 1] = CELL_TAKEN;
    }
    return MAZE_OK;
}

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
    for (uint8_t way = *post; !(way & CELL_TAKEN); way = *post) {
        *post = way | CELL_TAKEN;
        post += grid->steps[way];
    }
}

static enum maze_status grow_walls(const struct way_grid *grid, struct maze_random random)
{
    const ptrdiff_t steps[] = {-grid->stride, 1, grid->stride, -1};
    uint64_t draws = 0;
    for (uint8_t *start = grid->first; (start = way_grid_next_free(grid, start));) {
        for (uint8_t *post = start; post; post = wander(post, steps, maze_random_next(&random)))
            if (++draws % STEPS_BETWEEN_CHECKPOINTS == 0 && way_grid_checkpoint_at(grid, start))
                return MAZE_CANCELLED;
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
static enum maze_status open_all_but_walls(const struct way_grid *grid)
{
    uint32_t width = grid->bitmap->width, height = grid->bitmap->height;
    for (uint32_t y = 0; y < height; y++) {
        if (way_grid_row_checkpoint(grid, y))
            return MAZE_CANCELLED;
        const uint8_t *posts = grid->first + y * grid->stride;
        struct maze_row row = maze_bitmap_row(grid->bitmap, y);
        ways_pack_south(posts - grid->stride, (size_t)grid->stride, width - 1, row.east);
        invert(row.east, width - 1);
        if (y + 1 < height) {
            ways_pack_east(posts - 1, width, row.south);
            invert(row.south, width);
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
        status = mark_border_posts(&grid);
    if (!status)
        status = grow_walls(&grid, maze_random_seeded(request->seed));
    return status ? status : open_all_but_walls(&grid);
}

const struct maze_generator wilson_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "wilson",
    .summary = "loop-erased random walks; every maze equally likely",
    .memory = way_grid_memory,
    .generate = generate,
};
