#include "results/baselines.h"

#include <string.h>

/* A failure leaves out the very rounds that were slowest or wrong, so it rules out a ratio. */
static void set_baseline(struct result *result, const struct result *baseline)
{
    result->baseline = baseline;
    if (!baseline || result->status != SAMPLE_OK || baseline->status != SAMPLE_OK)
        return;
    result->ratio = paired_ratio(result->rounds, baseline->rounds);
    result->verdict = judge(result->ratio);
}

/* `results` are those of one size. */
static void compare_with_series(struct result **results, size_t count,
                                const struct series *baseline)
{
    const struct result *found = NULL;
    for (size_t i = 0; i < count; i++)
        if (results[i]->series == baseline)
            found = results[i];
    for (size_t i = 0; i < count; i++)
        set_baseline(results[i], found);
}

static bool same_generator(const struct result *a, const struct result *b)
{
    return strcmp(a->series->generator, b->series->generator) == 0;
}

/* Each generator of the other build is listed just before its twin of this one. */
static void compare_with_other_build(struct result **results, size_t count)
{
    const struct result *other = NULL;
    for (size_t i = 0; i < count; i++) {
        if (results[i]->series->other_build)
            other = results[i];
        if (other && same_generator(other, results[i]) &&
            other->series->threads == results[i]->series->threads)
            set_baseline(results[i], other);
    }
}

/* A generator's thread counts are listed together, from the fewest up. */
static void link_thread_counts(struct result **results, size_t count)
{
    struct result *fewest_by_build[2] = {NULL, NULL};
    for (size_t i = 0; i < count; i++) {
        struct result **fewest = &fewest_by_build[results[i]->series->other_build];
        if (*fewest && same_generator(*fewest, results[i]))
            results[i]->fewest_threads = (*fewest)->fewest_threads = *fewest;
        else
            *fewest = results[i];
    }
}

void compare_with_baselines(struct result **results, size_t count, const char *spec)
{
    const struct series *baseline = NULL;
    bool two_builds = false;
    for (size_t i = 0; i < count; i++) {
        const struct series *series = results[i]->series;
        two_builds |= series->other_build;
        if ((!spec || strcmp(series->generator, spec) == 0) &&
            (!baseline || series->index < baseline->index))
            baseline = series;
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_sizes(results[first], results[end]) == 0)
            end++;
        link_thread_counts(results + first, end - first);
        if (two_builds)
            compare_with_other_build(results + first, end - first);
        else
            compare_with_series(results + first, end - first, baseline);
    }
}
