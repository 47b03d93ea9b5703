/* One timed generation: a row of samples.csv. */
#ifndef BENCH_RESULTS_SAMPLE_H
#define BENCH_RESULTS_SAMPLE_H

#include <stdbool.h>
#include <stdint.h>

/* From best to worst: a summary shows the worst status among its samples. */
enum sample_status {
    SAMPLE_SKIPPED, /* a smaller size already hit a limit */
    SAMPLE_OK,
    SAMPLE_TIMEOUT,
    SAMPLE_OUT_OF_MEMORY,
    SAMPLE_STACK_OVERFLOW,
    SAMPLE_CRASHED,
    SAMPLE_INVALID,
    SAMPLE_STATUSES,
};

enum measure {
#define MEASURE(id, column, decimals) id,
#include "results/measures.def"
#undef MEASURE
    MEASURES,
};

struct sample {
    const char *generator; /* the spec as given; not owned, so it must outlive the sample */
    bool other_build;      /* taken by the program that --against names */
    uint32_t threads;      /* that the generator was given */
    uint32_t width, height;
    uint32_t rep;   /* the round, from 0 */
    uint32_t batch; /* mazes timed */
    uint64_t seed;
    enum sample_status status;
    bool has_digest;
    uint64_t digest;
    double measures[MEASURES]; /* NaN where not measured */
};

/* A skipped sample of one maze on one thread, with nothing measured. Start from this. */
struct sample blank_sample(void);

/* The words that samples.csv has for them. */
const char *status_name(enum sample_status status);
const char *measure_name(enum measure measure);

/* How many decimals it is written with. */
int measure_decimals(enum measure measure);

#endif
