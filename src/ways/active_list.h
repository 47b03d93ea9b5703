/* The growing tree's active cells, in order of age, in a grid of marks. The list is never shifted:
 * a removed cell leaves a hole, and the holes are squeezed out now and then. */
#ifndef MAZE_WAYS_ACTIVE_LIST_H
#define MAZE_WAYS_ACTIVE_LIST_H

#include "ways/cell_list.h"
#include "ways/marks.h"

/* An entry is an offset from the grid's `nowhere`, so a hole acts as a cell that cannot grow. */
enum { HOLE = 0 };

struct active_list {
    struct cell_list list; /* starts with a hole that stays, and has only holes past its end */
    uint8_t *origin;
    ptrdiff_t stride;
    const struct free_ways *free_ways;
    /* The last entry and its cell, so that the next turn need not wait to load them. */
    ptrdiff_t newest;
    uint8_t newest_cell;
};

/* Carves from the cell at `offset`, which holds `cell`, to a new active one. Returns false if it
 * has no free neighbour. `toss` is below WAY_DRAWS. */
ALWAYS_INLINE bool grow_from(struct active_list *active, ptrdiff_t offset, uint8_t cell,
                             size_t toss)
{
    if (!can_grow(cell))
        return false;
    const struct free_way *way = free_way(active->free_ways, cell, toss);
    active->newest = offset + way->step;
    active->newest_cell = enter(active->origin + active->newest, way, active->stride);
    active->list.entries[active->list.count++] = active->newest;
    return true;
}

ALWAYS_INLINE void remove_entry(struct active_list *active, size_t index)
{
    struct cell_list *list = &active->list;
    list->entries[index] = HOLE;
    while (list->count > 1 && (active->newest = list->entries[list->count - 1]) == HOLE)
        list->count--;
    active->newest_cell = active->origin[active->newest];
}

/* A group is read before any of it is stored, so that no load waits for a store. */
ALWAYS_INLINE void squeeze_out_holes(struct cell_list *list)
{
    size_t kept = 1;
    for (size_t first = 1; first < list->count; first += SPARE_ENTRIES) {
        ptrdiff_t group[SPARE_ENTRIES];
#pragma GCC unroll 4
        for (size_t i = 0; i < SPARE_ENTRIES; i++)
            group[i] = list->entries[first + i];
#pragma GCC unroll 4
        for (size_t i = 0; i < SPARE_ENTRIES; i++) {
            list->entries[kept] = group[i];
            kept += group[i] != HOLE;
        }
    }
    memset(list->entries + kept, HOLE, (list->count - kept) * sizeof *list->entries);
    list->count = kept;
}

#endif
