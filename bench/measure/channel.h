/* A page that a worker shares with its driver. The worker writes and the driver reads, so keeping
 * the driver informed costs the timed region no system call, and outlives a crash. */
#ifndef BENCH_MEASURE_CHANNEL_H
#define BENCH_MEASURE_CHANNEL_H

#include "results/sample.h"

#include <glib.h>
#include <stdatomic.h>

/* Two builds can run each other's workers if this is equal. Raise it when `struct channel` or an
 * order changes; new columns need no change. */
enum { WORKER_PROTOCOL = 1 };

/* Where a worker finds the page. */
enum { CHANNEL_DESCRIPTOR = 3 };

enum stage { STAGE_STARTING, STAGE_GENERATING, STAGE_VERIFYING, STAGE_OVERFLOWED, STAGE_DONE };

struct channel {
    _Atomic enum stage stage;
    _Atomic double share; /* of the batch's work in this stage */
    /* Past either of these the driver kills the worker; 0 for no limit. */
    _Atomic int64_t deadline; /* as g_get_monotonic_time counts */
    _Atomic uint64_t resident_ceiling;
    char cause[512];   /* why the sample is not `ok` */
    char report[1400]; /* the header and one row of samples.csv */
};

/* Each returns NULL, with errno set, on failure. */
struct channel *channel_create(int *descriptor);
struct channel *channel_attach(int descriptor);

void channel_detach(struct channel *channel);

/* Stores the worker's sample, and moves to STAGE_DONE. */
void channel_put_sample(struct channel *channel, const struct sample *sample);

/* Copies the status, the measures and the digest into `sample`. False if they make no sense. */
bool channel_get_sample(const struct channel *channel, struct sample *sample);

#endif
