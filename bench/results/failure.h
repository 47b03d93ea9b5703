/* How the code that reads, writes and draws results says what went wrong. */
#ifndef BENCH_RESULTS_FAILURE_H
#define BENCH_RESULTS_FAILURE_H

#include <glib.h>
#include <stdbool.h>

/* Sets `error` to a printf-style message, one line that names the cause, and returns false. */
bool fail_with(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Fails with "cannot ACTION PATH: " and the text for `errno`. */
bool fail_to(GError **error, const char *action, const char *path);

#endif
