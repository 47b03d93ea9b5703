/* What a run is to measure. */
#ifndef BENCH_MEASURE_PLAN_H
#define BENCH_MEASURE_PLAN_H

#include "measure/order.h"

typedef struct plan {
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
} Plan;

void plan_clear(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

/* One of those who take a turn in each round. */
struct entrant {
    const char *spec;
    unsigned threads;
    bool other_build;
};

size_t plan_entrant_count(const Plan *plan);
struct entrant plan_entrant(const Plan *plan, size_t index);

/* The most threads that any entrant has. */
unsigned plan_most_threads(const Plan *plan);

/* The rounds that fall to this shard, or 0 if their number is not fixed. */
uint32_t plan_rounds(const Plan *plan);

/* The `rep` of this shard's round number `round`. */
uint32_t plan_rep(const Plan *plan, uint32_t round);

/* Within one `rep`, every entrant gets the same seeds, and no other `rep` gets them. */
struct order plan_order(const Plan *plan, struct entrant entrant, struct grid_size size,
                        uint32_t rep);

/* How many mazes of this size one sample times. */
uint32_t batch_for(struct grid_size size);

/* The "plan" of run.json: all that must stay the same for a run to resume. */
json_t *plan_to_json(const Plan *plan);

#endif
