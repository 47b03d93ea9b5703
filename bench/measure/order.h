/* What a worker is asked to measure. It travels as JSON, so that another build can read it. */
#ifndef BENCH_MEASURE_ORDER_H
#define BENCH_MEASURE_ORDER_H

#include "measure/size.h"
#include "results/record.h"

#include <maze/env.h>

/* What is the same for every sample of a run. All zero is a good default. */
struct conditions {
    double timeout;        /* on one generation, in seconds; 0 for none */
    uint64_t memory_limit; /* on growth during one generation; 0 for all that is available */
    enum maze_simd simd_cap;
    bool small_pages;
};

struct order {
    const char *spec;
    const char *plugin; /* the file that holds the generator, or NULL */
    struct grid_size size;
    uint64_t seed;    /* of the first maze */
    uint32_t batch;   /* mazes to time, on successive seeds; 0 only checks the spec */
    unsigned threads; /* at least 1 */
    struct conditions conditions;
};

/* Free the text with g_free. */
char *encode_order(const struct order *order);

/* Returns what the order's strings point into, or NULL if `text` is no order. */
json_t *decode_order(const char *text, struct order *order);

#endif
