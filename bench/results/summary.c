#include "results/summary.h"

#include "results/baselines.h"
#include "results/growth.h"

#include <math.h>
#include <stdlib.h>

enum { THINNEST_ASPECT = 16 };

/* A sample with its series, for sorting. */
struct entry {
    const struct sample *sample;
    struct series *series;
};

static int compare_grids(uint32_t a_width, uint32_t a_height, uint32_t b_width, uint32_t b_height)
{
    uint64_t a = (uint64_t)a_width * a_height, b = (uint64_t)b_width * b_height;
    return a != b ? ORDER(a, b) : ORDER(a_width, b_width);
}

int compare_sizes(const struct result *a, const struct result *b)
{
    return compare_grids(a->width, a->height, b->width, b->height);
}

size_t end_of_size(const Summary *summary, size_t first)
{
    size_t end = first;
    while (end < summary->results->len &&
           compare_sizes(summary->results->pdata[first], summary->results->pdata[end]) == 0)
        end++;
    return end;
}

enum shape shape_of(const struct result *result)
{
    uint64_t narrow = MIN(result->width, result->height), wide = MAX(result->width, result->height);
    if (narrow == 1 && wide > 1)
        return result->width == 1 ? SHAPE_ONE_WIDE : SHAPE_ONE_HIGH;
    return wide > narrow * THINNEST_ASPECT ? SHAPE_THIN : SHAPE_COMPACT;
}

/* 0 for two entries of one result. */
static int compare_groups(const struct entry *a, const struct entry *b)
{
    int order =
        compare_grids(a->sample->width, a->sample->height, b->sample->width, b->sample->height);
    return order ? order : ORDER(a->series->index, b->series->index);
}

static int compare_entries(const void *first, const void *second)
{
    const struct entry *a = first, *b = second;
    int order = compare_groups(a, b);
    order = order ? order : compare_rounds(a->sample, b->sample);
    /* Of two samples in one round, the worse comes first and is the one that counts. */
    order = order ? order : ORDER(b->sample->status, a->sample->status);
    return order ? order : ORDER(a->sample, b->sample);
}

static void take_medians(struct result *result)
{
    g_autofree double *values = g_new(double, result->rounds.count);
    for (enum measure measure = 0; measure < MEASURES; measure++) {
        size_t count = 0;
        for (size_t i = 0; i < result->rounds.count; i++) {
            values[count] = result->rounds.samples[i]->measures[measure];
            if (!isnan(values[count]))
                count++;
        }
        sort_values(values, count);
        result->medians[measure] = quantile(values, count, 0.5);
        if (measure == WALL_NS) {
            result->fastest = quantile(values, count, 0);
            result->lower_quartile = quantile(values, count, 0.25);
            result->upper_quartile = quantile(values, count, 0.75);
            result->slowest = quantile(values, count, 1);
        }
    }
}

/* `order` has room for the samples of these entries. */
static void add_result(Summary *summary, const struct entry *entries, size_t count,
                       const struct sample **order)
{
    struct result *result = g_new(struct result, 1);
    *result = (struct result){.series = entries->series,
                              .width = entries->sample->width,
                              .height = entries->sample->height,
                              .status = SAMPLE_SKIPPED,
                              .rounds.samples = order,
                              .ratio = {NAN, NAN, NAN}};
    for (size_t i = 0; i < count; i++) {
        const struct sample *sample = entries[i].sample;
        result->status = MAX(result->status, sample->status);
        if (i > 0 && compare_rounds(sample, entries[i - 1].sample) == 0)
            summary->repeated++;
        else if (sample->status == SAMPLE_OK)
            order[result->rounds.count++] = sample;
        else
            result->failures += sample->status != SAMPLE_SKIPPED;
    }
    take_medians(result);
    g_ptr_array_add(summary->results, result);
}

static void add_source(Summary *summary, const struct source *source)
{
    size_t count = source->samples->len, first_result = summary->results->len;
    if (count == 0)
        return;
    g_autofree struct series **series_of = add_series(summary->series, source);
    g_autofree struct entry *entries = g_new(struct entry, count);
    for (size_t i = 0; i < count; i++)
        entries[i] =
            (struct entry){&g_array_index(source->samples, struct sample, i), series_of[i]};
    qsort(entries, count, sizeof *entries, compare_entries);
    const struct sample **order = g_new(const struct sample *, count);
    g_ptr_array_add(summary->orders, order);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_groups(&entries[first], &entries[end]) == 0)
            end++;
        add_result(summary, entries + first, end - first, order + first);
    }
    compare_with_baselines((struct result **)summary->results->pdata + first_result,
                           summary->results->len - first_result, source->baseline);
}

static int compare_listing(const void *first, const void *second)
{
    const struct result *a = *(struct result *const *)first, *b = *(struct result *const *)second;
    int order = compare_sizes(a, b);
    return order ? order : ORDER(a->series->index, b->series->index);
}

Summary *summarise(const struct source *sources, size_t count)
{
    Summary *summary = g_new0(Summary, 1);
    summary->series = g_ptr_array_new_with_free_func((GDestroyNotify)series_free);
    summary->results = g_ptr_array_new_with_free_func(g_free);
    summary->orders = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++)
        add_source(summary, &sources[i]);
    g_ptr_array_sort(summary->results, compare_listing);
    fit_growth(summary);
    return summary;
}

void summary_free(Summary *summary)
{
    g_ptr_array_unref(summary->series);
    g_ptr_array_unref(summary->results);
    g_ptr_array_unref(summary->orders);
    g_free(summary);
}
