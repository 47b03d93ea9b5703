/* Reading samples.csv, also after a spreadsheet has saved it: columns are found by name, and the
 * separator, quotes, line ends, a byte order mark, title lines and empty rows make no difference.
 */
#ifndef BENCH_RESULTS_READER_H
#define BENCH_RESULTS_READER_H

#include "results/sample.h"

#include <glib.h>

#define SAMPLES_FILE "samples.csv"

/* Appends a `struct sample` to `samples` for each row of the file. A last row that was cut off as
 * it was written is left out, and sets `torn`. Fails with the line and the cause. */
bool read_samples(const char *path, GArray *samples, bool *torn, GError **error);

#endif
