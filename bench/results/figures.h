/* Numbers worked out from a result's medians. Each is NaN where what it needs was not measured. */
#ifndef BENCH_RESULTS_FIGURES_H
#define BENCH_RESULTS_FIGURES_H

#include "results/summary.h"

typedef double figure(const struct result *result);

figure cell_count, thread_count;
figure ns_per_cell, lower_ns_per_cell, upper_ns_per_cell; /* the median and the quartiles */
figure time_ratio, time_ratio_low, time_ratio_high;
figure speed_up, verify_speed_up; /* over the fewest threads */

/* Each is of the heap and the call stack together. */
figure working_set, bytes_per_cell;
figure allocator_bytes_per_cell, kernel_bytes_per_cell;

figure stack_depth, bytes_per_level, depth_share;
figure dead_end_share, horizontal_share;

#endif
