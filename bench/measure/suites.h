/* Named plans, written as the options that they stand for. */
#ifndef BENCH_MEASURE_SUITES_H
#define BENCH_MEASURE_SUITES_H

#include <stdbool.h>

struct suite {
    const char *name, *summary;
    const char *generators, *sizes;
    const char *reps, *budget, *timeout; /* NULL where the usual default holds */
    /* Keep a size if any generator fits in memory, to show where the others give out. */
    bool to_the_limit;
    bool with_peers; /* load the peers, and add their generators */
};

/* Ended by one without a name. The first is the default plan. */
extern const struct suite suites[];

#endif
