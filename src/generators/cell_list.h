/* A list of places in a `way_grid`, from which a generator picks at random in batches.
 *
 * A pick among exactly as many entries as there are would have to wait for the step before it,
 * and so for that step's cache misses. A batch instead draws its picks ahead, below a length that
 * the list cannot outgrow meanwhile. A pick past the end is dropped, so the rest stay uniform. */
#ifndef MAZE_GENERATORS_CELL_LIST_H
#define MAZE_GENERATORS_CELL_LIST_H

#include "generators/way_grid.h"

enum { LONGEST_BATCH = 64 };

struct cell_list {
    size_t *entries; /* offsets from the first cell, perhaps with more in the low bits */
    size_t count, capacity;
};

/* Makes room for `count` entries in all; new room is zero. Returns false when memory runs out. */
ALWAYS_INLINE bool cell_list_reserve(struct maze_job *job, struct cell_list *list, size_t count)
{
    if (count <= list->capacity)
        return true;
    list->capacity = MAX(count + count / 2, 256);
    size_t size = sizeof *list->entries;
    list->entries = list->entries ? maze_resize(job, list->entries, list->capacity, size)
                                  : maze_alloc(job, list->capacity, size);
    return list->entries != NULL;
}

/* About the square root of a count above zero: few picks are dropped, and few batches begun. */
ALWAYS_INLINE size_t batch_length(size_t count)
{
    return MIN((size_t)1 << (63 - __builtin_clzll(count)) / 2, LONGEST_BATCH);
}

ALWAYS_INLINE void prefetch_neighbours(const uint8_t *cell, ptrdiff_t stride)
{
    __builtin_prefetch(cell - stride);
    __builtin_prefetch(cell);
    __builtin_prefetch(cell + stride);
}

#endif
