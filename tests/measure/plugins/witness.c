/* Generators that report, by failing, what a worker does within a batch. Their mazes are 2x1. */
#include <maze/plugin.h>

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { BLOCK_BYTES = 256 << 10, STACK_BYTES = 96 << 10, FLAWED_SEED = 100 };

static enum maze_status carve(struct maze_job *job, struct maze *maze, bool joined)
{
    const struct maze_bitmap *bitmap = maze_use_bitmap(job, maze);
    if (!bitmap)
        return MAZE_OUT_OF_MEMORY;
    maze_bitmap_row(bitmap, 0).east[0] = joined;
    return MAZE_OK;
}

static enum maze_status flawed_once(struct maze_job *job, const struct maze_request *request,
                                    struct maze *maze)
{
    return carve(job, maze, request->seed != FLAWED_SEED);
}

static bool is_first_touch(char *address)
{
    unsigned char resident = 0;
    (void)mincore(address - (uintptr_t)address % (uintptr_t)getpagesize(), 1, &resident);
    *(volatile char *)address = 1;
    return !(resident & 1);
}

static enum maze_status needs_fresh_memory(struct maze_job *job, const struct maze_request *request,
                                           struct maze *maze)
{
    (void)request;
    char *block = malloc(BLOCK_BYTES);
    char stack[STACK_BYTES];
    bool fresh =
        block && is_first_touch(block + BLOCK_BYTES / 2) && is_first_touch(stack + STACK_BYTES / 4);
    free(block);
    return carve(job, maze, fresh);
}

const struct maze_generator *const maze_plugin_generators[] = {
    &(const struct maze_generator){.abi_version = MAZE_ABI_VERSION,
                                   .name = "flawed-once",
                                   .summary = "perfect on every seed but one",
                                   .generate = flawed_once},
    &(const struct maze_generator){.abi_version = MAZE_ABI_VERSION,
                                   .name = "fresh",
                                   .summary = "perfect only if its memory was untouched",
                                   .generate = needs_fresh_memory},
    NULL,
};
