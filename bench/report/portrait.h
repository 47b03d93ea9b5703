/* A small picture of a generator's maze, for the report. */
#ifndef BENCH_REPORT_PORTRAIT_H
#define BENCH_REPORT_PORTRAIT_H

#include <glib.h>

enum { PORTRAIT_SIDE = 48, PORTRAIT_SEED = 1 };

/* A PNG. NULL if this program does not know the spec, as when a plug-in is not loaded, or if the
 * generator fails. */
GBytes *portrait_of(const char *spec);

#endif
