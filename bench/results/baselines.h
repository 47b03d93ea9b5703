/* Which result each is held against, and the verdict on it. */
#ifndef BENCH_RESULTS_BASELINES_H
#define BENCH_RESULTS_BASELINES_H

#include "results/summary.h"

/* Sets `baseline`, `ratio`, `verdict` and `fewest_threads` in the results of one source, which are
 * in order of size, then series. The baseline is the generator `spec`, or the first if that is
 * NULL, on its fewest threads. With two builds it is each generator's twin in the other build. */
void compare_with_baselines(struct result **results, size_t count, const char *spec);

#endif
