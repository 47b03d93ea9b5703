/* Recursive division: build a wall across the longer side of a chamber at a random place, leave one
 * random gap in it, and divide both halves, until every chamber is one cell wide.
 *
 * A chamber's draws come from its parent's, not from the order of work. So each tile of the grid
 * can be carved alone, by dividing just the chambers that reach into it, and threads never share a
 * word. Small chambers, where nearly all the walls are, go to chambers/small_chambers.c. */
#include "chambers/small_chambers.h"
#include "core/compiler.h"

#include <maze/generator.h>

enum { TILE = 2048 };

static bool reaches_into(const struct tile *tile, struct chamber chamber)
{
    return chamber.start[X] < tile->end[X] && chamber.start[Y] < tile->end[Y] &&
           chamber.start[X] + chamber.length[X] > tile->start[X] &&
           chamber.start[Y] + chamber.length[Y] > tile->start[Y];
}

/* Any wall across a chamber one cell wide is all gap. */
static void open_corridor(const struct tile *tile, struct chamber chamber)
{
    enum axis axis = chamber.length[X] > 1 ? X : Y;
    uint32_t end = MIN(chamber.start[axis] + chamber.length[axis] - 1, tile->end[axis]);
    for (uint32_t at = MAX(chamber.start[axis], tile->start[axis]); at < end; at++)
        if (axis == X)
            maze_carve(tile->bitmap, at, chamber.start[Y], MAZE_EAST);
        else
            maze_carve(tile->bitmap, chamber.start[X], at, MAZE_SOUTH);
}

static bool lies_within(const struct tile *tile, struct chamber chamber)
{
    return chamber.start[X] >= tile->start[X] && chamber.start[Y] >= tile->start[Y] &&
           chamber.start[X] + chamber.length[X] <= tile->end[X] &&
           chamber.start[Y] + chamber.length[Y] <= tile->end[Y];
}

/* A chamber that other tiles share is divided alone, so that they all draw the same for it. */
static void add_to_group(const struct tile *tile, struct group *group, struct chamber chamber,
                         struct maze_random random)
{
    uint32_t cells = chamber.length[X] * chamber.length[Y];
    if (!lies_within(tile, chamber)) {
        divide_group(tile, &(struct group){{chamber}, 1, cells, random});
        return;
    }
    if (group->count == GROUP_CHAMBERS || group->cells + cells > GROUP_CELLS) {
        divide_group(tile, group);
        group->count = group->cells = 0;
    }
    group->chambers[group->count++] = chamber;
    group->cells += cells;
    group->random = random;
}

/* Recurses to a depth that is logarithmic in the size. */
// NOLINTNEXTLINE(misc-no-recursion)
static void divide(const struct tile *tile, struct group *group, struct chamber chamber,
                   struct maze_random random)
{
    if (!reaches_into(tile, chamber))
        return;
    if (MIN(chamber.length[X], chamber.length[Y]) == 1) {
        open_corridor(tile, chamber);
        return;
    }
    if (MAX(chamber.length[X], chamber.length[Y]) <= SMALL) {
        add_to_group(tile, group, chamber, random);
        return;
    }
    uint32_t coin = maze_random_next(&random) & 1;
    enum axis axis = chamber.length[X] + coin > chamber.length[Y] ? X : Y;
    uint32_t cut = 1 + (uint32_t)maze_random_below(&random, chamber.length[axis] - 1);

    struct chamber gap = {{chamber.start[X], chamber.start[Y]}, {1, 1}};
    gap.start[axis] += cut - 1;
    gap.start[!axis] += (uint32_t)maze_random_below(&random, chamber.length[!axis]);
    if (reaches_into(tile, gap))
        maze_carve(tile->bitmap, gap.start[X], gap.start[Y], axis == X ? MAZE_EAST : MAZE_SOUTH);

    struct chamber rest = chamber;
    rest.start[axis] += cut;
    rest.length[axis] -= cut;
    chamber.length[axis] = cut;
    divide(tile, group, chamber, (struct maze_random){maze_random_next(&random)});
    divide(tile, group, rest, (struct maze_random){maze_random_next(&random)});
}

struct division {
    struct maze_bitmap *bitmap;
    struct maze_random random;
    enum maze_simd simd;
};

static void carve_tile(void *argument, size_t index, unsigned thread)
{
    (void)thread;
    const struct division *division = argument;
    uint32_t width = division->bitmap->width, height = division->bitmap->height;
    /* Down the columns first: tiles that run at once then share no cache line or page. */
    size_t tiles_down = howmany(height, TILE);
    uint32_t x = (uint32_t)(index / tiles_down) * TILE, y = (uint32_t)(index % tiles_down) * TILE;
    struct tile tile = {division->bitmap, {x, y}, {x + TILE, y + TILE}, division->simd};
    struct group group = {0};
    divide(&tile, &group, (struct chamber){{0, 0}, {width, height}}, division->random);
    divide_group(&tile, &group);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct division division = {maze_use_bitmap(job, maze), maze_random_seeded(request->seed),
                                maze_job_simd(job)};
    if (!division.bitmap)
        return MAZE_OUT_OF_MEMORY;
    size_t tiles = (size_t)howmany(maze->width, TILE) * howmany(maze->height, TILE);
    return maze_parallel_for(job, tiles, carve_tile, &division);
}

const struct maze_generator division_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_USES_THREADS,
    .name = "division",
    .summary = "walls with one gap divide the grid again and again",
    .generate = generate,
};
