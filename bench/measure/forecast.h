/* What a plan will take, in memory and in time, before it runs. */
#ifndef BENCH_MEASURE_FORECAST_H
#define BENCH_MEASURE_FORECAST_H

#include "measure/plan.h"
#include "measure/sampler.h"

/* Takes out the plan's sizes at which a generator, or with `to_the_limit` every generator, would
 * not fit in the machine's memory or the plan's limit. The smallest always stays. Returns how many
 * were taken out. */
unsigned fit_sizes_to_memory(struct plan *plan, bool to_the_limit);

/* In seconds, going by one pilot sample from each entrant. For a plan without a fixed number of
 * rounds, it is the most that it should take. NaN if a pilot could not be taken. */
double estimate_duration(const struct plan *plan, const struct launch *launch);

#endif
