#include "results/figures.h"

#include <math.h>

double cell_count(const struct result *result)
{
    return (double)result->width * result->height;
}

double thread_count(const struct result *result)
{
    return result->series->threads;
}

double ns_per_cell(const struct result *result)
{
    return result->medians[WALL_NS] / cell_count(result);
}

double lower_ns_per_cell(const struct result *result)
{
    return result->lower_quartile / cell_count(result);
}

double upper_ns_per_cell(const struct result *result)
{
    return result->upper_quartile / cell_count(result);
}

double time_ratio(const struct result *result)
{
    return result->ratio.estimate;
}

double time_ratio_low(const struct result *result)
{
    return result->ratio.low;
}

double time_ratio_high(const struct result *result)
{
    return result->ratio.high;
}

double speed_up(const struct result *result)
{
    const struct result *fewest = result->fewest_threads;
    return fewest ? paired_ratio(fewest->rounds, result->rounds).estimate : NAN;
}

double verify_speed_up(const struct result *result)
{
    const struct result *fewest = result->fewest_threads;
    return fewest ? fewest->medians[VERIFY_NS] / result->medians[VERIFY_NS] : NAN;
}

static double call_stack(const struct result *result)
{
    return isnan(result->medians[STACK_PEAK_BYTES]) ? 0 : result->medians[STACK_PEAK_BYTES];
}

double working_set(const struct result *result)
{
    return result->medians[HEAP_PEAK_BYTES] + call_stack(result);
}

double bytes_per_cell(const struct result *result)
{
    return working_set(result) / cell_count(result);
}

double allocator_bytes_per_cell(const struct result *result)
{
    return (result->medians[ALLOCATOR_PEAK_BYTES] + call_stack(result)) / cell_count(result);
}

double kernel_bytes_per_cell(const struct result *result)
{
    return result->medians[RSS_PEAK_BYTES] / cell_count(result);
}

double stack_depth(const struct result *result)
{
    return result->medians[MAX_DEPTH] > 0 ? result->medians[MAX_DEPTH] : NAN;
}

double bytes_per_level(const struct result *result)
{
    return result->medians[PATH_PEAK_BYTES] / stack_depth(result);
}

double depth_share(const struct result *result)
{
    return stack_depth(result) / cell_count(result);
}

double dead_end_share(const struct result *result)
{
    return result->medians[DEAD_END_SHARE];
}

double horizontal_share(const struct result *result)
{
    return result->medians[HORIZONTAL_SHARE];
}
