/* The things that the sweep times, each as a call into libmaze and as a command. */
#ifndef BENCH_SWEEP_TASK_H
#define BENCH_SWEEP_TASK_H

#include "measure/size.h"

#include <glib.h>
#include <maze/write.h>

/* What a call works on. */
struct workpiece {
    const struct task *task;
    struct grid_size size;
    struct maze_env env;
    const struct maze *maze; /* from the task's spec, if it `needs_maze` */
    uint64_t seed;           /* another for each call */
};

struct task {
    char *name;
    char *spec;
    struct maze_picture picture;
    bool needs_maze;

    /* NULL if only the command does this job. */
    enum maze_status (*call)(const struct workpiece *piece, struct maze_error *error);

    /* Arguments for mazebench, split at spaces, in which SIZE stands for the size. They run in a
     * folder of the task's own. `setup` makes the input, untimed, and is optional. */
    char *setup, *command;
    unsigned rounds; /* if not 0, the command does the job this many times */
};

/* All of them, from the registries, as an array of `struct task`. */
GArray *list_tasks(void);

#endif
