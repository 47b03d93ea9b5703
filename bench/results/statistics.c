#include "results/statistics.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* The normal quantile for 96%. A run that stops when its intervals are tight favours samples that
 * happen to look steady; the spare point pays for that, and leaves at least 95%. */
static const double CRITICAL_Z = 2.0537;

static int compare_values(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return ORDER(a, b);
}

void sort_values(double *values, size_t count)
{
    if (count > 1)
        qsort(values, count, sizeof *values, compare_values);
}

double quantile(const double *sorted, size_t count, double share)
{
    if (count == 0)
        return NAN;
    double position = share * (double)(count - 1), beyond = position - floor(position);
    const double *below = &sorted[(size_t)position];
    return beyond > 0 ? below[0] + beyond * (below[1] - below[0]) : below[0];
}

/* Both estimates rank a quadratic number of pairs, so the pairs are counted and never listed. */
struct pairs {
    const double *a, *b; /* sorted */
    size_t a_count, b_count;
    double total, least, greatest;
    double (*count_up_to)(const struct pairs *pairs, double limit);
};

/* Of (a[i] + a[j]) / 2, for i <= j. */
static double count_means(const struct pairs *pairs, double limit)
{
    size_t count = 0;
    for (size_t i = 0, end = pairs->a_count; i < end;)
        if ((pairs->a[i] + pairs->a[end - 1]) / 2 <= limit)
            count += end - i++;
        else
            end--;
    return (double)count;
}

/* Of b[j] - a[i]. */
static double count_differences(const struct pairs *pairs, double limit)
{
    size_t count = 0;
    for (size_t i = 0, end = 0; i < pairs->a_count; i++) {
        while (end < pairs->b_count && pairs->b[end] - pairs->a[i] <= limit)
            end++;
        count += end;
    }
    return (double)count;
}

/* The value with this rank, from 1, by bisection. */
static double pair_at(const struct pairs *pairs, double rank)
{
    double low = pairs->least, high = pairs->greatest;
    for (int step = 0; step < 60 && low < high; step++) {
        double middle = (low + high) / 2;
        *(pairs->count_up_to(pairs, middle) >= rank ? &high : &low) = middle;
    }
    return high;
}

/* `variance` is that of the number of pairs below the true value. The count's tails are lighter
 * than normal, so the approximation errs towards a wider interval. */
static struct interval rank_interval(const struct pairs *pairs, double variance)
{
    double middle = (pairs->total + 1) / 2;
    double left_out = floor(pairs->total / 2 - CRITICAL_Z * sqrt(variance) - 0.5);
    bool bounded = left_out >= 0;
    return (struct interval){
        .estimate = (pair_at(pairs, floor(middle)) + pair_at(pairs, ceil(middle))) / 2,
        .low = bounded ? pair_at(pairs, left_out + 1) : NAN,
        .high = bounded ? pair_at(pairs, pairs->total - left_out) : NAN,
    };
}

struct interval estimate_centre(double *values, size_t count)
{
    if (count == 0)
        return (struct interval){NAN, NAN, NAN};
    sort_values(values, count);
    double n = (double)count;
    struct pairs means = {
        .a = values,
        .a_count = count,
        .total = n * (n + 1) / 2,
        .least = values[0],
        .greatest = values[count - 1],
        .count_up_to = count_means,
    };
    return rank_interval(&means, n * (n + 1) * (2 * n + 1) / 24);
}

struct interval estimate_shift(double *before, size_t before_count, double *after,
                               size_t after_count)
{
    if (before_count == 0 || after_count == 0)
        return (struct interval){NAN, NAN, NAN};
    sort_values(before, before_count);
    sort_values(after, after_count);
    double m = (double)before_count, n = (double)after_count;
    struct pairs differences = {
        .a = before,
        .a_count = before_count,
        .b = after,
        .b_count = after_count,
        .total = m * n,
        .least = after[0] - before[before_count - 1],
        .greatest = after[after_count - 1] - before[0],
        .count_up_to = count_differences,
    };
    return rank_interval(&differences, m * n * (m + n + 1) / 12);
}

double fit_slope(const double *x, const double *y, size_t count)
{
    double mean_offset = 0, spread = 0, covariance = 0;
    for (size_t i = 0; i < count; i++)
        mean_offset += (x[i] - x[0]) / (double)count;
    for (size_t i = 0; i < count; i++) {
        double deviation = x[i] - x[0] - mean_offset;
        spread += deviation * deviation;
        covariance += deviation * (y[i] - y[0]);
    }
    return spread > 0 ? covariance / spread : NAN;
}
