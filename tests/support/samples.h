/* Samples and results folders with known contents, made without timing anything. */
#ifndef TESTS_SUPPORT_SAMPLES_H
#define TESTS_SUPPORT_SAMPLES_H

#include "results/sample.h"
#include "support/test.h"

GArray *new_samples(void);

/* Adds an `ok` sample of a square, with every measure but the counters set. The pointer is good
 * until the next one is added. */
struct sample *add_sample(GArray *samples, const char *generator, uint32_t side, uint32_t rep,
                          double wall_ns);

/* Adds rounds from 0 whose times wander up to 0.5% above `wall_ns`. */
void add_rounds(GArray *samples, const char *generator, uint32_t side, uint32_t rounds,
                double wall_ns);

void add_failure(GArray *samples, const char *generator, uint32_t side, uint32_t rep,
                 enum sample_status status);

/* Makes a results folder, and takes the samples. `record` is JSON with ' for ". */
void store_results(const char *folder, const char *record, GArray *samples);

#endif
