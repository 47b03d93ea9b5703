/* A sweep lays the rectangles down in order, and keeps the skyline of the eastern edges that are
 * still uncovered. The edges that a new rectangle covers are its western neighbours, so each pair
 * costs one step. A second sweep does the same for the southern edges. */
#include "rooms/adjacency.h"
#include "core/compiler.h"

/* Both sweeps take this many rectangles at a time, while those are in the cache. */
enum { BATCH = 1 << 14 };

/* An uncovered stretch of a rectangle's edge. The skyline holds it at the cell where it starts. */
struct stretch {
    uint32_t rectangle, end;
};

struct sweep {
    const struct maze_room *rectangles;
    struct span batch;
    uint32_t overlap;
    struct stretch *skylines[2];
    struct links *found[2];
};

ALWAYS_INLINE void sweep_side(const struct sweep *sweep, enum maze_direction side,
                              struct stretch *skyline, struct links *found)
{
    struct link *next = found->pairs + found->count;
    const uint32_t overlap = sweep->overlap, end = sweep->batch.end;
    for (uint32_t r = sweep->batch.start; r < end; r++) {
        const struct maze_room *rectangle = &sweep->rectangles[r];
        struct span edge = edge_of(rectangle, side);
        if (side == MAZE_EAST ? rectangle->x : rectangle->y) {
            struct stretch covered;
            uint32_t at = edge.start;
            do {
                covered = skyline[at];
                *next = (struct link){covered.rectangle, r};
                next += MIN(covered.end, edge.end) - at >= overlap;
                at = covered.end;
            } while (at < edge.end);
            /* What is left of the last stretch; if nothing is, this is overwritten at once. */
            skyline[at > edge.end ? edge.end : edge.start] = covered;
        }
        skyline[edge.start] = (struct stretch){r, edge.end};
    }
    found->count = (uint32_t)(next - found->pairs);
}

static void sweep_batch(void *argument, size_t index, unsigned thread)
{
    (void)thread;
    const struct sweep *sweep = argument;
    if (index == 0)
        sweep_side(sweep, MAZE_EAST, sweep->skylines[0], sweep->found[0]);
    else
        sweep_side(sweep, MAZE_SOUTH, sweep->skylines[1], sweep->found[1]);
}

static enum maze_status sweep_all(struct maze_job *job, struct sweep *sweep, uint32_t count)
{
    for (sweep->batch.end = BATCH; sweep->batch.end < count; sweep->batch.end += BATCH) {
        if (maze_parallel_for(job, 2, sweep_batch, sweep))
            return MAZE_CANCELLED;
        sweep->batch.start = sweep->batch.end;
    }
    sweep->batch.end = count;
    sweep_batch(sweep, 0, 0);
    sweep_batch(sweep, 1, 0);
    return MAZE_OK;
}

enum maze_status find_adjacency(struct maze_job *job, const struct tiling *tiling, uint32_t overlap,
                                struct adjacency *adjacency)
{
    struct sweep sweep = {
        .rectangles = tiling->rectangles,
        .overlap = overlap,
        .found = {&adjacency->east, &adjacency->south},
    };
    const uint32_t lengths[] = {tiling->height, tiling->width};
    for (size_t i = 0; i < 2; i++) {
        /* A shared edge starts at a corner of one of its two rectangles, which bounds the pairs. */
        *sweep.found[i] =
            (struct links){maze_alloc(job, 2 * tiling->count, sizeof(struct link)), 0};
        sweep.skylines[i] = maze_alloc(job, lengths[i], sizeof(struct stretch));
        if (!sweep.found[i]->pairs || !sweep.skylines[i])
            return MAZE_OUT_OF_MEMORY;
    }
    enum maze_status status = sweep_all(job, &sweep, tiling->count);
    for (size_t i = 0; i < 2; i++)
        maze_note_touched(job, sweep.found[i]->pairs, sweep.found[i]->count * sizeof(struct link));
    for (size_t i = 0; i < 2; i++)
        maze_release(job, sweep.skylines[i]);
    return status;
}

void release_adjacency(struct maze_job *job, struct adjacency *adjacency)
{
    maze_release(job, adjacency->east.pairs);
    maze_release(job, adjacency->south.pairs);
}

static void count_ends(struct links links, uint32_t *counts)
{
    for (uint32_t i = 0; i < links.count; i++) {
        struct link link = links.pairs[i];
        counts[link.from]++;
        counts[link.to]++;
    }
}

/* Lists fill from their ends, which leaves `first` at their starts. */
static void enter_links(struct links links, enum maze_direction side, struct neighbours lists)
{
    for (uint32_t i = 0; i < links.count; i++) {
        struct link link = links.pairs[i];
        lists.entries[--lists.first[link.from]] = link.to << 2 | side;
        lists.entries[--lists.first[link.to]] = link.from << 2 | (side ^ 2);
    }
}

enum maze_status list_neighbours(struct maze_job *job, const struct adjacency *adjacency,
                                 uint32_t count, struct neighbours *neighbours)
{
    uint32_t entries = 2 * (adjacency->east.count + adjacency->south.count);
    uint32_t *first = maze_alloc(job, count + 1, sizeof *first);
    *neighbours =
        (struct neighbours){first, maze_alloc(job, entries + NEIGHBOUR_GROUP, sizeof *first)};
    if (!first || !neighbours->entries)
        return MAZE_OUT_OF_MEMORY;

    count_ends(adjacency->east, first);
    count_ends(adjacency->south, first);
    for (uint32_t r = 0, sum = 0; r <= count; r++)
        first[r] = sum += first[r];
    enter_links(adjacency->east, MAZE_EAST, *neighbours);
    enter_links(adjacency->south, MAZE_SOUTH, *neighbours);
    return MAZE_OK;
}

void release_neighbours(struct maze_job *job, struct neighbours *neighbours)
{
    maze_release(job, neighbours->first);
    maze_release(job, neighbours->entries);
}
