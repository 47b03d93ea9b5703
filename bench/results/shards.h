/* Putting the shards of a run back together. */
#ifndef BENCH_RESULTS_SHARDS_H
#define BENCH_RESULTS_SHARDS_H

#include "results/study.h"

/* The paths of the samples.csv in `folder` and in each shard-I below it. Fails if there is none. */
GPtrArray *find_sample_files(const char *folder, GError **error);

/* Joins the study's runs that are shards of one plan and one build, from machines that are alike.
 * Notes the shards that are missing. */
void merge_shards(Study *study);

#endif
