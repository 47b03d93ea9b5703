/* The same walk as `recursive`, as a loop with an explicit stack. The loop is in walk/loop.h. */
#include "generators/backtracker.h"

enum { LAYOUT, STACK };

static const char *const stack_names[] = {
    [STACK_PATH] = "path",
    [STACK_FORKS] = "forks",
    [STACK_MOVES] = "moves",
    [STACK_NONE] = "none",
    NULL,
};

static const struct maze_option options[] = {
    [LAYOUT] = LAYOUT_OPTION,
    [STACK] = {.name = "stack",
               .summary = "what is kept of the way back",
               .type = MAZE_OPTION_CHOICE,
               .choices = stack_names},
    {0},
};

static struct backtracker chosen(const struct maze_spec *spec)
{
    return (struct backtracker){.layout = layouts[spec->options[LAYOUT]],
                                .stack = (enum walk_stack)spec->options[STACK]};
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

const struct maze_generator iterative_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "iterative",
    .summary = "the same walk on an explicit stack",
    .options = options,
    .memory = memory,
    .generate = generate,
};
