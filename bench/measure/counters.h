/* Hardware counters, through perf events. They count user space, in the calling thread and in
 * those that it starts later. Many machines have none, or forbid them. */
#ifndef BENCH_MEASURE_COUNTERS_H
#define BENCH_MEASURE_COUNTERS_H

#include "results/sample.h"

#include <stddef.h>

struct event {
    enum measure measure; /* where its count goes */
    uint32_t type;        /* this and the next: as perf_event_open takes them */
    uint64_t config;
};

enum { MAX_EVENTS = 5 };

struct counters {
    const struct event *events;
    int descriptors[MAX_EVENTS]; /* -1 for an event that cannot be counted */
};

extern const struct event hardware_events[MAX_EVENTS];

/* The counters start off, and run only between `counters_start` and `counters_stop`. */
struct counters counters_open(const struct event events[MAX_EVENTS]);
void counters_start(const struct counters *counters);
void counters_stop(const struct counters *counters);

/* Stores each count over `mazes` in `measures`, or NaN if it was not counted, and closes it. */
void counters_finish(const struct counters *counters, uint32_t mazes, double measures[MEASURES]);

#endif
