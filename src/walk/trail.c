#include "walk/trail.h"
#include "core/heap.h"

enum { SMALLEST_ROOM = 16 << 10, MOST_SMALL_SEGMENTS = 16 };

struct segment {
    struct segment *previous, *next;
    char room[];
};

struct trail trail_begin(struct maze_job *job, uint64_t most_bytes)
{
    uint64_t room = MAX(most_bytes / MOST_SMALL_SEGMENTS, MIN(most_bytes, SMALLEST_ROOM));
    room = MIN(roundup(room, sizeof(uint64_t)), HUGE_PAGE_BYTES - sizeof(struct segment));
    return (struct trail){.job = job, .room = room};
}

static void move_to(struct trail *trail, struct segment *segment)
{
    trail->current = segment;
    trail->start = segment->room;
    trail->end = segment->room + trail->room;
}

static struct segment *add_segment(struct trail *trail)
{
    struct segment *added = maze_alloc(trail->job, 1, sizeof *added + trail->room);
    if (!added)
        return NULL;
    added->previous = trail->last;
    if (trail->last)
        trail->last->next = added;
    trail->segments++;
    return trail->last = added;
}

char *trail_advance(struct trail *trail)
{
    struct segment *next =
        trail->current == trail->last ? add_segment(trail) : trail->current->next;
    if (!next)
        return NULL;
    trail->bytes_before += next->previous ? trail->room : 0;
    move_to(trail, next);
    return trail->start;
}

char *trail_retreat(struct trail *trail)
{
    trail->bytes_before -= trail->room;
    move_to(trail, trail->current->previous);
    return trail->end;
}

void trail_end(const struct trail *trail, uint64_t peak_bytes)
{
    if (trail->last)
        maze_note_touched(trail->job, trail->last,
                          sizeof(struct segment) + peak_bytes -
                              (trail->segments - 1) * trail->room);
}
