/* The generators that the program has beyond libmaze's. */
#ifndef BENCH_MEASURE_CATALOGUE_H
#define BENCH_MEASURE_CATALOGUE_H

#include <maze/generator.h>

extern const struct maze_generator control_generator;

/* `control` and the plug-ins loaded so far, ended by NULL: the `extras` for parsing a spec. Valid
 * until the next call. */
const struct maze_generator *const *extra_generators(void);

#endif
