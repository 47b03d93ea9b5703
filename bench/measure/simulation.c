#include "measure/simulation.h"
#include "measure/topology.h"
#include "results/failure.h"

#include <inttypes.h>
#include <math.h>

enum {
    COMMON_WAYS = 8,
    COMMON_LINE_BYTES = 64,
    COMMON_FIRST_BYTES = 32 << 10,
    COMMON_LAST_BYTES = 8 << 20,
    DEEPEST_LEVEL = 5,
};

struct cache nearest_cache(uint64_t bytes, int ways, unsigned line_bytes)
{
    struct cache cache = {.sets = 1, .line_bytes = line_bytes ? line_bytes : COMMON_LINE_BYTES};
    uint64_t lines = bytes / cache.line_bytes;
    while (2 * cache.sets * (ways > 0 ? (unsigned)ways : COMMON_WAYS) <= lines)
        cache.sets *= 2;
    cache.ways = (lines + cache.sets / 2) / cache.sets;
    return cache;
}

struct cache_model machine_caches(void)
{
    struct cache_model model = {nearest_cache(COMMON_FIRST_BYTES, 0, 0),
                                nearest_cache(COMMON_LAST_BYTES, 0, 0)};
    for (unsigned level = 1; level <= DEEPEST_LEVEL; level++) {
        const struct hwloc_cache_attr_s *real = data_cache(level);
        if (real)
            *(level == 1 ? &model.first : &model.last) =
                nearest_cache(real->size, real->associativity, real->linesize);
    }
    return model;
}

/* Two lines of Callgrind's output: the events' names, and their counts in the same order. */
struct totals {
    GStrv names, counts;
};

static void take_line(const char *line, void *context)
{
    struct totals *totals = context;
    GStrv *words = g_str_has_prefix(line, "events: ")   ? &totals->names
                   : g_str_has_prefix(line, "totals: ") ? &totals->counts
                                                        : NULL;
    if (words) {
        g_strfreev(*words);
        *words = g_strsplit_set(line, " \n", -1);
    }
}

static double total_of(const struct totals *totals, const char *event)
{
    for (unsigned i = 0; totals->names && totals->counts && totals->names[i]; i++)
        if (strcmp(totals->names[i], event) == 0) /* zeros at the end of the line are left out */
            return i < g_strv_length(totals->counts) ? g_ascii_strtod(totals->counts[i], NULL) : 0;
    return NAN;
}

static char *cache_option(struct cache cache)
{
    return g_strdup_printf("%" PRIu64 ",%" PRIu64 ",%" PRIu64, cache_bytes(cache), cache.ways,
                           cache.line_bytes);
}

bool simulate_caches(const struct subject *subject, struct cache_model model,
                     struct event_counts *counts, GError **error)
{
    g_autofree char *first = cache_option(model.first);
    g_autofree char *last = cache_option(model.last);
    /* Counting from a mark to the exit also works for a generator that switches stacks. */
    g_autofree char *options = g_strdup_printf(
        "--tool=callgrind --zero-before=subject_begins --callgrind-out-file=/proc/self/fd/1 "
        "--dump-line=no --cache-sim=yes --branch-sim=yes --I1=%s --D1=%s --LL=%s",
        first, first, last);
    struct totals totals = {0};
    bool ran = valgrind_run(options, subject, take_line, &totals, error);
    counts->instructions = total_of(&totals, "Ir");
    counts->l1_misses = total_of(&totals, "D1mr") + total_of(&totals, "D1mw");
    counts->last_level_misses = total_of(&totals, "DLmr") + total_of(&totals, "DLmw");
    counts->branch_misses = total_of(&totals, "Bcm") + total_of(&totals, "Bim");
    g_strfreev(totals.names);
    g_strfreev(totals.counts);
    return ran && (counts->instructions > 0 ||
                   fail_with(error, "Valgrind gave no counts for %s", subject->spec));
}

/* A TLB is a cache whose lines are pages. */
bool simulate_tlb(const struct subject *subject, struct event_counts *counts, GError **error)
{
    struct cache tlb = {.sets = 1, .ways = TLB_ENTRIES, .line_bytes = TLB_PAGE_BYTES};
    struct event_counts of_pages;
    bool ran = simulate_caches(subject, (struct cache_model){tlb, tlb}, &of_pages, error);
    counts->tlb_misses = of_pages.l1_misses;
    return ran;
}
