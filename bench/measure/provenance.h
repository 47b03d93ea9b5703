/* Where a run's numbers come from: the "machine" and "build" of run.json. */
#ifndef BENCH_MEASURE_PROVENANCE_H
#define BENCH_MEASURE_PROVENANCE_H

#include "results/record.h"

#include <maze/env.h>

/* For workers with up to `threads` threads. */
json_t *describe_machine(unsigned threads);

/* This program, and the plug-ins that it has loaded. */
json_t *describe_build(enum maze_simd simd_cap);

/* Asks another mazebench for its `describe_build`. Fails unless its workers can serve this one. */
json_t *describe_other_build(const char *program, GError **error);

#endif
