/* A sweep's timings, and the tables that show them. */
#ifndef BENCH_SWEEP_TABLES_H
#define BENCH_SWEEP_TABLES_H

#include "report/table.h"
#include "sweep/stopwatch.h"

struct sweep {
    const char *sizes_text, *pattern;
    enum table_style style;
    struct stopwatch stopwatch;
    GArray *tasks, *sizes;
    struct task_timings *timings; /* for each task, at each size */
};

static inline const struct task *task_at(const struct sweep *sweep, size_t index)
{
    return &g_array_index(sweep->tasks, struct task, index);
}

static inline struct grid_size size_at(const struct sweep *sweep, size_t index)
{
    return g_array_index(sweep->sizes, struct grid_size, index);
}

static inline struct task_timings *timings_at(const struct sweep *sweep, size_t task, size_t size)
{
    return &sweep->timings[task * sweep->sizes->len + size];
}

static inline struct short_text size_name(const struct sweep *sweep, size_t index)
{
    return human_size(size_at(sweep, index).width, size_at(sweep, index).height);
}

/* A row for each task and a column for each size: of the calls, or else of the commands. */
void print_timings(const struct sweep *sweep, const char *title, bool calls);

/* The calls that cost most above what the same task does at its best size. */
void print_gaps(const struct sweep *sweep);

#endif
