/* The backtracker, a depth-first search in random order, with one C call for each cell of the
 * path. The recursion itself is in walk/recursion.h. About 10% of the cells are dead ends. */
#include "generators/backtracker.h"

enum { LAYOUT, STACK_SIZE };

static const struct maze_option options[] = {
    [LAYOUT] = LAYOUT_OPTION,
    [STACK_SIZE] = {.name = "stack-size",
                    .summary = "room for the calls",
                    .type = MAZE_OPTION_BYTES,
                    .default_value = MAZE_AUTO,
                    .default_text = "enough",
                    .min = 1024,
                    .max = UINT64_C(1) << 46},
    {0},
};

static struct backtracker chosen(const struct maze_spec *spec)
{
    return (struct backtracker){.layout = layouts[spec->options[LAYOUT]],
                                .stack = STACK_CALLS,
                                .call_stack_bytes = spec->options[STACK_SIZE]};
}

static uint64_t memory(const struct maze_request *request)
{
    return backtracker_memory(chosen(&request->spec), request);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return backtracker_generate(chosen(&request->spec), job, request, maze);
}

const struct maze_generator recursive_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "recursive",
    .summary = "backtracker with one C call for each cell of the path",
    .options = options,
    .memory = memory,
    .generate = generate,
};
