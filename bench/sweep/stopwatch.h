/* Timing one task at one size, in processes of its own, so that none can stop the sweep. */
#ifndef BENCH_SWEEP_STOPWATCH_H
#define BENCH_SWEEP_STOPWATCH_H

#include "sweep/task.h"

struct timing {
    double nanoseconds;  /* the median of a few runs; NaN if there is none */
    const char *trouble; /* then a word or two that say why, or NULL if there is no such job */
};

struct stopwatch {
    char *program;        /* mazebench */
    unsigned timeout;     /* seconds for each timing */
    bool calls, commands; /* which of the two to time */
    struct maze *maze;    /* kept from one task to the next */
    const char *maze_spec;
};

struct task_timings {
    struct timing call, command;
};

/* The current folder must be empty, and is left so. */
struct task_timings time_task(struct stopwatch *stopwatch, const struct task *task,
                              struct grid_size size);

#endif
