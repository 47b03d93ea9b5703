/* The columns of samples.csv: how each part of a sample is spelt, and read back. */
#ifndef BENCH_RESULTS_COLUMNS_H
#define BENCH_RESULTS_COLUMNS_H

#include "results/sample.h"

#include <glib.h>

enum { DIGEST_DIGITS = 16 };

/* The digest is last because it is written in full: a row cut short never gives a wrong value. */
enum column {
    COLUMN_GENERATOR,
    COLUMN_WIDTH,
    COLUMN_HEIGHT,
    COLUMN_SEED,
    COLUMN_REP,
    COLUMN_BATCH,
    COLUMN_THREADS,
    COLUMN_BUILD,
    COLUMN_STATUS,
    COLUMN_FIRST_MEASURE,
    COLUMN_DIGEST = COLUMN_FIRST_MEASURE + MEASURES,
    COLUMNS,
};

const char *column_name(enum column column);

/* Whether a file without this column is of no use. */
bool column_is_required(enum column column);

/* "this" or "against". */
const char *build_name(bool other_build);

/* Each appends one line. */
void append_sample_header(GString *text);
void append_sample_row(GString *text, const struct sample *sample);

/* Stores `field` in its place in `sample`. Returns what is wrong with it, or NULL. */
const char *parse_column(enum column column, const char *field, bool decimal_comma,
                         struct sample *sample);

#endif
