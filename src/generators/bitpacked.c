/* The same walk as `recursive` in the least memory: two bits a cell, and two a step of the path. */
#include "generators/backtracker.h"

static const struct backtracker smallest = {.layout = &bits_layout, .stack = STACK_MOVES};

static uint64_t memory(const struct maze_request *request)
{
    return backtracker_memory(smallest, request);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return backtracker_generate(smallest, job, request, maze);
}

const struct maze_generator bitpacked_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "bitpacked",
    .summary = "the same walk on two bits a cell and two bits a step",
    .memory = memory,
    .generate = generate,
};
