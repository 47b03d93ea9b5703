/* Results folders, read and summarised: what every report is made from. */
#ifndef BENCH_RESULTS_STUDY_H
#define BENCH_RESULTS_STUDY_H

#include "results/record.h"
#include "results/summary.h"

/* One folder, or those shards of a run whose times may be pooled. */
struct run {
    char *folder; /* of the first shard */
    char *name;   /* short, and unlike the other runs' */
    json_t *record;
    GArray *samples;
    GArray *shards; /* their numbers, as json_int_t; empty if it is not sharded */
};

typedef struct study {
    GPtrArray *runs;
    GPtrArray *notes; /* what a reader must know before trusting the figures, a line each */
    Summary *summary;
} Study;

/* Each of `paths`, ended by NULL, is a results folder, a folder of shards, or a CSV file of
 * samples. `baseline` is a spec, or NULL for the one that each run recorded. Fails if a file
 * cannot be read, if there are no samples, or if no run has that baseline. */
Study *study_load(const char *const *paths, const char *baseline, GError **error);

void study_free(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_free)

void study_note(Study *study, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
