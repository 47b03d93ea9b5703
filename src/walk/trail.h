/* The memory of an explicit stack: a chain of equal segments, added as the walk goes deeper.
 * Nothing is copied, and nothing is reserved for a depth that is never reached. */
#ifndef MAZE_WALK_TRAIL_H
#define MAZE_WALK_TRAIL_H

#include "walk/grid.h"

struct segment;

struct trail {
    struct maze_job *job;
    struct segment *current, *last;
    size_t capacity; /* entries in a segment */
    unsigned entry_bits;
    uint64_t below;   /* entries in the segments under the current one */
    uint64_t deepest; /* the most entries held at once */
};

/* A trail with no segment yet, for at most `most_entries`. */
struct trail trail_begin(struct maze_job *job, unsigned entry_bits, uint64_t most_entries);

/* Moves to the next segment, and returns its entries, or NULL when memory runs out. */
void *trail_advance(struct trail *trail);

/* Moves to the previous segment, which is full, and returns its entries. */
void *trail_retreat(struct trail *trail);

/* Counts the memory that was really used, and records the depth. */
void trail_end(const struct trail *trail, struct maze_usage *usage);

#endif
