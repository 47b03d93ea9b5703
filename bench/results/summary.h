/* Samples boiled down to one result for each series and size. */
#ifndef BENCH_RESULTS_SUMMARY_H
#define BENCH_RESULTS_SUMMARY_H

#include "results/ratio.h"
#include "results/series.h"

#include <glib.h>

struct result {
    struct series *series;
    uint32_t width, height;
    enum sample_status status; /* the worst among the samples */
    size_t failures;
    struct rounds rounds;

    /* Of the `ok` samples. */
    double medians[MEASURES];
    double fastest, lower_quartile, upper_quartile, slowest;

    const struct result *baseline; /* may be itself; NULL if there is none at this size */
    struct interval ratio;         /* NaN unless every sample of both is `ok` */
    enum verdict verdict;

    /* The same on its fewest threads, which may be itself; NULL if the threads never varied. */
    const struct result *fewest_threads;
};

typedef struct summary {
    GPtrArray *series;  /* by source, then as the plan lists them */
    GPtrArray *results; /* by size, then series */
    size_t repeated;    /* samples left out because their round was already there */
    GPtrArray *orders;  /* what the results' `rounds` point into */
} Summary;

Summary *summarise(const struct source *sources, size_t count);
void summary_free(Summary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Summary, summary_free)

/* Orders results by cell count, then width; 0 for two of the same size. */
int compare_sizes(const struct result *a, const struct result *b);

/* The index of the first result after `first` that has another size. */
size_t end_of_size(const Summary *summary, size_t first);

/* Grids of different shapes do not belong on one curve. */
enum shape { SHAPE_COMPACT, SHAPE_ONE_WIDE, SHAPE_ONE_HIGH, SHAPE_THIN, SHAPES };
enum shape shape_of(const struct result *result);

#endif
