/* What is timed: a generator of one build, on so many threads, in one source. */
#ifndef BENCH_RESULTS_SERIES_H
#define BENCH_RESULTS_SERIES_H

#include "results/sample.h"

#include <glib.h>

/* Samples whose times may be pooled. All of it must outlive what is made from it. */
struct source {
    const char *name; /* NULL if it is the only one */
    const GArray *samples;
    const char *const *generators; /* the order to list them in, ended by NULL; may be NULL */
    const char *baseline;          /* a spec; NULL for the first */
};

struct series {
    const char *source, *generator;
    bool other_build;
    uint32_t threads;
    size_t index; /* in the summary */
    char *label;  /* the spec, and whatever else sets the series apart */
    /* The powers of the cell count that they grow with; NaN without a range of sizes. */
    double time_exponent, memory_exponent;
};

/* Appends the series of `source` to `all`: by generator, then threads, and the other build before
 * this one. Returns the series of each sample, as an array to free with g_free. */
struct series **add_series(GPtrArray *all, const struct source *source);

void series_free(struct series *series);

#endif
