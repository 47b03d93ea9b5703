/* Cores and caches, from hwloc, within the CPU mask that the process inherited. Pinning is an aid
 * to steady timing: where the system refuses it, the work goes on unpinned. */
#ifndef BENCH_MEASURE_TOPOLOGY_H
#define BENCH_MEASURE_TOPOLOGY_H

#include <glib.h>
#include <hwloc.h>
#include <stdbool.h>

/* Loaded by the first call, and kept. NULL if hwloc cannot read this machine. */
hwloc_topology_t machine_topology(void);

/* At least 1. */
unsigned usable_cores(void);

/* The data cache at `level`, from 1, above the first core that workers get; NULL if there is none
 * or its size is unknown. */
const struct hwloc_cache_attr_s *data_cache(unsigned level);

/* Sets `count` cores aside for this process's workers, until it exits. Other runs on the machine
 * then take other cores, while there are any. */
void claim_cores(unsigned count);

/* The processors for a worker with `threads` threads, one of each core, as a list such as "2-3".
 * Free it with g_free. */
char *worker_cpus(unsigned threads);

/* Confines the calling process to those processors. */
void pin_process(unsigned threads);

/* Pins the calling thread to the core for thread number `thread`. */
void pin_thread(unsigned thread);

#endif
