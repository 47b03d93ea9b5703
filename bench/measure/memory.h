/* How much memory this process may take: the least that the machine, its control groups (as in a
 * container or a Slurm job) and `ulimit` allow. Swap does not count. */
#ifndef BENCH_MEASURE_MEMORY_H
#define BENCH_MEASURE_MEMORY_H

#include <stdint.h>

/* The bytes that it could have if nothing else ran. The same from one run to the next. */
uint64_t memory_capacity(void);

/* The bytes that it can take now, less a margin for page tables and the allocator. Never 0. */
uint64_t available_memory(void);

#endif
