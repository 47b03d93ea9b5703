/* Taking a plan's samples: round by round, each size in turn, the entrants in rotating order. */
#ifndef BENCH_MEASURE_SWEEP_H
#define BENCH_MEASURE_SWEEP_H

#include "measure/plan.h"
#include "measure/sampler.h"
#include "results/journal.h"

/* Where a sweep has got to. */
struct position {
    const struct order *order;
    uint32_t round; /* from 0 */
    double share;   /* of the whole sweep that is done, roughly */
};

struct observer {
    void (*starting)(void *context, const struct position *position);
    /* For the first sample of each entrant and size that is neither `ok` nor `skipped`. */
    void (*failed)(void *context, const struct taken *taken);
    /* As in `struct launch`. It is also asked before each sample. */
    bool (*keep_waiting)(void *context, enum stage stage, double share);
    void *context;
};

/* Appends the samples that the journal lacks. Every decision rests on the samples alone, so a
 * sweep that resumes goes on as if it had never stopped. Fails if a worker cannot start, a row
 * cannot be written, or the observer gives up. */
bool run_sweep(const struct plan *plan, struct journal *journal, const struct observer *observer,
               GError **error);

#endif
