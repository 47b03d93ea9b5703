/* The parts of the allocation seam that only libmaze sees. */
#ifndef MAZE_CORE_HEAP_H
#define MAZE_CORE_HEAP_H

#include "core/job.h"

#define CACHE_LINE_BYTES ((size_t)64)
#define HUGE_PAGE_BYTES ((size_t)2 << 20)

extern const struct maze_allocator system_allocator;

/* Counts `bytes` that the caller takes from the allocator itself, or fails if they would pass
 * the memory limit. */
enum maze_status heap_charge(struct maze_job *job, uint64_t bytes);

/* Records that `bytes` could not be had. */
enum maze_status heap_exhausted(struct maze_job *job, uint64_t bytes);

/* Applies the job's page policy to untouched memory that starts on a huge page. */
void heap_advise(const struct maze_job *job, void *start, size_t bytes);

/* Moves the job's kept blocks to the front of `list`. */
void heap_hand_over(struct maze_job *job, struct block **list);

void heap_free_all(const struct maze_allocator *allocator, struct block *list);

#endif
