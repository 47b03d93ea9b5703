#include "results/summary.h"

#include "results/growth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { THINNEST_ASPECT = 16 };

/* A sample with its series, for sorting. */
struct entry {
    const struct sample *sample;
    struct series *series;
};

static void free_series(void *series)
{
    g_free(((struct series *)series)->label);
    g_free(series);
}

static guint hash_series(const void *key)
{
    const struct series *series = key;
    return g_str_hash(series->generator) + series->threads * 2 + series->other_build;
}

static gboolean equal_series(const void *first, const void *second)
{
    const struct series *a = first, *b = second;
    return a->threads == b->threads && a->other_build == b->other_build &&
           strcmp(a->generator, b->generator) == 0;
}

/* The place of a generator among those seen so far, which it joins if it is new. */
static size_t place_of(GHashTable *places, const char *generator)
{
    if (!g_hash_table_contains(places, generator))
        g_hash_table_insert(places, (char *)generator,
                            g_memdup2(&(size_t){g_hash_table_size(places)}, sizeof(size_t)));
    return *(size_t *)g_hash_table_lookup(places, generator);
}

static int compare_series(const void *first, const void *second)
{
    const struct series *a = *(struct series *const *)first, *b = *(struct series *const *)second;
    if (a->index != b->index)
        return ORDER(a->index, b->index);
    return a->threads != b->threads ? ORDER(a->threads, b->threads)
                                    : b->other_build - a->other_build;
}

/* Returns the series of a source in order, and gives each entry its sample and series. */
static GPtrArray *find_series(const struct source *source, struct entry *entries)
{
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (const char *const *each = source->generators; each && *each; each++)
        place_of(places, *each);

    GPtrArray *found = g_ptr_array_new();
    g_autoptr(GHashTable) known = g_hash_table_new(hash_series, equal_series);
    for (size_t i = 0; i < source->samples->len; i++) {
        const struct sample *sample = &g_array_index(source->samples, struct sample, i);
        struct series key = {.source = source->name,
                             .generator = sample->generator,
                             .other_build = sample->other_build,
                             .threads = sample->threads};
        struct series *series = g_hash_table_lookup(known, &key);
        if (!series) {
            key.index = place_of(places, key.generator);
            series = g_memdup2(&key, sizeof key);
            g_hash_table_add(known, series);
            g_ptr_array_add(found, series);
        }
        entries[i] = (struct entry){sample, series};
    }
    g_ptr_array_sort(found, compare_series);
    return found;
}

static char *make_label(const struct series *series)
{
    GString *label = g_string_new(series->generator);
    if (series->threads > 1)
        g_string_append_printf(label, " (%u threads)", series->threads);
    if (series->other_build)
        g_string_append(label, " (other build)");
    if (series->source)
        g_string_append_printf(label, " in %s", series->source);
    return g_string_free(label, false);
}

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

/* A failure leaves out the very rounds that were slowest or wrong, so it rules out a ratio. */
static void set_baseline(struct result *result, const struct result *baseline)
{
    result->baseline = baseline;
    if (!baseline || result->status != SAMPLE_OK || baseline->status != SAMPLE_OK)
        return;
    result->ratio = result == baseline ? (struct interval){1, 1, 1}
                                       : paired_ratio(result->rounds, baseline->rounds);
    result->verdict = judge(result->ratio);
}

/* `results` are those of one size. */
static void compare_with_baseline(struct result **results, size_t count,
                                  const struct series *baseline)
{
    const struct result *found = NULL;
    for (size_t i = 0; i < count; i++)
        if (results[i]->series == baseline)
            found = results[i];
    for (size_t i = 0; i < count; i++)
        set_baseline(results[i], found);
}

/* Each generator of the other build is listed just before its twin of this one. */
static void compare_with_other_build(struct result **results, size_t count)
{
    const struct result *other = NULL;
    for (size_t i = 0; i < count; i++) {
        struct series twin = *results[i]->series;
        other = twin.other_build ? results[i] : other;
        twin.other_build = true;
        set_baseline(results[i], other && equal_series(other->series, &twin) ? other : NULL);
    }
}

/* A generator's thread counts are listed together, from the fewest up. */
static void link_thread_counts(struct result **results, size_t count)
{
    struct result *fewest_by_build[2] = {NULL, NULL};
    for (size_t i = 0; i < count; i++) {
        struct result **fewest = &fewest_by_build[results[i]->series->other_build];
        if (*fewest && strcmp((*fewest)->series->generator, results[i]->series->generator) == 0)
            results[i]->fewest_threads = (*fewest)->fewest_threads = *fewest;
        else
            *fewest = results[i];
    }
}

static void compare_results(struct result **results, size_t count, const GPtrArray *all_series,
                            const char *baseline_spec)
{
    const struct series *baseline = NULL;
    bool two_builds = false;
    for (size_t i = 0; i < all_series->len; i++) {
        const struct series *series = all_series->pdata[i];
        two_builds |= series->other_build;
        if (!baseline && (!baseline_spec || strcmp(series->generator, baseline_spec) == 0))
            baseline = series;
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_sizes(results[first], results[end]) == 0)
            end++;
        link_thread_counts(results + first, end - first);
        if (two_builds)
            compare_with_other_build(results + first, end - first);
        else
            compare_with_baseline(results + first, end - first, baseline);
    }
}

static void add_source(Summary *summary, const struct source *source)
{
    size_t count = source->samples->len, first_result = summary->results->len;
    if (count == 0)
        return;
    g_autofree struct entry *entries = g_new(struct entry, count);
    g_autoptr(GPtrArray) found = find_series(source, entries);
    for (size_t i = 0; i < found->len; i++) {
        struct series *series = found->pdata[i];
        series->index = summary->series->len;
        series->label = make_label(series);
        g_ptr_array_add(summary->series, series);
    }

    qsort(entries, count, sizeof *entries, compare_entries);
    const struct sample **order = g_new(const struct sample *, count);
    g_ptr_array_add(summary->orders, order);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_groups(&entries[first], &entries[end]) == 0)
            end++;
        add_result(summary, entries + first, end - first, order + first);
    }
    compare_results((struct result **)summary->results->pdata + first_result,
                    summary->results->len - first_result, found, source->baseline);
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
    summary->series = g_ptr_array_new_with_free_func(free_series);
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
