/* Numbers worked out from a result's medians. Each is NaN where what it needs was not measured. */
#ifndef BENCH_RESULTS_FIGURES_H
#define BENCH_RESULTS_FIGURES_H

#include "results/summary.h"

typedef double figure(const struct result *result);

figure cell_count, ns_per_cell;
figure working_set, bytes_per_cell; /* heap and call stack together */
figure bytes_per_level, depth_share;

#endif
