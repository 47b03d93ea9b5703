/* Clocks, in nanoseconds. */
#ifndef BENCH_MEASURE_CLOCK_H
#define BENCH_MEASURE_CLOCK_H

#include <stdint.h>
#include <time.h>

static inline int64_t clock_ns(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

struct times {
    int64_t wall, cpu;
};

/* The processor clock takes a system call to read, so the wall clock is read inside it. */
static inline struct times stopwatch_start(void)
{
    int64_t cpu = clock_ns(CLOCK_PROCESS_CPUTIME_ID);
    return (struct times){clock_ns(CLOCK_MONOTONIC), cpu};
}

static inline struct times stopwatch_stop(struct times start)
{
    int64_t wall = clock_ns(CLOCK_MONOTONIC) - start.wall;
    return (struct times){wall, clock_ns(CLOCK_PROCESS_CPUTIME_ID) - start.cpu};
}

#endif
