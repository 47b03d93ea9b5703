/* --shard: which part of a run this process takes. */
#ifndef BENCH_CLI_SHARD_H
#define BENCH_CLI_SHARD_H

#include <stdint.h>

struct shard {
    uint32_t index, count;
};

/* `I/N`, or `auto` for the rank that MPI or Slurm gave this process. Refuses anything else. */
struct shard parse_shard(const char *text);

#endif
