#include "results/figures.h"

#include <math.h>

double cell_count(const struct result *result)
{
    return (double)result->width * result->height;
}

double ns_per_cell(const struct result *result)
{
    return result->medians[WALL_NS] / cell_count(result);
}

double working_set(const struct result *result)
{
    double stack = result->medians[STACK_PEAK_BYTES];
    return result->medians[HEAP_PEAK_BYTES] + (isnan(stack) ? 0 : stack);
}

double bytes_per_cell(const struct result *result)
{
    return working_set(result) / cell_count(result);
}

static double depth(const struct result *result)
{
    return result->medians[MAX_DEPTH] > 0 ? result->medians[MAX_DEPTH] : NAN;
}

double bytes_per_level(const struct result *result)
{
    return result->medians[PATH_PEAK_BYTES] / depth(result);
}

double depth_share(const struct result *result)
{
    return depth(result) / cell_count(result);
}
