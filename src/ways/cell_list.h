/* A list of places in a `way_grid`, from which a generator picks at random in batches.
 *
 * A pick among exactly as many entries as there are would have to wait for the step before it,
 * and so for that step's cache misses. A batch instead draws its picks ahead, below a bound that
 * the list cannot outgrow meanwhile. A pick past the end is dropped, so the rest stay uniform. */
#ifndef MAZE_WAYS_CELL_LIST_H
#define MAZE_WAYS_CELL_LIST_H

#include "ways/way_grid.h"

enum { LONGEST_BATCH = 128, SPARE_ENTRIES = 4 };

struct cell_list {
    ptrdiff_t *entries; /* offsets from the first cell, perhaps with more in the low bits */
    size_t count, capacity;
    size_t touched; /* the most entries that were ever in use */
    uint64_t batches;
};

struct draw {
    size_t index;  /* below the batch's bound */
    uint64_t bits; /* what choosing the index left unused */
};

/* A list holds the rim of a growing maze, so its length follows the grid's shorter side. */
static inline size_t rim_entries(const struct maze_request *request, size_t entries_per_side)
{
    size_t side = MIN(request->width, request->height);
    return side * MIN(entries_per_side, 2 * side) + 2 * SPARE_ENTRIES;
}

/* The `memory` of a generator whose list is usually half as long as it has room for. */
static inline uint64_t cell_list_memory(const struct maze_request *request, size_t entries_per_side)
{
    return way_grid_memory_with(request,
                                rim_entries(request, entries_per_side) / 2 * sizeof(ptrdiff_t));
}

/* An empty list, all zero, whose `entries` are NULL if memory ran out. */
static inline struct cell_list cell_list_open(const struct way_grid *grid, size_t entries_per_side)
{
    size_t capacity = rim_entries(grid->request, entries_per_side);
    return (struct cell_list){.entries = maze_alloc(grid->job, capacity, sizeof(ptrdiff_t)),
                              .capacity = capacity};
}

ALWAYS_INLINE void cell_list_close(const struct way_grid *grid, const struct cell_list *list)
{
    maze_note_touched(grid->job, list->entries, list->touched * sizeof *list->entries);
    maze_release(grid->job, list->entries);
}

/* About the square root of a count above zero: few picks are dropped, and few batches begun. */
ALWAYS_INLINE size_t batch_length(size_t count)
{
    return MIN((size_t)1 << (63 - __builtin_clzll(count)) / 2, LONGEST_BATCH);
}

/* Makes room for `bound` entries and SPARE_ENTRIES more, and now and then reports that `done`
 * cells are in the maze. New room is zero. */
ALWAYS_INLINE enum maze_status begin_batch(const struct way_grid *grid, struct cell_list *list,
                                           size_t bound, uint64_t done)
{
    list->touched = MAX(list->touched, bound + SPARE_ENTRIES);
    if (list->touched > list->capacity) {
        list->capacity = list->touched + list->touched / 2;
        list->entries = maze_resize(grid->job, list->entries, list->capacity, sizeof(ptrdiff_t));
        if (!list->entries)
            return MAZE_OUT_OF_MEMORY;
    }
    bool due = ++list->batches % (STEPS_BETWEEN_CHECKPOINTS / LONGEST_BATCH) == 0;
    return due ? maze_checkpoint(grid->job, done, way_grid_cells(grid)) : MAZE_OK;
}

ALWAYS_INLINE struct draw draw_below(struct maze_random *random, size_t bound)
{
    uint64_t bits = maze_random_next(random);
    return (struct draw){maze_scale(bits, bound), bits * bound};
}

ALWAYS_INLINE void prefetch_neighbours(const uint8_t *cell, ptrdiff_t stride)
{
    __builtin_prefetch(cell - stride);
    __builtin_prefetch(cell);
    __builtin_prefetch(cell + stride);
}

#endif
