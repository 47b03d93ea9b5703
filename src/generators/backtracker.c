#include "generators/backtracker.h"

#include <limits.h>
#include <math.h>

enum { TYPICAL_FRAME_BYTES = 32 };

const struct layout *const layouts[] = {
#define LAYOUT(name) &name##_layout,
#include "layouts/layouts.def"
#undef LAYOUT
};

const char *const layout_names[] = {
#define LAYOUT(name) #name,
#include "layouts/layouts.def"
#undef LAYOUT
    NULL,
};

/* A fit to measured depths: every cell of a one-wide grid, 40% at 100 wide, 19% at 4096. */
static uint64_t expected_depth(uint32_t width, uint32_t height)
{
    return (uint64_t)((double)width * height * pow(MIN(width, height), -0.2));
}

uint64_t backtracker_memory(struct backtracker backtracker, const struct maze_request *request)
{
    struct footprint grid =
        backtracker.layout->footprint(request->width, request->height, backtracker.stack);
    uint64_t depth = expected_depth(request->width, request->height);
    if (backtracker.stack == STACK_CALLS)
        return grid.bytes + MIN(depth * TYPICAL_FRAME_BYTES, backtracker.call_stack_bytes);
    return grid.bytes + depth * stack_level_bits(backtracker.stack, grid.wide_ids) / CHAR_BIT;
}

enum maze_status backtracker_generate(struct backtracker backtracker, struct maze_job *job,
                                      const struct maze_request *request, struct maze *maze)
{
    const struct layout *layout = backtracker.layout;
    struct walk walk = {
        .job = job,
        .maze = maze,
        .seed = request->seed,
        .stack = backtracker.stack,
        .call_stack_bytes = backtracker.call_stack_bytes,
        .wide_ids = layout->footprint(maze->width, maze->height, backtracker.stack).wide_ids,
    };
    return layout->carve(&walk);
}
