#include "cli/workload.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "measure/memory.h"
#include "measure/topology.h"

#include <math.h>

/* For one maze, roughly. */
static const struct {
    const char *stage;
    double start_seconds, slowdown, start_bytes, memory_factor;
} costs[] = {
    [VALGRIND_SIMULATES] = {"simulating", 1, 300, 256 << 20, 4},
    [VALGRIND_TRACES] = {"tracing", 4, 5000, 1 << 30, 4},
};

enum { SECONDS_WORTH_A_NOTE = 5 };

void foresee_run(struct workload *workload, const struct sample *real)
{
    const double *measures = real->measures;
    double bytes = measures[HEAP_PEAK_BYTES] + measures[STACK_PEAK_BYTES];
    workload->seconds += costs[workload->kind].start_seconds +
                         costs[workload->kind].slowdown * measures[CPU_NS] / 1e9;
    workload->most_bytes =
        fmax(workload->most_bytes,
             costs[workload->kind].start_bytes + costs[workload->kind].memory_factor * bytes);
}

bool run_workload(const struct workload *workload, unsigned count, workload_task *task,
                  void *context)
{
    const char *stage = costs[workload->kind].stage;
    double fitting = (double)available_memory() / fmax(workload->most_bytes, 1);
    int at_once = (int)fmax(1, fmin(fitting, MIN(count, usable_cores())));
    if (workload->seconds / at_once > SECONDS_WORTH_A_NOTE)
        note("%s will take about %.0f s", stage, workload->seconds / at_once);

    struct meter meter;
    struct maze_progress progress = start_meter(&meter, stage);
    unsigned done = 0;
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
#pragma omp parallel for schedule(dynamic) num_threads(at_once)
    for (unsigned i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        bool succeeded = task(context, i, &error);
#pragma omp critical
        {
            done++;
            if (!succeeded && g_hash_table_add(said, g_strdup(error->message)))
                note("%s", error->message);
            if (progress.report)
                progress.report(progress.context, (double)done / count);
        }
    }
    stop_meter(&meter);
    return g_hash_table_size(said) == 0;
}
