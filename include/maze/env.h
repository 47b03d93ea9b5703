/* What a caller lends to libmaze: memory, threads and a way to stop. libmaze keeps no global
 * state, so any number of threads may call it at once on different mazes. */
#ifndef MAZE_ENV_H
#define MAZE_ENV_H

#include <maze/error.h>

MAZE_BEGIN_API

/* Called only from the thread that called libmaze. Set both functions or neither. */
struct maze_allocator {
    /* Returns `bytes` (never 0) of zeroed memory, aligned to a power of two, or NULL. */
    void *(*allocate)(void *context, size_t bytes, size_t alignment);
    /* Takes back a block, with the size that it was allocated with. */
    void (*release)(void *context, void *block, size_t bytes);
    void *context;
};

/* One piece of a parallel loop. `thread` is below the thread count, and no two pieces that run at
 * once have the same one. */
typedef void maze_task(void *argument, size_t index, unsigned thread);

struct maze_threads {
    /* Runs `task` for each index below `tasks`, in any order, and returns when all are done. The
     * calling thread, if it takes part, is thread 0. */
    void (*parallel_for)(void *context, size_t tasks, maze_task *task, void *argument);
    void *context;
    unsigned count;
};

struct maze_progress {
    /* Called during long work, many times a second, from the thread that called libmaze. `share`
     * runs from 0 to 1 within each stage. Returning false ends the work with MAZE_CANCELLED. */
    bool (*report)(void *context, double share);
    void *context;
};

/* Every instruction set gives the same bits. */
enum maze_simd { MAZE_SIMD_BEST, MAZE_SIMD_SCALAR, MAZE_SIMD_AVX2, MAZE_SIMD_AVX512 };

/* All zero, or a NULL pointer to one, means: the C library's memory, no limit, one thread, no
 * progress reports, the best instruction set, and huge pages for blocks that fill one. */
struct maze_env {
    struct maze_allocator allocator;
    struct maze_threads threads;
    struct maze_progress progress;
    uint64_t memory_limit; /* on the heap and call stack of one call, in bytes; 0 for none */
    enum maze_simd simd_cap;
    bool small_pages; /* do not ask the kernel for huge pages */
};

/* The instruction set in use under `cap`: the best that this processor has, up to the cap. */
enum maze_simd maze_simd_in_use(enum maze_simd cap);

/* "best", "scalar", "avx2" or "avx512". */
const char *maze_simd_name(enum maze_simd simd);

MAZE_END_API

#endif
