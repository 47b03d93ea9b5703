/* The plug-ins that `make peers` builds on other libraries. */
#ifndef BENCH_MEASURE_PEERS_H
#define BENCH_MEASURE_PEERS_H

#include <maze/error.h>

/* Loads every peer that was built or installed with this program, so that `plugins_generators`
 * lists their generators. Fails, saying how to get them, if there is none. */
enum maze_status peers_load(struct maze_error *error);

#endif
