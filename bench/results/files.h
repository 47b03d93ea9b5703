/* Files that are made from the samples, and can be made again. */
#ifndef BENCH_RESULTS_FILES_H
#define BENCH_RESULTS_FILES_H

#include <glib.h>
#include <stdbool.h>

/* Puts `text` at `path` whole or not at all, without waiting for the disk. */
bool replace_file(const char *path, const char *text, GError **error);

#endif
