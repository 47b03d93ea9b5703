/* How time and memory grow with the cell count. */
#ifndef BENCH_RESULTS_GROWTH_H
#define BENCH_RESULTS_GROWTH_H

#include "results/summary.h"

/* Sets the exponents of each series: the slopes on log axes through its medians, over the sizes
 * at which it never failed. Thin grids are left out, and the rest must span a factor of 4. */
void fit_growth(Summary *summary);

#endif
