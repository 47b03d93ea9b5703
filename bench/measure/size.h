/* The size of a maze, in cells. */
#ifndef BENCH_MEASURE_SIZE_H
#define BENCH_MEASURE_SIZE_H

#include <stdint.h>

struct grid_size {
    uint32_t width, height;
};

static inline uint64_t cells_in(struct grid_size size)
{
    return (uint64_t)size.width * size.height;
}

#endif
