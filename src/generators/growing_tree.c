/* The growing tree: keep a list of active cells, at first one random cell. Pick one. If it has
 * unvisited neighbours, carve to a random one and add that to the list; if not, remove it.
 *
 * Where picks are random, the list stays in order of age without being shifted. A removed cell
 * leaves a hole, a pick that finds a hole is made again, and the holes are squeezed out each time
 * there have been as many picks as entries. */
#include "ways/cell_list.h"
#include "ways/compass.h"

enum option { PICK };
enum pick { NEWEST, OLDEST, RANDOM, MIXED };

/* An entry is an offset from the grid's `nowhere`, so a hole acts as a cell that cannot grow. */
enum { HOLE = 0, PICKS_AHEAD = 8 };

static const size_t entries_per_side[] = {
    [NEWEST] = 0, [OLDEST] = 12, [RANDOM] = 24, [MIXED] = 160};

struct tree {
    uint8_t *origin;
    ptrdiff_t stride;
    const struct compass *compass;
    struct cell_list list; /* starts with a hole that stays, and has only holes past its end */
    ptrdiff_t newest;      /* -1 if the next pick is the newest cell, and 0 if it is random */
    struct maze_random random;
};

/* What is drawn ahead for one pick. */
struct turn {
    ptrdiff_t *entry; /* if the pick is random */
    const struct order *order;
    ptrdiff_t newest_next;
};

/* The list is always the path from the start, and each cell already holds the way back along it. */
static enum maze_status grow_newest(const struct way_grid *grid, struct tree tree, uint8_t *cell)
{
    uint64_t steps = 2 * way_grid_cells(grid) - 1;
    for (uint64_t step = 1; step < steps; step++) {
        if (step % STEPS_BETWEEN_CHECKPOINTS == 0 && maze_checkpoint(grid->job, step, steps))
            return MAZE_CANCELLED;
        const struct order *order = random_order(tree.compass, maze_random_next(&tree.random));
        ptrdiff_t move = first_free_move(cell, order, 0);
        cell = move ? make_move(cell, move) : cell + grid->steps[*cell & ANY_WAY];
    }
    return MAZE_OK;
}

ALWAYS_INLINE void squeeze_out_holes(struct cell_list *list)
{
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++) {
        ptrdiff_t entry = list->entries[i];
        list->entries[kept] = entry;
        kept += entry != HOLE;
    }
    memset(list->entries + kept, HOLE, (list->count - kept) * sizeof *list->entries);
    list->count = kept;
}

ALWAYS_INLINE void draw_turns(struct tree *tree, struct turn *turns, size_t length, size_t bound)
{
    for (size_t i = 0; i < length; i++) {
        struct draw draw = draw_below(&tree->random, bound);
        turns[i] = (struct turn){.entry = &tree->list.entries[draw.index],
                                 .order = random_order(tree->compass, draw.bits << 1),
                                 .newest_next = -(ptrdiff_t)(draw.bits >> 63)};
        __builtin_prefetch(turns[i].entry);
    }
    for (size_t i = 0; i < PICKS_AHEAD; i++)
        turns[length + i].entry = tree->list.entries;
}

/* Every outcome here is a toss-up, so there is no branch: a cell that cannot grow moves to itself
 * and adds a hole. `top` repeats the last entry, which saves the next pick from waiting for it. */
ALWAYS_INLINE void take_turns(struct tree *tree, const struct turn *turns, size_t length,
                              bool mixed)
{
    ptrdiff_t *last = &tree->list.entries[tree->list.count - 1], top = *last;
    for (const struct turn *turn = turns; turn < turns + length; turn++) {
        prefetch_neighbours(tree->origin + *turn[PICKS_AHEAD].entry, tree->stride);
        ptrdiff_t newest = mixed ? tree->newest : 0;
        ptrdiff_t *entry = turn->entry + ((last - turn->entry) & newest);
        ptrdiff_t offset = mixed ? either(newest, top, *turn->entry) : *entry;
        tree->newest = either(offset == HOLE, newest, turn->newest_next);
        *entry = HOLE;
        ptrdiff_t top_if_removed = last[newest];

        uint8_t *cell = tree->origin + offset;
        ptrdiff_t move = first_free_move(cell, turn->order, *cell);
        ptrdiff_t step = make_move(cell, move) - cell;
        top = either(step, offset + step, top_if_removed);
        ptrdiff_t grew = -(ptrdiff_t)(opaque(step) != 0);
        *entry = offset & grew;
        last[1] = top & grew;
        last += (newest | grew) - 2 * grew;
    }
    tree->list.count = (size_t)(last + 1 - tree->list.entries);
}

