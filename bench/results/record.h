/* run.json: what a run was asked to do, where, and with which build. Of the keys below the
 * results need none but `format`; any others are kept, and the report lists them.
 *
 *   format    RECORD_FORMAT
 *   command   the command line that repeats the run, quoted for a shell
 *   plan      equal in a run that resumes, and in all shards of one run
 *               generators  the specs, in order
 *               baseline    one of them; by default the first
 *               shards      how many there are, if the run is sharded
 *   shard     which one this is, from 0
 *   machine   cpu, architecture, cores, caches: machines are alike if these are equal
 *               caches      [{"level": 1, "bytes": 32768}, ...]
 *               governor    the frequency policy, if there is one
 *               load        the other threads that wanted a core as the run began
 *   build     version, compiler, flags, simd, optimized, sanitized, ...
 *   against   the `build` of the program that --against names
 */
#ifndef BENCH_RESULTS_RECORD_H
#define BENCH_RESULTS_RECORD_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

enum { RECORD_FORMAT = 1 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

bool record_exists(const char *folder);

/* Writes `record`, an object, with `format` added. The file appears whole or not at all. */
bool record_write(const char *folder, json_t *record, GError **error);

/* Fails if the file is missing, is no record, or has a later format than RECORD_FORMAT. */
json_t *record_read(const char *folder, GError **error);

/* The value of `key` in a section of `record`, such as "plan"; NULL if there is none. */
json_t *record_get(const json_t *record, const char *section, const char *key);

/* A value as people read it: a string without its quotes, and "none" for NULL. Free with g_free. */
char *record_value_text(const json_t *value);

/* How two sections differ, as in "seed (1 and 2), reps (3 and 5)"; NULL if they are equal. Looks
 * at `keys`, ended by NULL, or at all keys if that is NULL. Free with g_free. */
char *record_difference(json_t *first, json_t *second, const char *const *keys);

/* The same for what makes the times from two records' machines incomparable. */
char *machine_difference(const json_t *first, const json_t *second);

/* The same for their builds. */
char *build_difference(const json_t *first, const json_t *second);

#endif
