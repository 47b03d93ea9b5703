#include "results/growth.h"

#include "results/figures.h"

#include <math.h>

static const double LEAST_SPAN = 3.99;

static double wall_time(const struct result *result)
{
    return result->medians[WALL_NS];
}

/* `results` run from small to large. */
static double exponent_of(const GPtrArray *results, figure *value)
{
    g_autofree double *x = g_new(double, results->len), *y = g_new(double, results->len);
    size_t count = 0;
    for (size_t i = 0; i < results->len; i++) {
        x[count] = log(cell_count(results->pdata[i]));
        y[count] = log(value(results->pdata[i]));
        count += isfinite(y[count]) != 0;
    }
    return count > 1 && x[count - 1] - x[0] > log(LEAST_SPAN) ? fit_slope(x, y, count) : NAN;
}

void fit_growth(Summary *summary)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    while (lists->len < summary->series->len)
        g_ptr_array_add(lists, g_ptr_array_new());
    for (size_t i = 0; i < summary->results->len; i++) {
        struct result *result = summary->results->pdata[i];
        if (result->status == SAMPLE_OK && shape_of(result) == SHAPE_COMPACT)
            g_ptr_array_add(lists->pdata[result->series->index], result);
    }
    for (size_t i = 0; i < lists->len; i++) {
        struct series *series = summary->series->pdata[i];
        series->time_exponent = exponent_of(lists->pdata[i], wall_time);
        series->memory_exponent = exponent_of(lists->pdata[i], working_set);
    }
}
