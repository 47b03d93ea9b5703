/* When a run without --reps has sampled one size enough. */
#ifndef BENCH_RESULTS_STOPPING_H
#define BENCH_RESULTS_STOPPING_H

#include "results/sample.h"

#include <glib.h>

/* Fewer rounds give no interval, so every verdict is `unsure`. */
enum { ROUNDS_FOR_A_VERDICT = 6 };

/* Whether every interval at this size is tight. Ask after each whole round, with the journal's
 * samples and the baseline's spec (NULL for the first), and stop when the answer is yes or the
 * time budget is spent. The rule looks at how wide the intervals are, never at where they lie. */
bool intervals_are_tight(const GArray *samples, uint32_t width, uint32_t height,
                         const char *baseline);

#endif
