/* The work of a worker process: generate, measure and verify one batch of mazes. */
#ifndef BENCH_MEASURE_WORKER_H
#define BENCH_MEASURE_WORKER_H

#include "measure/channel.h"
#include "measure/order.h"

#include <maze/spec.h>

/* Carries out `order`, whose spec is parsed as `spec`, and leaves the sample in `shared`. It sets
 * the whole process up for measuring, so call it once. */
void carry_out(const struct order *order, const struct maze_spec *spec, struct channel *shared);

#endif
