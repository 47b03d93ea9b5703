/* Numbers in CSV: as they are written, and as a spreadsheet may give them back. */
#ifndef BENCH_RESULTS_NUMBERS_H
#define BENCH_RESULTS_NUMBERS_H

#include <glib.h>
#include <stdbool.h>

/* Appends `value` with up to `decimals` decimals, or "NaN" if it is not finite. */
void append_number(GString *text, double value, int decimals);

/* Reads `text` as a number, which is NaN if the text says that there is none. With
 * `decimal_comma`, the decimal mark may be a comma. Returns what is wrong with it, or NULL. */
const char *parse_number(const char *text, bool decimal_comma, double *value);

#endif
