/* samples.csv while a run writes it: one writer at a time, and whole rows only. */
#ifndef BENCH_RESULTS_JOURNAL_H
#define BENCH_RESULTS_JOURNAL_H

#include "results/sample.h"

#include <glib.h>

struct journal;

/* Opens or creates samples.csv in `folder`, which must exist, and locks it until `journal_close`
 * or the end of the process. Reads the rows that are there, and cuts off a torn last one. Fails if
 * another run holds the lock, or if another program has rearranged the file. */
struct journal *journal_open(const char *folder, GError **error);

/* Every `struct sample` in the file, in order, with those appended since it was opened. */
const GArray *journal_samples(const struct journal *journal);

/* Writes one row. If that fails, as on a full disk, the file is left as it was. */
bool journal_append(struct journal *journal, const struct sample *sample, GError **error);

/* Accepts NULL. */
void journal_close(struct journal *journal);

#endif
