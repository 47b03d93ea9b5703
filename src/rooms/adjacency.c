/* A sweep lays the rectangles down in order, and keeps the skyline of the eastern edges that are
 * still uncovered. The edges that a new rectangle covers are its western neighbours, so each pair
 * costs one step. A second sweep does the same for the southern edges. */
#include "rooms/adjacency.h"
#include "core/compiler.h"

/* Both sweeps take this many rectangles at a time, while those are in the cache. */
enum { BATCH = 1 << 14 };

/* With fewer, a second thread loses more in fetching them than it saves. */
enum { RECTANGLES_WORTH_THREADS = 1 << 16 };

/* An uncovered stretch of a rectangle's edge. The skyline holds it at the cell where it starts. */
struct stretch {
    uint32_t rectangle, end;
};

struct sweep {
    const struct maze_room *rectangles;
    struct span batch;
    uint32_t overlap;
    struct stretch *skylines[2];
    struct contacts *found[2];
};

/* The two lists share a block, and grow towards each other. */
ALWAYS_INLINE void sweep_side(const struct sweep *sweep, enum maze_direction side,
                              struct stretch *skyline, struct contacts *found)
{
    struct link *front = found->adjacent.pairs + found->adjacent.count,
                *back = found->grazing.pairs;
    const uint32_t overlap = sweep->overlap, end = sweep->batch.end;
    for (uint32_t r = sweep->batch.start; r < end; r++) {
        const struct maze_room *rectangle = &sweep->rectangles[r];
        struct span edge = edge_of(rectangle, side);
        if (side == MAZE_EAST ? rectangle->x : rectangle->y) {
            struct stretch covered;
            uint32_t at = edge.start;
            do {
                covered = skyline[at];
                bool adjacent = MIN(covered.end, edge.end) - at >= overlap;
                front[0] = back[-1] = (struct link){covered.rectangle, r};
                front += adjacent;
                back -= !adjacent;
                at = covered.end;
            } while (at < edge.end);
            /* What is left of the last stretch; if nothing is, this is overwritten at once. */
            skyline[at > edge.end ? edge.end : edge.start] = covered;
        }
        skyline[edge.start] = (struct stretch){r, edge.end};
    }
    found->adjacent.count = (uint32_t)(front - found->adjacent.pairs);
    found->grazing.count += (uint32_t)(found->grazing.pairs - back);
    found->grazing.pairs = back;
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
    uint32_t first_end = count < RECTANGLES_WORTH_THREADS ? count : BATCH;
    for (sweep->batch.end = first_end; sweep->batch.end < count; sweep->batch.end += BATCH) {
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
        size_t most = 2 * (size_t)tiling->count;
        struct link *pairs = maze_alloc(job, most, sizeof *pairs);
        sweep.skylines[i] = maze_alloc(job, lengths[i], sizeof(struct stretch));
        if (!pairs || !sweep.skylines[i])
            return MAZE_OUT_OF_MEMORY;
        *sweep.found[i] = (struct contacts){{pairs, 0}, {pairs + most, 0}};
    }
    enum maze_status status = sweep_all(job, &sweep, tiling->count);
    for (size_t i = 0; i < 2; i++) {
        size_t used = sweep.found[i]->adjacent.count + sweep.found[i]->grazing.count;
        maze_note_touched(job, sweep.found[i]->adjacent.pairs, used * sizeof(struct link));
    }
    for (size_t i = 0; i < 2; i++)
        maze_release(job, sweep.skylines[i]);
    return status;
}

void release_adjacency(struct maze_job *job, struct adjacency *adjacency)
{
    maze_release(job, adjacency->east.adjacent.pairs);
    maze_release(job, adjacency->south.adjacent.pairs);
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
    uint32_t entries = 2 * (adjacency->east.adjacent.count + adjacency->south.adjacent.count);
    uint32_t *first = maze_alloc(job, count + 1, sizeof *first);
    *neighbours =
        (struct neighbours){first, maze_alloc(job, entries + NEIGHBOUR_GROUP, sizeof *first)};
    if (!first || !neighbours->entries)
        return MAZE_OUT_OF_MEMORY;

    count_ends(adjacency->east.adjacent, first);
    count_ends(adjacency->south.adjacent, first);
    for (uint32_t r = 0, sum = 0; r <= count; r++)
        first[r] = sum += first[r];
    enter_links(adjacency->east.adjacent, MAZE_EAST, *neighbours);
    enter_links(adjacency->south.adjacent, MAZE_SOUTH, *neighbours);
    return MAZE_OK;
}

void release_neighbours(struct maze_job *job, struct neighbours *neighbours)
{
    maze_release(job, neighbours->first);
    maze_release(job, neighbours->entries);
}
