/* Searching for the largest square maze that fits in a call stack. */
#ifndef BENCH_MEASURE_LIMIT_H
#define BENCH_MEASURE_LIMIT_H

#include "results/sample.h"

/* Makes a square maze with seed number `index` of those tried. */
typedef struct sample square_sampler(uint32_t side, unsigned index, void *context);

/* Depth varies from maze to maze, so the limit is a band of sides. Every run at or below the first
 * finished, and every run at or above the second overflowed. */
struct limit {
    enum sample_status status; /* SAMPLE_OK, or what ended the search with no answer */
    uint32_t last_side;        /* of the last run */
    uint32_t all_finish;       /* every seed finishes; 0 if not even one cell fits */
    uint32_t none_finishes;    /* every seed overflows */
    double max_depth;          /* of the deepest run that finished; NaN if none did */
    double frame_bytes;        /* that run's stack, for each level of its depth */
};

/* `guess` is the first side to try, from 1. A good one saves runs. */
struct limit find_limit(uint32_t guess, unsigned seeds, square_sampler *take, void *context);

#endif
