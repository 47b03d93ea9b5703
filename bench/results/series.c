#include "results/series.h"

#include "results/statistics.h"

#include <string.h>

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

/* Until the series are in order, `index` is the place of their generator. */
static int compare_series(const void *first, const void *second)
{
    const struct series *a = *(struct series *const *)first, *b = *(struct series *const *)second;
    if (a->index != b->index)
        return ORDER(a->index, b->index);
    return a->threads != b->threads ? ORDER(a->threads, b->threads)
                                    : b->other_build - a->other_build;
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

/* Returns the distinct series, and points `series_of[i]` at that of sample i. */
static GPtrArray *find_series(const struct source *source, struct series **series_of)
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
        series_of[i] = series;
    }
    return found;
}

struct series **add_series(GPtrArray *all, const struct source *source)
{
    struct series **series_of = g_new(struct series *, source->samples->len);
    g_autoptr(GPtrArray) found = find_series(source, series_of);
    g_ptr_array_sort(found, compare_series);
    for (size_t i = 0; i < found->len; i++) {
        struct series *series = found->pdata[i];
        series->index = all->len;
        series->label = make_label(series);
        g_ptr_array_add(all, series);
    }
    return series_of;
}

void series_free(struct series *series)
{
    g_free(series->label);
    g_free(series);
}
