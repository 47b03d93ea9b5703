/* The growing tree: keep a list of active cells, at first one random cell. Pick one. If it has
 * unvisited neighbours, carve to a random one and add that to the list; if not, remove it.
 *
 * Where picks are random, one that finds a hole in the list is made again, and the holes are
 * squeezed out before they are many. A long list has its turns planned ahead. */
#include "ways/compass.h"
#include "ways/turn_plan.h"

enum option { PICK };
enum pick { NEWEST, OLDEST, RANDOM, MIXED };

enum { SHORTEST_BATCH = 16, SHORTEST_PLANNED_LIST = 256 };

static const size_t entries_per_side[] = {
    [NEWEST] = 0, [OLDEST] = 20, [RANDOM] = 24, [MIXED] = 160};

/* The list is always the path from the start, and each cell already holds the way back along it. */
static enum maze_status grow_newest(const struct way_grid *grid, uint8_t *cell,
                                    struct maze_random random)
{
    struct free_ways free_ways;
    begin_marks(grid, cell, &free_ways);
    uint64_t steps = way_grid_cells(grid) - 1;
    ptrdiff_t stride = grid->stride;
    uint8_t marks = *cell;
    for (uint64_t done = 0; done < steps; done += LONGEST_BATCH) {
        if (done % STEPS_BETWEEN_CHECKPOINTS == 0 && maze_checkpoint(grid->job, done, steps))
            return MAZE_CANCELLED;
        uint8_t tosses[LONGEST_BATCH];
        size_t length = MIN(steps - done, LONGEST_BATCH);
        toss_ahead(&random, WAY_DRAWS, tosses, length);
        for (size_t i = 0; i < length; i++) {
            for (; !can_grow(marks); marks = *cell)
                cell += grid->steps[*cell & ANY_WAY];
            const struct free_way *way = free_way(&free_ways, marks, tosses[i]);
            cell += way->step;
            marks = enter(cell, way, stride);
        }
    }
    return MAZE_OK;
}

/* An `index` that finds a hole is drawn again. */
ALWAYS_INLINE void take_turn(struct active_list *active, size_t index, size_t toss,
                             struct maze_random *random)
{
    while (active->list.entries[index] == HOLE)
        index = 1 + maze_random_below(random, active->list.count - 1);
    ptrdiff_t offset = active->list.entries[index];
    if (!grow_from(active, offset, active->origin[offset], toss))
        remove_entry(active, index);
}

/* This and `take_planned_turns` return about how many turns they took. */
ALWAYS_INLINE size_t take_turns(struct active_list *active, size_t turns, bool mixed,
                                struct maze_random *random)
{
    for (size_t turn = 0; turn < turns && active->list.count > 1; turn++) {
        size_t last = active->list.count - 1;
        struct draw draw = draw_below(random, last);
        bool is_newest = mixed & draw.bits >> 63;
        take_turn(active, is_newest ? last : 1 + draw.index, maze_scale(draw.bits << 1, WAY_DRAWS),
                  random);
    }
    return turns;
}

ALWAYS_INLINE void take_newest_turns(struct active_list *active, const uint8_t *toss,
                                     const uint8_t *end)
{
    for (; toss < end; toss++)
        if (!grow_from(active, active->newest, active->newest_cell, *toss))
            remove_entry(active, --active->list.count);
}

ALWAYS_INLINE size_t take_planned_turns(struct active_list *active, size_t turns, bool mixed,
                                        struct maze_random *random)
{
    struct turn_plan plan;
    plan_turns(active->origin, active->list, turns, mixed,
               maze_random_seeded(maze_random_next(random)), &plan);
    ptrdiff_t *entries = active->list.entries;
    for (size_t i = 0; i < plan.random_turns; i++)
        prefetch_two_rows(active->origin - entries[plan.random[i].index], active->stride);
    uint8_t tosses[LONGEST_BATCH], *toss = tosses;
    toss_ahead(random, WAY_DRAWS, tosses, plan.turns + (plan.last_pick != 0));