ALWAYS_INLINE enum maze_status grow_randomly(const struct way_grid *grid, struct tree tree,
                                             bool mixed)
{
    for (uint64_t picks = 0, next_squeeze = 0; tree.list.count > 1;) {
        size_t length = batch_length(tree.list.count - 1), bound = tree.list.count + length - 1;
        /* A cell takes two picks, and holes take about one more for each two cells. */
        enum maze_status status = begin_batch(grid, &tree.list, bound, picks * 2 / 5);
        if (status)
            return status;
        struct turn turns[LONGEST_BATCH + PICKS_AHEAD];
        draw_turns(&tree, turns, length, bound);
        take_turns(&tree, turns, length, mixed);
        picks += length;
        if (picks >= next_squeeze) {
            squeeze_out_holes(&tree.list);
            next_squeeze = picks + tree.list.count;
        }
    }
    cell_list_close(grid, &tree.list);
    return MAZE_OK;
}

/* The oldest cell stays the oldest until it has taken all of its free neighbours. */
ALWAYS_INLINE void take_neighbours(struct tree *tree, size_t index)
{
    const struct order *order = random_order(tree->compass, maze_random_next(&tree->random));
    ptrdiff_t offset = tree->list.entries[index];
    tree->list.entries[index] = HOLE;
#pragma GCC unroll 4
    for (size_t k = 0; k < 4; k++) {
        ptrdiff_t next = offset + order->steps[k];
        uint8_t cell = tree->origin[next];
        tree->origin[next] = (uint8_t)either(cell, cell, order->moves[k]);
        tree->list.entries[tree->list.count] = next;
        tree->list.count += !cell;
    }
}

static enum maze_status grow_oldest(const struct way_grid *grid, struct tree tree)
{
    for (uint64_t done = 0, oldest = 1; oldest < tree.list.count;) {
        size_t length = MIN(tree.list.count - oldest, LONGEST_BATCH);
        enum maze_status status = begin_batch(grid, &tree.list, tree.list.count + 4 * length, done);
        if (status)
            return status;
        for (done += length; length > 0; length--)
            take_neighbours(&tree, oldest++);
        if (2 * oldest >= tree.list.count) {
            squeeze_out_holes(&tree.list);
            oldest = 1;
        }
    }
    cell_list_close(grid, &tree.list);
    return MAZE_OK;
}

static enum maze_status carve(const struct way_grid *grid, struct maze_random random)
{
    uint64_t pick = grid->request->spec.options[PICK];
    uint8_t *start = way_grid_random_cell(grid, maze_random_next(&random));
    *start = CELL_JOINED;
    struct compass compass;
    compass_init(&compass, grid);
    struct tree tree = {
        .origin = grid->nowhere, .stride = grid->stride, .compass = &compass, .random = random};
    if (pick == NEWEST)
        return grow_newest(grid, tree, start);

    tree.list = cell_list_open(grid, entries_per_side[pick]);
    if (!tree.list.entries)
        return MAZE_OUT_OF_MEMORY;
    tree.list.entries[1] = start - tree.origin;
    tree.list.count = 2;
    if (pick == OLDEST)
        return grow_oldest(grid, tree);
    return pick == MIXED ? grow_randomly(grid, tree, true) : grow_randomly(grid, tree, false);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return way_grid_generate(job, request, maze, carve, way_grid_pack_passages);
}

static uint64_t memory(const struct maze_request *request)
{
    return cell_list_memory(request, entries_per_side[request->spec.options[PICK]]);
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
    .memory = memory,
    .generate = generate,
};
