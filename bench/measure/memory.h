/* How much memory this process may take: the least that the machine, its control groups (as in a
 * container or a Slurm job) and `ulimit` allow. Swap does not count. */
#ifndef BENCH_MEASURE_MEMORY_H
#define BENCH_MEASURE_MEMORY_H

#include <stdint.h>

/* The bytes that it could have if nothing else ran. The same from one run to the next. */
uint64_t memory_capacity(void);

/* The bytes that it can take now, less a margin for page tables and the allocator. Never 0. */
uint64_t available_memory(void);

/* Touches about as much memory as a generator that needs `bytes` will, and gives it back. A virtual
 * machine's host may have taken away whatever lay free for a moment, and fetching it costs many
 * times what the kernel does for a first touch. The kernel hands out next what it got back last. */
void wake_free_memory(uint64_t bytes, uint64_t at_most);

#endif
