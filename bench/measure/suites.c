#include "measure/suites.h"
#include "measure/catalogue.h"
#include "measure/memory.h"
#include "measure/sampler.h"

#include <math.h>

const struct suite suites[] = {
    {.name = "default",
     .summary = "recursion against an explicit stack, in about a minute",
     .generators = "iterative,recursive,recursive:stack-size=8M,bitpacked,bsp",
     .sizes = "64..4096"},
    {.name = "recursion",
     .summary = "the call stack against each explicit stack, on squares and one-wide grids",
     .generators = "iterative,recursive,recursive:stack-size=8M,iterative:stack=forks,"
                   "iterative:stack=moves,iterative:stack=none",
     .sizes = "64..8192,1x4096,1x65536,1x1048576,1x16777216",
     .reps = "7"},
    {.name = "layouts",
     .summary = "one walk on each memory layout, from within the L1 cache to far past the last",
     .generators = "iterative:layout=byte,iterative:layout=nodes,iterative:layout=struct,"
                   "iterative:layout=bits,iterative:layout=blocked,iterative:layout=morton",
     .sizes = "32..8192",
     .reps = "7"},
    {.name = "huge",
     .summary = "the backtrackers on up to 4.9 billion cells",
     .generators = "iterative,recursive,bitpacked",
     .sizes = "4096..32768,70000",
     .reps = "1",
     .to_the_limit = true},
    {.name = "algorithms",
     .summary = "every generator: speed, memory and texture",
     .generators = "iterative,all",
     .sizes = "64..2048",
     .budget = "120",
     .timeout = "30"},
    {.name = "peers",
     .summary = "igraph's and libtcod's generators beside ours; needs 'make peers'",
     .generators = "wilson,aldous-broder,kruskal,bsp",
     .sizes = "64..512",
     .timeout = "30",
     .with_peers = true},
    {0},
};

/* Of the machine's memory; the rest is for the system, and for estimates that are low. */
static const double SUITE_SHARE = 0.6;

static const struct grid_size PILOT_SIZE = {512, 512};
static const double PILOT_TIMEOUT = 2, SECONDS_PER_WORKER = 0.005;

static bool fits(const Plan *plan, const char *spec, struct grid_size size, double share)
{
    struct maze_request request = {.width = size.width, .height = size.height};
    (void)maze_parse_spec(spec, extra_generators(), &request.spec, NULL);
    uint64_t needed = maze_estimate_memory(&request), limit = plan->conditions.memory_limit;
    return (double)needed <= (double)memory_capacity() * share && (!limit || needed <= limit);
}

unsigned fit_sizes_to_memory(Plan *plan, bool to_the_limit)
{
    unsigned before = plan->sizes->len, generators = g_strv_length(plan->specs);
    for (unsigned i = before; --i > 0;) {
        unsigned fitting = 0;
        for (char **spec = plan->specs; *spec; spec++)
            fitting +=
                fits(plan, *spec, g_array_index(plan->sizes, struct grid_size, i), SUITE_SHARE);
        if (fitting < (to_the_limit ? 1 : generators))
            g_array_remove_index(plan->sizes, i);
    }
    return before - plan->sizes->len;
}

/* To generate and verify. One that fails is taken to fail quickly everywhere. */
static double pilot_seconds_per_cell(const Plan *plan, struct entrant entrant)
{
    struct grid_size largest = g_array_index(plan->sizes, struct grid_size, plan->sizes->len - 1);
    struct grid_size size = cells_in(largest) < cells_in(PILOT_SIZE) ? largest : PILOT_SIZE;
    struct order order = plan_order(plan, entrant, size, 0);
    order.batch = 1;
    order.conditions.timeout = PILOT_TIMEOUT;
    struct taken pilot;
    if (!take_sample(&order, NULL, &pilot, NULL))
        return 0;
    const double *measures = pilot.sample.measures;
    double seconds = pilot.sample.status == SAMPLE_TIMEOUT
                         ? PILOT_TIMEOUT
                         : fmax(measures[WALL_NS] + measures[VERIFY_NS], 0) / 1e9;
    return seconds / (double)cells_in(size);
}

static double seconds_per_round(const Plan *plan, struct entrant entrant)
{
    double per_cell = pilot_seconds_per_cell(plan, entrant), seconds = 0;
    double timeout = plan->conditions.timeout > 0 ? plan->conditions.timeout : INFINITY;
    for (size_t i = 0; i < plan->sizes->len; i++) {
        struct grid_size size = g_array_index(plan->sizes, struct grid_size, i);
        seconds += SECONDS_PER_WORKER;
        if (fits(plan, entrant.spec, size, 1))
            seconds += fmin(per_cell * (double)cells_in(size), timeout) * batch_for(size);
    }
    return seconds;
}

double estimate_duration(const Plan *plan)
{
    double round = 0;
    for (size_t i = 0; i < plan_entrant_count(plan); i++)
        round += seconds_per_round(plan, plan_entrant(plan, i));
    return plan->reps ? round * plan_rounds(plan) : fmax(round, plan->budget);
}
