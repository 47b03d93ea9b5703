/* What changed between an old set of results and a new one. */
#ifndef BENCH_RESULTS_CHANGES_H
#define BENCH_RESULTS_CHANGES_H

#include "results/summary.h"

/* One generator at one size and thread count. */
struct change {
    const struct result *old, *new; /* either may be NULL */
    struct interval ratio;          /* new over old; NaN unless both are `ok` */
    enum digests digests;
};

/* An array of `struct change`, by size. Given one summary twice, it compares that run's other
 * build with its own, round by round. */
GArray *find_changes(const Summary *old, const Summary *new);

enum gate {
    GATE_PASSED,
    GATE_NOT_PROVEN, /* the interval lies on both sides of the limit */
    GATE_UNJUDGED,   /* the estimate is over the limit, with too few samples for an interval */
    GATE_FAILED,     /* the whole interval is over the limit, or the generator has broken */
    GATES,
};

/* Holds a change against a limit of `percent` more time. */
enum gate apply_gate(const struct change *change, double percent);

#endif
