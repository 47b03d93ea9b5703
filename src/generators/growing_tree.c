/* The growing tree: keep a list of active cells, at first one random cell. Pick one. If it has
 * unvisited neighbours, carve to a random one and add that to the list; if not, remove it.
 *
 * Where picks are random, the list stays in order of age without being shifted. A removed cell
 * leaves a hole, a pick that finds a hole is made again, and the holes are squeezed out each time
 * there have been as many turns as entries. A long list has its turns planned ahead. */
#include "ways/compass.h"
#include "ways/turn_plan.h"

enum option { PICK };
enum pick { NEWEST, OLDEST, RANDOM, MIXED };

enum { SHORTEST_BATCH = 16, SHORTEST_PLANNED_LIST = 512 };

static const size_t entries_per_side[] = {
    [NEWEST] = 0, [OLDEST] = 12, [RANDOM] = 24, [MIXED] = 160};

struct tree {
    uint8_t *origin;
    ptrdiff_t stride;
    const struct compass *compass;
    struct cell_list list; /* starts with a hole that stays, and has only holes past its end */
    ptrdiff_t newest;      /* repeats the last entry, so that the next turn need not wait for it */
    struct maze_random random;
};

/* The list is always the path from the start, and each cell already holds the way back along it. */
static enum maze_status grow_newest(const struct way_grid *grid, struct tree tree, uint8_t *cell)
{
    uint64_t steps = way_grid_cells(grid) - 1;
    for (uint64_t done = 0; done < steps; done += LONGEST_BATCH) {
        if (done % STEPS_BETWEEN_CHECKPOINTS == 0 && maze_checkpoint(grid->job, done, steps))
            return MAZE_CANCELLED;
        const struct order *orders[LONGEST_BATCH];
        size_t length = MIN(steps - done, LONGEST_BATCH);
        draw_orders(tree.compass, &tree.random, orders, length);
        for (size_t i = 0; i < length; i++) {
            struct outlook outlook;
            while ((outlook = look_around(cell, orders[i])).stuck)
                cell += grid->steps[*cell & ANY_WAY];
            cell += outlook.step;
            *cell = entered_by(tree.compass, outlook.step);
        }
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

/* Returns whether the cell at `offset` could grow. */
ALWAYS_INLINE bool grow_from(struct tree *tree, ptrdiff_t offset, const struct order *order)
{
    struct outlook outlook = look_around(tree->origin + offset, order);
    if (outlook.stuck)
        return false;
#ifndef NO3
    prefetch_ahead(tree->origin + offset, outlook.step);
#endif
    tree->newest = offset + outlook.step;
    tree->origin[tree->newest] = entered_by(tree->compass, outlook.step);
    tree->list.entries[tree->list.count++] = tree->newest;
    return true;
}

ALWAYS_INLINE void remove_entry(struct tree *tree, size_t index)
{
    struct cell_list *list = &tree->list;
    list->entries[index] = HOLE;
    while (list->count > 1 && (tree->newest = list->entries[list->count - 1]) == HOLE)
        list->count--;
}

/* An `index` that finds a hole is drawn again. */
ALWAYS_INLINE void take_turn(struct tree *tree, size_t index, const struct order *order)
{
    while (tree->list.entries[index] == HOLE)
        index = 1 + maze_random_below(&tree->random, tree->list.count - 1);
    if (!grow_from(tree, tree->list.entries[index], order))
        remove_entry(tree, index);
}

ALWAYS_INLINE void take_turns(struct tree *tree, size_t turns, bool mixed)
{
    for (; turns > 0 && tree->list.count > 1; turns--) {
        size_t last = tree->list.count - 1;
        struct draw draw = draw_below(&tree->random, last);
        bool is_newest = mixed & draw.bits >> 63;
        take_turn(tree, is_newest ? last : 1 + draw.index,
                  &tree->compass->orders[maze_scale(draw.bits << 1, ORDERS)]);
    }
}

ALWAYS_INLINE void take_newest_turns(struct tree *tree, const struct order *const *orders,
                                     size_t turn, size_t end)
{
    for (; turn < end; turn++)
        if (!grow_from(tree, tree->newest, orders[turn]))
            remove_entry(tree, --tree->list.count);
}

ALWAYS_INLINE void follow_plan(struct tree *tree, const struct turn_plan *plan)
{
    const struct order *orders[LONGEST_BATCH];
    draw_orders(tree->compass, &tree->random, orders, plan->turns + (plan->last_pick != 0));
    size_t turn = 0;
    for (size_t i = 0; i < plan->random_turns; i++, turn++) {
        take_newest_turns(tree, orders, turn, plan->random[i].turn);
        turn = plan->random[i].turn;
        ptrdiff_t *entry = &tree->list.entries[plan->random[i].index];
        *entry = grow_from(tree, -*entry, orders[turn]) ? -*entry : HOLE;
    }
    take_newest_turns(tree, orders, turn, plan->turns);
    if (plan->last_pick)
        take_turn(tree, plan->last_pick, orders[plan->turns]);
}

static enum maze_status grow_randomly(const struct way_grid *grid, struct tree tree, bool mixed)
{
    for (uint64_t turns = 0, next_squeeze = 0; tree.list.count > 1;) {
        size_t length = MAX(batch_length(tree.list.count), SHORTEST_BATCH);
        /* A cell takes two turns: one to join, and one to leave the list. */
        enum maze_status status =
            begin_batch(grid, &tree.list, tree.list.count + length, turns / 2);
        if (status)
            return status;
        if (tree.list.count < SHORTEST_PLANNED_LIST) {
            take_turns(&tree, length, mixed);
            turns += length;
        } else {
            struct turn_plan plan;
            plan_turns(grid, tree.list, length, mixed,
                       maze_random_seeded(maze_random_next(&tree.random)), &plan);
            follow_plan(&tree, &plan);
            turns += plan.turns + plan.picks_used - plan.random_turns;
        }
        if (turns >= next_squeeze) {
            squeeze_out_holes(&tree.list);
            next_squeeze = turns + tree.list.count;
        }
    }
    cell_list_close(grid, &tree.list);
    return MAZE_OK;
}

/* The oldest cell stays the oldest until it has taken all of its free neighbours. */
ALWAYS_INLINE void take_neighbours(struct tree *tree, size_t index, const struct order *order)
{
    ptrdiff_t offset = tree->list.entries[index];
    tree->list.entries[index] = HOLE;
#pragma GCC unroll 4
    for (size_t k = 0; k < 4; k++) {
        ptrdiff_t next = offset + order->steps[k];
        uint8_t cell = tree->origin[next];
        tree->origin[next] =
            (uint8_t)either(cell, cell, entered_by(tree->compass, order->steps[k]));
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
        const struct order *orders[LONGEST_BATCH];
        draw_orders(tree.compass, &tree.random, orders, length);
        for (size_t i = 0; i < length; i++)
            take_neighbours(&tree, oldest++, orders[i]);
        done += length;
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
    tree.list.entries[1] = tree.newest = start - tree.origin;
    tree.list.count = 2;
    if (pick == OLDEST)
        return grow_oldest(grid, tree);
    return grow_randomly(grid, tree, pick == MIXED);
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
