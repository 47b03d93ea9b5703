/* What a run is to measure. */
#ifndef BENCH_MEASURE_PLAN_H
#define BENCH_MEASURE_PLAN_H

#include "measure/order.h"

/* Without --reps. More would not narrow an interval by much. */
enum { MOST_ROUNDS = 500 };

struct plan {
    char **specs;
    const char *baseline; /* one of them */
    GArray *sizes;        /* of struct grid_size, fewest cells first */
    GArray *threads;      /* of unsigned, rising */
    uint64_t seed;
    uint32_t reps; /* 0 to sample until the intervals are tight or the budget is spent */
    double budget; /* in seconds */
    struct conditions conditions;
    const char *against;    /* another mazebench to interleave with this one, or NULL */
    uint32_t shard, shards; /* 0 of 0 for a run that is not sharded */
};

void plan_clear(struct plan *plan);

static inline struct grid_size plan_size(const struct plan *plan, size_t index)
{
    return g_array_index(plan->sizes, struct grid_size, index);
}

/* One of those who take a turn in each round. */
struct entrant {
    const char *spec;
    unsigned threads;
    bool other_build;
};

size_t plan_entrant_count(const struct plan *plan);
struct entrant plan_entrant(const struct plan *plan, size_t index);

/* The most threads that any entrant has. */
unsigned plan_most_threads(const struct plan *plan);

/* The rounds that fall to this shard, or 0 if their number is not fixed. */
uint32_t plan_rounds(const struct plan *plan);

/* The `rep` of this shard's round number `round`. */
uint32_t plan_rep(const struct plan *plan, uint32_t round);

/* Within one `rep`, every entrant gets the same seeds, and no other `rep` gets them. */
struct order plan_order(const struct plan *plan, struct entrant entrant, struct grid_size size,
                        uint32_t rep);

/* How many mazes of this size one sample times. */
uint32_t batch_for(struct grid_size size);

/* The "plan" of run.json: all that must stay the same for a run to resume. */
json_t *plan_to_json(const struct plan *plan);

#endif
