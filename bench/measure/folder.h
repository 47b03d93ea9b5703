/* Finding a run a folder, without ever overwriting results. */
#ifndef BENCH_MEASURE_FOLDER_H
#define BENCH_MEASURE_FOLDER_H

#include "results/journal.h"
#include "results/record.h"

/* Makes results/DATE-TIME-LABEL in the working directory, and returns its path. */
char *make_new_folder(const char *label, GError **error);

/* Where the run that `record` describes writes: `folder`, or its shard's folder inside that. */
char *own_folder(const char *folder, const json_t *record);

/* Makes the run's own folder if need be, and opens its journal. A folder that holds the same plan,
 * from the same build and a like machine, is resumed; one that holds other results is refused. */
struct journal *open_run(const char *folder, json_t *record, GError **error);

#endif
