/* Finding a run a folder, without ever overwriting results. */
#ifndef BENCH_MEASURE_FOLDER_H
#define BENCH_MEASURE_FOLDER_H

#include "results/journal.h"
#include "results/record.h"

/* Makes results/DATE-TIME-LABEL in the working directory, and returns its path. */
char *make_new_folder(const char *label, GError **error);

/* Makes `folder`, or a shard's folder inside it, if need be, and opens its journal. One that holds
 * the same plan, from the same build and a like machine, is resumed; one that holds other results
 * is refused. */
struct journal *open_run(const char *folder, json_t *record, GError **error);

#endif
