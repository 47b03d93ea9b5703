/* Estimates that outliers do not move, and that assume no normal distribution. */
#ifndef BENCH_RESULTS_STATISTICS_H
#define BENCH_RESULTS_STATISTICS_H

#include <stddef.h>

/* -1, 0 or 1, for a function that sorts. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* An estimate with a 95% interval. The ends are NaN if there are too few values for one, and all
 * three if there are none. */
struct interval {
    double estimate, low, high;
};

void sort_values(double *values, size_t count);

/* The value that `share` of the sorted values lie below, interpolated; NaN if there are none. */
double quantile(const double *sorted, size_t count, double share);

/* The centre of the values: Hodges and Lehmann's median of the means of all pairs, with the
 * interval from Wilcoxon's signed-rank test. Needs 6 values for an interval. Sorts them. */
struct interval estimate_centre(double *values, size_t count);

/* How far `after` lies above `before`: the median of all differences, with the interval from Mann
 * and Whitney's test. Needs 4 values on each side for an interval. Sorts them. */
struct interval estimate_shift(double *before, size_t before_count, double *after,
                               size_t after_count);

/* The least-squares slope of y on x; NaN unless x varies. */
double fit_slope(const double *x, const double *y, size_t count);

#endif
