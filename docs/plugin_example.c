/* A plug-in: each cell opens north or west at random, with a lean that the user chooses.
 *
 *     cc -O2 -shared -fPIC $(pkg-config --cflags maze) plugin_example.c -o slant.so
 *     mazebench run --plugin slant.so -g slant,slant:west=90,binary-tree
 */
#include <maze/plugin.h>

enum { WEST_PERCENT };

static const struct maze_option options[] = {
    [WEST_PERCENT] = {.name = "west",
                      .summary = "percent of cells that open west",
                      .type = MAZE_OPTION_COUNT,
                      .default_value = 50,
                      .max = 100},
    {.name = NULL},
};

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct maze_bitmap *bitmap = maze_use_bitmap(job, maze);
    if (!bitmap)
        return MAZE_OUT_OF_MEMORY;
    struct maze_random random = maze_random_seeded(request->seed);
    for (uint32_t y = 0; y < request->height; y++) {
        for (uint32_t x = y == 0; x < request->width; x++) {
            bool west = maze_random_below(&random, 100) < request->spec.options[WEST_PERCENT];
            maze_carve(bitmap, x, y, y == 0 || (west && x > 0) ? MAZE_WEST : MAZE_NORTH);
        }
        if (maze_checkpoint(job, y, request->height))
            return MAZE_CANCELLED;
    }
    return MAZE_OK;
}

static const struct maze_generator slant = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "slant",
    .summary = "each cell opens north or west",
    .options = options,
    .generate = generate,
};

const struct maze_generator *const maze_plugin_generators[] = {&slant, NULL};
