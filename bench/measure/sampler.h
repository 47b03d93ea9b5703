/* Taking one sample, in a fresh worker process that is pinned, watched, and dies with its driver.
 * Whatever the generator does becomes the sample's status. */
#ifndef BENCH_MEASURE_SAMPLER_H
#define BENCH_MEASURE_SAMPLER_H

#include "measure/channel.h"
#include "measure/order.h"

/* How to start the worker. All zero, or a NULL pointer to one, starts this program. */
struct launch {
    const char *program;       /* another mazebench */
    const char *const *prefix; /* a command to run it under, ended by NULL: {"valgrind", NULL} */
    /* Optional. Called a few times a second; returning false gives the sample up. */
    bool (*keep_waiting)(void *context, enum stage stage, double share);
    void *context;
};

struct taken {
    struct sample sample; /* its `generator` is the order's `spec` */
    char cause[512];      /* why the status is not `ok`, in one line */
};

/* A sample that says what `order` asks for, and is `skipped`. */
struct sample sample_for(const struct order *order);

/* Fails only if there is no sample: the worker could not start, or was given up. */
bool take_sample(const struct order *order, const struct launch *launch, struct taken *taken,
                 GError **error);

#endif
