/* Files that are made from the samples, and can be made again. */
#ifndef BENCH_RESULTS_FILES_H
#define BENCH_RESULTS_FILES_H

#include <glib.h>
#include <stdbool.h>

/* Puts `text` in FOLDER/NAME whole or not at all, without waiting for the disk. */
bool replace_file(const char *folder, const char *name, const char *text, GError **error);

/* Makes `folder` and its parents, unless it is there. Fails if it cannot be written. */
bool make_folder(const char *folder, GError **error);

#endif
