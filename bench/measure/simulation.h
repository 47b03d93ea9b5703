/* Cache, TLB and branch behaviour from Valgrind's simulation, which needs no hardware counters. */
#ifndef BENCH_MEASURE_SIMULATION_H
#define BENCH_MEASURE_SIMULATION_H

#include "measure/valgrind.h"

struct cache {
    uint64_t sets, ways, line_bytes;
};

/* Valgrind simulates two levels. */
struct cache_model {
    struct cache first, last;
};

/* hwloc does not describe the TLB, so the simulated one is a common first level. */
enum { TLB_ENTRIES = 64, TLB_PAGE_BYTES = 4096 };

/* Totals for one generation; NaN where not known. Misses are those of data, read or written. */
struct event_counts {
    double instructions, l1_misses, last_level_misses, tlb_misses, branch_misses;
};

static inline uint64_t cache_bytes(struct cache cache)
{
    return cache.sets * cache.ways * cache.line_bytes;
}

/* The nearest cache that Valgrind accepts, whose number of sets is a power of two. An unknown
 * number of `ways` or `line_bytes` is given as 0 or less. */
struct cache nearest_cache(uint64_t bytes, int ways, unsigned line_bytes);

/* The caches that hwloc reports, or common ones where it reports none. */
struct cache_model machine_caches(void);

/* Each takes one run of Valgrind. The first fills in all counts but `tlb_misses`. */
bool simulate_caches(const struct subject *subject, struct cache_model model,
                     struct event_counts *counts, GError **error);
bool simulate_tlb(const struct subject *subject, struct event_counts *counts, GError **error);

#endif
