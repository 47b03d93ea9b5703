/* The progress of one long call into libmaze, as a line on a terminal. Nothing shows during the
 * first half second, or if standard error is not a terminal. */
#ifndef BENCH_CLI_METER_H
#define BENCH_CLI_METER_H

#include <maze/env.h>

struct meter {
    const char *stage;
    int64_t started, due; /* in microseconds */
    int shown_width;
};

/* Returns what to put in the call's `maze_env`. `stage` is a word such as "generating". */
struct maze_progress start_meter(struct meter *meter, const char *stage);

/* Erases the line. */
void stop_meter(struct meter *meter);

#endif
