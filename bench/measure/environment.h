/* What the program lends to libmaze. A command needs only
 *     struct maze_env env = make_environment(threads, parse_simd_cap()); */
#ifndef BENCH_MEASURE_ENVIRONMENT_H
#define BENCH_MEASURE_ENVIRONMENT_H

#include <maze/env.h>

enum { MAX_THREADS = 1024 };

/* An environment with `threads` OpenMP threads, and with the memory that is available now as its
 * limit. The threads start, each on a core of its own, when the first parallel loop needs them.
 * Only one parallel loop may run at a time. There is nothing to free. */
struct maze_env make_environment(unsigned threads, enum maze_simd simd_cap);

/* Starts the threads now, so that no timed loop pays for it. */
void start_threads(const struct maze_env *env);

#endif
