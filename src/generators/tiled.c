/* Tiled: the backtracker carves each tile on its own, and a door joins two tiles wherever a
 * spanning tree of the tiles does. That tree is a maze with one cell for each tile, made in the
 * same way, so all of the work spreads over vector lanes and threads.
 *
 * This is not the backtracker's distribution: no corridor crosses a seam except at a door. */
#include "tiles/tiling.h"

enum { OPTION_TILE };

/* Each level has an eighth of the side of the one below, or less. */
#define MAX_LEVELS 10
_Static_assert(MAZE_MAX_SIDE <= UINT64_C(1) << 3 * MAX_LEVELS, "the top level is one tile");

/* Changing either of these changes the mazes, though not their distribution. */
#define CELLS_PER_TASK (1U << 18)
#define FEWEST_SLICED_TILES 24U /* an empty lane costs as much as a full one */

struct level {
    struct tiling tiling;
    const struct maze_bitmap *tree; /* of the tiles; NULL if there is only one */
    enum maze_simd simd;
};

static unsigned side_of(const struct maze_request *request)
{
    return SMALLEST_TILE << request->spec.options[OPTION_TILE];
}

static size_t tile_count(const struct tiling *tiling)
{
    return (size_t)tiling->columns * tiling->rows;
}

static size_t tiles_per_task(const struct tiling *tiling)
{
    return CELLS_PER_TASK / (tiling->side * tiling->side);
}

/* A door is a bit in the last column or row of the tile that it leaves. Only its byte is written,
 * since another thread may own the rest of the word. */
static void open_doors(struct tiling tiling, struct maze_row tree, struct tile_run run)
{
    struct maze_row top = maze_bitmap_row(&tiling.bitmap, run.row * tiling.side);
    unsigned height = tile_height(&tiling, run.row);
    uint8_t *bottom = (uint8_t *)(top.south + (height - 1) * tiling.bitmap.stride);
    for (uint32_t column = run.column; column < run.column + run.count; column++) {
        uint64_t draw = tile_draw(tiling.random, (size_t)run.row * tiling.columns + column, 0);
        unsigned width = tile_width(&tiling, column);
        size_t west = (size_t)column * tiling.side;
        size_t x = west + ((draw >> 32) * width >> 32), y = (draw & UINT32_MAX) * height >> 32;
        uint8_t *east = (uint8_t *)(top.east + y * tiling.bitmap.stride);
        east[(west + width - 1) / 8] |= (uint8_t)(maze_bit(tree.east, column) << 7);
        bottom[x / 8] |= (uint8_t)(maze_bit(tree.south, column) << x % 8);
    }
}

static void carve_task(void *argument, size_t task, unsigned thread)
{
    (void)thread;
    const struct level *level = argument;
    const struct tiling *tiling = &level->tiling;
    size_t first = task * tiles_per_task(tiling);
    size_t end = MIN(first + tiles_per_task(tiling), tile_count(tiling));
    if (tiling->side <= LARGEST_SLICED_TILE && end - first >= FEWEST_SLICED_TILES)
        carve_sliced_tiles(tiling, first, end, level->simd);
    else
        carve_byte_tiles(tiling, first, end);
    while (level->tree && first < end) {
        struct tile_run run = run_of_tiles(tiling, first, end);
        open_doors(*tiling, maze_bitmap_row(level->tree, run.row), run);
        first += run.count;
    }
}

/* Fills in the sizes of the levels, from the maze itself up to a single tile. Returns how many. */
static size_t plan_levels(const struct maze_request *request, struct level *levels)
{
    struct maze_random random = maze_random_seeded(request->seed);
    uint32_t width = request->width, height = request->height;
    unsigned side = side_of(request);
    size_t count = 0;
    do {
        struct tiling *tiling = &levels[count++].tiling;
        tiling->bitmap = (struct maze_bitmap){width, height, .stride = 2 * maze_row_words(width)};
        tiling->side = side;
        tiling->columns = width = howmany(width, side);
        tiling->rows = height = howmany(height, side);
        tiling->random = maze_random_seeded(maze_random_next(&random));
    } while (width > 1 || height > 1);
    return count;
}

static uint64_t memory(const struct maze_request *request)
{
    struct level levels[MAX_LEVELS];
    uint64_t bytes = 0;
    for (size_t i = plan_levels(request, levels); i--;)
        bytes +=
            2 * maze_plane_bytes(levels[i].tiling.bitmap.width, levels[i].tiling.bitmap.height);
    return bytes;
}

static bool allocate_tree(struct maze_job *job, struct maze_bitmap *tree)
{
    uint64_t *planes = maze_alloc(job, tree->stride * tree->height, sizeof *planes);
    if (planes)
        tree->top = (struct maze_row){.east = planes, .south = planes + tree->stride / 2};
    return planes != NULL;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct level levels[MAX_LEVELS];
    size_t count = plan_levels(request, levels);
    const struct maze_bitmap *bitmap = maze_use_bitmap(job, maze), *tree = NULL;
    if (!bitmap)
        return MAZE_OUT_OF_MEMORY;
    levels[0].tiling.bitmap = *bitmap;

    enum maze_status status = MAZE_OK;
    while (!status && count--) {
        struct level *level = &levels[count];
        if (count > 0 && !allocate_tree(job, &level->tiling.bitmap))
            return MAZE_OUT_OF_MEMORY;
        level->tree = tree;
        level->simd = maze_job_simd(job);
        size_t tasks = howmany(tile_count(&level->tiling), tiles_per_task(&level->tiling));
        status = maze_parallel_for(job, tasks, carve_task, level);
        tree = &level->tiling.bitmap;
    }
    return status;
}

static const struct maze_option options[] = {
    [OPTION_TILE] = {.name = "tile",
                     .summary = "side of a tile: larger ones leave fewer seams, and are slower",
                     .type = MAZE_OPTION_CHOICE,
                     .choices = (const char *const[]){"8", "16", "32", "64", NULL}},
    {0},
};

const struct maze_generator tiled_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_USES_THREADS,
    .name = "tiled",
    .summary = "a backtracker in each tile, and a spanning tree of the tiles",
    .options = options,
    .memory = memory,
    .generate = generate,
};
