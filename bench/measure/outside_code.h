/* The plug-ins and the other build, which each worker loads from their paths. A rebuild in mid-run
 * would put the times of two programs under one name. */
#ifndef BENCH_MEASURE_OUTSIDE_CODE_H
#define BENCH_MEASURE_OUTSIDE_CODE_H

#include <glib.h>
#include <stdbool.h>

/* Notes the state of each file. `against` may be NULL. */
GHashTable *outside_code_now(const char *against);

bool outside_code_unchanged(GHashTable *noted, GError **error);

#endif
