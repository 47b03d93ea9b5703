/* The memory of an explicit stack: a chain of equal segments, added as the walk goes deeper.
 * Nothing is copied, and nothing is reserved for a depth that is never reached. */
#ifndef MAZE_WALK_TRAIL_H
#define MAZE_WALK_TRAIL_H

#include "walk/grid.h"

struct segment;

struct trail {
    char *start, *end;     /* of the room in the current segment */
    uint64_t bytes_before; /* the room in the segments before it */
    uint64_t most_levels;  /* the deepest that the stack has been */
    struct maze_job *job;
    struct segment *current, *last;
    size_t room, segments;
};

/* A trail with no segment yet, that will never hold more than `most_bytes`. */
struct trail trail_begin(struct maze_job *job, uint64_t most_bytes);

/* Moves to the next segment, and returns its start, or NULL when memory runs out. */
char *trail_advance(struct trail *trail);

/* Moves to the previous segment, which is full, and returns its end. */
char *trail_retreat(struct trail *trail);

static inline uint64_t trail_bytes_under(const struct trail *trail, const char *top)
{
    return trail->bytes_before + (size_t)(top - trail->start);
}

/* Leaves out of the job's count what lies past the `peak_bytes` that were used. */
void trail_end(const struct trail *trail, uint64_t peak_bytes);

#endif