    for (size_t i = 0; i < plan.random_turns; i++, toss++) {
        take_newest_turns(active, toss, tosses + plan.random[i].turn);
        toss = tosses + plan.random[i].turn;
        ptrdiff_t *entry = &entries[plan.random[i].index], offset = -*entry;
        *entry = grow_from(active, offset, active->origin[offset], *toss) ? offset : HOLE;
    }
    take_newest_turns(active, toss, tosses + plan.turns);
    if (plan.last_pick)
        take_turn(active, plan.last_pick, tosses[plan.turns], random);
    return plan.turns + plan.picks_used - plan.random_turns + 1;
}

static enum maze_status grow_randomly(const struct way_grid *grid, struct cell_list list,
                                      bool mixed, struct maze_random random)
{
    struct free_ways free_ways;
    ptrdiff_t start = list.entries[1];
    begin_marks(grid, grid->nowhere + start, &free_ways);
    struct active_list active = {.list = list,
                                 .origin = grid->nowhere,
                                 .stride = grid->stride,
                                 .free_ways = &free_ways,
                                 .newest = start,
                                 .newest_cell = grid->nowhere[start]};

    for (uint64_t turns = 0, next_squeeze = 0; active.list.count > 1;) {
        size_t count = active.list.count, length = MAX(batch_length(count / 2), SHORTEST_BATCH);
        /* A cell takes two turns: one to join the list, and one to leave it. */
        enum maze_status status = begin_batch(grid, &active.list, count + length, turns / 2);
        if (status)
            return status;
        turns += count < SHORTEST_PLANNED_LIST
                     ? take_turns(&active, length, mixed, &random)
                     : take_planned_turns(&active, length, mixed, &random);
        if (turns >= next_squeeze) {
            squeeze_out_holes(&active.list);
            next_squeeze = turns + active.list.count;
        }
    }
    cell_list_close(grid, &active.list);
    return MAZE_OK;
}

/* The oldest cell stays the oldest until it has taken all of its free neighbours. */
ALWAYS_INLINE void take_neighbours(struct cell_list *list, size_t index, uint8_t *origin,
                                   const struct compass *compass, const struct order *order)
{
    ptrdiff_t offset = list->entries[index];
    list->entries[index] = HOLE;
#pragma GCC unroll 4
    for (size_t k = 0; k < 4; k++) {
        ptrdiff_t next = offset + order->steps[k];
        uint8_t cell = origin[next];
        origin[next] = (uint8_t)either(cell, cell, entered_by(compass, order->steps[k]));
        list->entries[list->count] = next;
        list->count += !cell;
    }
}

static enum maze_status grow_oldest(const struct way_grid *grid, struct cell_list list,
                                    struct maze_random random)
{
    struct compass compass;
    compass_init(&compass, grid);
    uint8_t *origin = grid->nowhere;
    origin[list.entries[1]] = CELL_JOINED;
    for (uint64_t done = 0, oldest = 1; oldest < list.count;) {
        size_t length = MIN(list.count - oldest, LONGEST_BATCH);
        enum maze_status status = begin_batch(grid, &list, list.count + 4 * length, done);
        if (status)
            return status;
        uint8_t orders[LONGEST_BATCH];
        toss_ahead(&random, ORDERS, orders, length);
        for (size_t i = 0; i < length; i++)
            take_neighbours(&list, oldest++, origin, &compass, &compass.orders[orders[i]]);
        done += length;
        if (2 * oldest >= list.count) {
            list.entries[list.count] = HOLE;
            squeeze_out_holes(&list);
            oldest = 1;
        }
    }
    cell_list_close(grid, &list);
    return MAZE_OK;
}

static enum maze_status carve(const struct way_grid *grid, struct maze_random random)
{
    uint64_t pick = grid->request->spec.options[PICK];
    uint8_t *start = way_grid_random_cell(grid, maze_random_next(&random));
    if (pick == NEWEST)
        return grow_newest(grid, start, random);

    struct cell_list list = cell_list_open(grid, entries_per_side[pick]);
    if (!list.entries)
        return MAZE_OUT_OF_MEMORY;
    list.entries[1] = start - grid->nowhere;
    list.count = 2;
    return pick == OLDEST ? grow_oldest(grid, list, random)
                          : grow_randomly(grid, list, pick == MIXED, random);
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
