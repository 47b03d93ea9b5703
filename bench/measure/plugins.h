/* Loading other people's generators from shared objects. A loaded plug-in stays until the process
 * ends, so the list belongs to the process too. */
#ifndef BENCH_MEASURE_PLUGINS_H
#define BENCH_MEASURE_PLUGINS_H

#include <maze/generator.h>

/* Loads the file at `path`, and adds its generators to `plugins_generators`. A file that is already
 * loaded is no error. Fails, adding nothing, with a message that names the file and the cause: not
 * a plug-in, a missing symbol, another ABI version, a name that is taken, an ill-formed descriptor,
 * or code that ends the process as it loads. It forks, so call it before starting threads. */
enum maze_status plugins_load(const char *path, struct maze_error *error);

/* The same for a worker, given a path from `plugins_path_of`. It does not fork, which would leave
 * page faults for the timed region to pay. */
enum maze_status plugins_load_tried(const char *path, struct maze_error *error);

/* The generators loaded so far, ended by NULL: the `extras` for `maze_parse_spec`. Valid until the
 * next `plugins_load`. */
const struct maze_generator *const *plugins_generators(void);

/* The absolute path of the file that `generator` came from, or NULL if it came from no plug-in. A
 * worker needs only that one file. */
const char *plugins_path_of(const struct maze_generator *generator);

/* Sends standard output to standard error until `plugins_restore_output` is given the result, so
 * that a plug-in that prints does not spoil the program's data. */
int plugins_divert_output(void);
void plugins_restore_output(int saved);

#endif
