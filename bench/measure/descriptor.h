/* Checking a generator's descriptor that comes from outside the program. */
#ifndef BENCH_MEASURE_DESCRIPTOR_H
#define BENCH_MEASURE_DESCRIPTOR_H

#include <maze/generator.h>

/* Fails with MAZE_BAD_ARGUMENT and the first fault that would break a spec, a listing or a run. */
enum maze_status descriptor_check(const struct maze_generator *generator, struct maze_error *error);

#endif
