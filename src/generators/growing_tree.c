/* The growing tree: keep a list of active cells, at first one random cell. Pick one. If it has
 * unvisited neighbours, carve to a random one and add that to the list; if not, remove it.
 *
 * The list stays in order of age without being shifted: a removed cell leaves a hole, which picks
 * pass over, and the holes are squeezed out once they are a fixed share of the list. */
#include "generators/cell_list.h"

enum option { PICK };
enum pick { NEWEST, OLDEST, RANDOM, MIXED };

enum { HOLE = 0, ENTRIES_PER_HOLE = 6 };

struct tree {
    uint8_t *cells;
    ptrdiff_t stride;
    struct cell_list list; /* past its end there are only holes */
    size_t active, oldest;
    struct maze_random random;
};

ALWAYS_INLINE void squeeze_out_holes(struct tree *tree)
{
    size_t *entries = tree->list.entries, kept = 0;
    for (size_t i = 0; i < tree->list.count; i++) {
        entries[kept] = entries[i];
        kept += entries[i] != HOLE;
    }
    memset(entries + kept, HOLE, (tree->list.count - kept) * sizeof *entries);
    tree->list.count = kept;
    tree->oldest = 0;
}

ALWAYS_INLINE size_t pick_again(struct tree *tree, enum pick pick, bool newest)
{
    const size_t *entries = tree->list.entries;
    if (pick == OLDEST)
        return ++tree->oldest;
    if (newest) {
        while (entries[tree->list.count - 1] == HOLE)
            tree->list.count--;
        return tree->list.count - 1;
    }
    size_t index;
    do
        index = maze_random_below(&tree->random, tree->list.count);
    while (entries[index] == HOLE);
    return index;
}

ALWAYS_INLINE void step(const struct way_grid *grid, struct tree *tree, enum pick pick,
                        uint64_t draw, size_t bound)
{
    size_t *entries = tree->list.entries;
    size_t newest = pick == NEWEST || (pick == MIXED && draw & 1);
    size_t index = pick == OLDEST ? tree->oldest : maze_scale(draw, bound);
    index ^= (index ^ (tree->list.count - 1)) & -newest;
    if (UNLIKELY(entries[index] == HOLE))
        index = pick_again(tree, pick, newest);

    size_t offset = entries[index];
    uint8_t *cell = tree->cells + offset;
    size_t ways = free_ways(cell, tree->stride);
    uint8_t way = random_way(ways, draw * bound);
    size_t grows = ways != 0;
    ptrdiff_t ahead = grid->steps[way];
    *cell |= way;
    cell[ahead] |= CELL_JOINED;
    entries[index] = offset & -grows;
    entries[tree->list.count] = (offset + (size_t)ahead) & -grows;
    tree->list.count += grows - (newest & ~grows);
    tree->active += 2 * grows - 1;
}

ALWAYS_INLINE enum maze_status grow(const struct way_grid *grid, struct maze_random random,
                                    enum pick pick)
{
    struct tree tree = {
        .cells = grid->first - grid->stride, .stride = grid->stride, .active = 1, .random = random};
    if (!cell_list_reserve(grid->job, &tree.list, 1))
        return MAZE_OUT_OF_MEMORY;
    uint8_t *start = way_grid_random_cell(grid, maze_random_next(&tree.random));
    *start = CELL_JOINED;
    tree.list.entries[tree.list.count++] = (size_t)(start - tree.cells);

    uint64_t steps = 0;
    for (uint64_t batch = 1; tree.active > 0; batch++) {
        if (tree.list.count - tree.active >
            tree.list.count / (pick == OLDEST ? 2 : ENTRIES_PER_HOLE))
            squeeze_out_holes(&tree);
        size_t length = batch_length(tree.active);
        size_t bound = tree.list.count + length - 1;
        if (!cell_list_reserve(grid->job, &tree.list, bound + 1))
            return MAZE_OUT_OF_MEMORY;
        if (batch % 1024 == 0 && maze_checkpoint(grid->job, steps, 2 * way_grid_cells(grid)))
            return MAZE_CANCELLED;
        uint64_t draws[LONGEST_BATCH];
        for (size_t i = 0; i < length; i++) {
            draws[i] = maze_random_next(&tree.random);
            if (pick == RANDOM || pick == MIXED)
                prefetch_neighbours(tree.cells + tree.list.entries[maze_scale(draws[i], bound)],
                                    tree.stride);
        }
        for (size_t i = 0; i < length; i++)
            step(grid, &tree, pick, draws[i], bound);
        steps += length;
    }
    return MAZE_OK;
}

static enum maze_status grow_by(const struct way_grid *grid, const struct maze_request *request)
{
    struct maze_random random = maze_random_seeded(request->seed);
    switch (request->spec.options[PICK]) {
    case NEWEST:
        return grow(grid, random, NEWEST);
    case OLDEST:
        return grow(grid, random, OLDEST);
    case RANDOM:
        return grow(grid, random, RANDOM);
    default:
        return grow(grid, random, MIXED);
    }
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct way_grid grid;
    enum maze_status status = way_grid_begin(job, maze, &grid);
    if (!status)
        status = grow_by(&grid, request);
    return status ? status : way_grid_finish(&grid);
}

static const char *const picks[] = {
    [NEWEST] = "newest", [OLDEST] = "oldest", [RANDOM] = "random", [MIXED] = "mixed", NULL};

static const struct maze_option options[] = {
    [PICK] = {.name = "pick",
              .summary = "which active cell grows next; mixed is half newest, half random",
              .type = MAZE_OPTION_CHOICE,
              .default_value = MIXED,
              .choices = picks},
    {0},
};

const struct maze_generator growing_tree_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "growing-tree",
    .summary = "grows from a list of active cells; the pick sets the texture",
    .options = options,
    .memory = way_grid_memory,
    .generate = generate,
};
