/* jemalloc as the worker's allocator, and its account of what one generation cost. A build with
 * sanitizers has no jemalloc: it uses the C library's memory, and keeps no account. */
#ifndef BENCH_MEASURE_ALLOCATOR_H
#define BENCH_MEASURE_ALLOCATOR_H

#include <maze/env.h>

struct heap_cost {
    double peak_bytes;   /* with jemalloc's rounding; NaN without jemalloc */
    double malloc_bytes; /* what plain malloc, on the calling thread, added to that peak */
};

/* Call once. With `huge_pages`, large blocks from plain malloc get them as libmaze's do. */
struct maze_allocator allocator_open(bool huge_pages);

/* Returns all free memory to the kernel, so that the next maze pays for its first touch as if it
 * were the only one, and starts a new account. */
void allocator_reset(void);

/* The cost since `allocator_reset`. */
struct heap_cost allocator_cost(void);

/* jemalloc's version, or "none". */
const char *allocator_version(void);

#endif
