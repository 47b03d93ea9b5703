/* Many runs of Valgrind. They do not depend on timing, so as many go at once as there are cores and
 * memory for. Real runs of the same mazes say what they will cost. */
#ifndef BENCH_CLI_WORKLOAD_H
#define BENCH_CLI_WORKLOAD_H

#include "results/sample.h"

#include <glib.h>

struct workload {
    enum { VALGRIND_SIMULATES, VALGRIND_TRACES } kind;
    double seconds;    /* of all runs, one after another */
    double most_bytes; /* of one run */
};

/* Adds the cost of the maze that `real` measured. */
void foresee_run(struct workload *workload, const struct sample *real);

typedef bool workload_task(void *context, unsigned index, GError **error);

/* Runs `task` for each index below `count`, on threads, and shows progress. A task that fails gets
 * a note and stops no other. Returns whether all succeeded. */
bool run_workload(const struct workload *workload, unsigned count, workload_task *task,
                  void *context);

#endif
