#include "walk/trail.h"
#include "core/heap.h"

#include <limits.h>

enum { SMALLEST_CAPACITY = 4096, MOST_SEGMENTS = 16 };

struct segment {
    struct segment *previous, *next;
    uint64_t entries[];
};

static size_t segment_bytes(const struct trail *trail, uint64_t entries)
{
    return sizeof(struct segment) + howmany(entries * trail->entry_bits, 64) * sizeof(uint64_t);
}

struct trail trail_begin(struct maze_job *job, unsigned entry_bits, uint64_t most_entries)
{
    uint64_t capacity = MAX(most_entries / MOST_SEGMENTS, MIN(most_entries, SMALLEST_CAPACITY));
    uint64_t in_huge_page =
        (HUGE_PAGE_BYTES - sizeof(struct segment)) * CHAR_BIT / MAX(entry_bits, 1);
    return (struct trail){
        .job = job, .capacity = MIN(capacity, in_huge_page), .entry_bits = entry_bits};
}

void *trail_advance(struct trail *trail)
{
    if (trail->current == trail->last) {
        struct segment *added = maze_alloc(trail->job, 1, segment_bytes(trail, trail->capacity));
        if (!added)
            return NULL;
        added->previous = trail->last;
        trail->last = added;
        if (!trail->current)
            return (trail->current = added)->entries;
        trail->current->next = added;
    }
    trail->below += trail->capacity;
    trail->current = trail->current->next;
    return trail->current->entries;
}

void *trail_retreat(struct trail *trail)
{
    trail->below -= trail->capacity;
    trail->current = trail->current->previous;
    return trail->current->entries;
}

void trail_end(const struct trail *trail, struct maze_usage *usage)
{
    if (trail->last)
        maze_note_touched(trail->job, trail->last,
                          segment_bytes(trail, trail->deepest % trail->capacity));
    usage->max_depth = trail->deepest + 1; /* the cell that the walk stands on has no entry */
    usage->path_peak_bytes = howmany(trail->deepest * trail->entry_bits, CHAR_BIT);
}
