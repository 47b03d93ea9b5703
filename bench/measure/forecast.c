#include "measure/forecast.h"
#include "measure/catalogue.h"
#include "measure/memory.h"

#include <math.h>

/* Of the machine's memory; the rest is for the system, and for estimates that are low. */
static const double SUITE_SHARE = 0.6;

static const struct grid_size LARGEST_PILOT = {1024, 1024};
static const double PILOT_TIMEOUT = 2;

static bool fits(const struct plan *plan, const char *spec, struct grid_size size, double share)
{
    struct maze_request request = {.width = size.width, .height = size.height};
    (void)maze_parse_spec(spec, extra_generators(), &request.spec, NULL);
    uint64_t needed = maze_estimate_memory(&request), limit = plan->conditions.memory_limit;
    return (double)needed <= (double)memory_capacity() * share && (!limit || needed <= limit);
}

unsigned fit_sizes_to_memory(struct plan *plan, bool to_the_limit)
{
    unsigned before = plan->sizes->len, generators = g_strv_length(plan->specs);
    for (unsigned i = before; --i > 0;) {
        unsigned fitting = 0;
        for (char **spec = plan->specs; *spec; spec++)
            fitting += fits(plan, *spec, plan_size(plan, i), SUITE_SHARE);
        if (fitting < (to_the_limit ? 1 : generators))
            g_array_remove_index(plan->sizes, i);
    }
    return before - plan->sizes->len;
}

static double time_limit(const struct plan *plan)
{
    return plan->conditions.timeout > 0 ? plan->conditions.timeout : INFINITY;
}

/* In seconds. */
struct pace {
    double per_sample, per_cell;
};

/* One that fails, but not by a timeout, is taken to fail as quickly at every size. */
static struct pace run_pilot(const struct plan *plan, struct entrant entrant,
                             const struct launch *launch)
{
    struct grid_size largest = plan_size(plan, plan->sizes->len - 1);
    struct order order = plan_order(
        plan, entrant, cells_in(largest) < cells_in(LARGEST_PILOT) ? largest : LARGEST_PILOT, 0);
    order.conditions.timeout = fmin(time_limit(plan), PILOT_TIMEOUT);
    struct taken pilot;
    if (!take_sample(&order, launch, &pilot, NULL))
        return (struct pace){NAN, NAN};

    const double *measures = pilot.sample.measures;
    double elapsed = measures[ELAPSED_NS] / 1e9, cells = (double)cells_in(order.size);
    if (pilot.sample.status == SAMPLE_TIMEOUT)
        return (struct pace){0, elapsed / cells};
    double per_maze = fmax(measures[WALL_NS] + measures[VERIFY_NS], 0) / 1e9;
    return (struct pace){elapsed - per_maze * order.batch, per_maze / cells};
}

static double seconds_per_round(const struct plan *plan, struct entrant entrant, struct pace pace)
{
    double seconds = 0;
    for (size_t i = 0; i < plan->sizes->len; i++) {
        struct grid_size size = plan_size(plan, i);
        double per_maze = pace.per_cell * (double)cells_in(size);
        seconds += pace.per_sample;
        if (fits(plan, entrant.spec, size, 1))
            seconds += per_maze < time_limit(plan) ? per_maze * batch_for(size) : time_limit(plan);
    }
    return seconds;
}

double estimate_duration(const struct plan *plan, const struct launch *launch)
{
    double round = 0;
    for (size_t i = 0; i < plan_entrant_count(plan); i++) {
        struct entrant entrant = plan_entrant(plan, i);
        round += seconds_per_round(plan, entrant, run_pilot(plan, entrant, launch));
        if (isnan(round))
            return NAN;
    }
    return plan->reps ? round * plan_rounds(plan) : CLAMP(plan->budget, round, round * MOST_ROUNDS);
}
