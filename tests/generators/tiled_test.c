/* `tiled` against a plain backtracker: each tile is a depth-first tree, drawn with the same odds.
 */
#include "support/envs.h"
#include "support/likeness.h"
#include "support/verdicts.h"

static const int step_x[] = {0, 1, 0, -1}, step_y[] = {-1, 0, 1, 0};

struct tile {
    struct maze_bitmap bitmap;
    uint32_t left, top, width, height;
    bool seen[64][64];
};

static struct tile tile_at(const struct maze_bitmap *bitmap, uint32_t side, uint32_t x, uint32_t y)
{
    uint32_t left = x - x % side, top = y - y % side;
    return (struct tile){*bitmap, left, top, MIN(side, bitmap->width - left),
                         .height = MIN(side, bitmap->height - top)};
}

static bool is_free(const struct tile *tile, int x, int y)
{
    return (uint32_t)x < tile->width && (uint32_t)y < tile->height && !tile->seen[y][x];
}

/* The backtracker. With `random` it carves. Without, it follows the passages that are there, and
 * fails if it must turn back beside a free cell, as a depth-first walk never does. */
static void walk(struct tile *tile, struct maze_random *random)
{
    int path_x[64 * 64], path_y[64 * 64], depth = 0;
    path_x[0] = path_y[0] = 0;
    while (depth >= 0) {
        int x = path_x[depth], y = path_y[depth];
        uint32_t maze_x = tile->left + (uint32_t)x, maze_y = tile->top + (uint32_t)y;
        enum maze_direction ways[4];
        unsigned free = 0, count = 0;
        tile->seen[y][x] = true;
        for (enum maze_direction way = 0; way < 4; way++) {
            if (!is_free(tile, x + step_x[way], y + step_y[way]))
                continue;
            free++;
            if (random || maze_is_open(&tile->bitmap, maze_x, maze_y, way))
                ways[count++] = way;
        }
        if (!count) {
            assert_int_equal(free, 0);
            depth--;
            continue;
        }
        enum maze_direction way = ways[random ? maze_random_below(random, count) : 0];
        if (random)
            maze_carve(&tile->bitmap, maze_x, maze_y, way);
        depth++;
        path_x[depth] = x + step_x[way], path_y[depth] = y + step_y[way];
    }
}

/* Checks each tile, and returns the maze that the doors make, with a cell for each tile. */
static struct maze *doors_of(struct maze *maze, uint32_t side)
{
    struct maze_bitmap *doors;
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    struct maze *of_doors = blank_maze((maze->width + side - 1) / side,
                                       (maze->height + side - 1) / side, false, &doors);
    for (uint32_t y = 0; y < maze->height; y++)
        for (uint32_t x = 0; x < maze->width; x++) {
            if (x % side == 0 && y % side == 0) {
                struct tile tile = tile_at(bitmap, side, x, y);
                walk(&tile, NULL);
            }
            if (x % side == 0 && maze_is_open(bitmap, x, y, MAZE_WEST))
                maze_carve(doors, x / side, y / side, MAZE_WEST);
            if (y % side == 0 && maze_is_open(bitmap, x, y, MAZE_NORTH))
                maze_carve(doors, x / side, y / side, MAZE_NORTH);
        }
    return of_doors;
}

static void assert_tiled(uint32_t side, uint32_t width, uint32_t height)
{
    g_autofree char *spec = g_strdup_printf("tiled:tile=%u", side);
    struct maze *maze = make_maze(spec, width, height, width + height);
    while (maze->width > 1 || maze->height > 1) {
        assert_valid_maze(maze);
        struct maze *doors = doors_of(maze, side);
        maze_free(maze);
        maze = doors;
    }
    maze_free(maze);
}

static void depth_first_trees_at_every_level(void **state)
{
    (void)state;
    static const uint32_t sizes[][2] = {{35, 35},  {1, 5000}, {5000, 1},  {3, 4099},
                                        {4099, 3}, {9, 2100}, {2049, 17}, {603, 517}};
    for (uint32_t side = 8; side <= 64; side *= 2)
        for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
            assert_tiled(side, sizes[i][0], sizes[i][1]);
}

static void the_last_tiles_may_have_any_size(void **state)
{
    (void)state;
    for (uint32_t side = 8; side <= 16; side *= 2)
        for (uint32_t width = 1; width <= side; width++)
            for (uint32_t height = 1; height <= side; height += side / 8) {
                assert_tiled(side, side + width, side + height);
                assert_tiled(side, 4 * side + width, 4 * side + height); /* enough to slice */
            }
}

/* Each trial below looks only at the last tile of its grid, where tiles of 8 and of 16 agree. */
static struct tile last_tile(const struct maze_bitmap *bitmap)
{
    return tile_at(bitmap, 16, bitmap->width - 1, bitmap->height - 1);
}

static void carve_last_tile(struct maze_bitmap *bitmap, struct maze_random *random)
{
    struct tile tile = last_tile(bitmap);
    walk(&tile, random);
}

static uint32_t passages_in_square(const struct maze_bitmap *bitmap, uint32_t inset, uint32_t side)
{
    uint32_t left = bitmap->width - inset - side, top = bitmap->height - inset - side, bits = 0;
    for (uint32_t y = top; y < top + side; y++)
        for (uint32_t x = left; x < left + side; x++)
            bits = bits << 2 | (uint32_t)maze_is_open(bitmap, x, y, MAZE_EAST) << 1 |
                   maze_is_open(bitmap, x, y, MAZE_SOUTH);
    return bits;
}

static uint32_t last_four_by_four(const struct maze_bitmap *bitmap)
{
    return passages_in_square(bitmap, 0, 4);
}

static uint32_t middle_of_last_tile(const struct maze_bitmap *bitmap)
{
    return passages_in_square(bitmap, 3, 2);
}

static void tiles_have_the_backtrackers_distribution(void **state)
{
    (void)state;
    static const struct likeness_trial trials[] = {
        {"tiled", 4, 4, 8000, last_four_by_four},
        {"tiled", 8, 8, 2000, middle_of_last_tile},
        {"tiled", 4, 388, 8000, last_four_by_four},
        {"tiled", 72, 72, 2000, middle_of_last_tile},
        {"tiled:tile=16", 4, 388, 2000, last_four_by_four},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(trials); i++)
        assert_true(is_alike(trials[i], carve_last_tile));
}

static void no_two_tiles_share_their_draws(void **state)
{
    (void)state;
    struct maze *maze = make_maze("tiled", 1024, 768, 1);
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (uint32_t top = 0; top < maze->height; top += 8)
        for (uint32_t column = 0; column < maze->width / 8; column++) {
            uint64_t east = 0;
            for (uint32_t y = top; y < top + 8; y++)
                east = east << 7 | (((uint8_t *)maze_bitmap_row(bitmap, y).east)[column] & 0x7f);
            assert_true(g_hash_table_add(seen, g_memdup2(&east, sizeof east)));
        }
    maze_free(maze);
}

static void a_door_is_anywhere_along_its_seam(void **state)
{
    (void)state;
    struct maze *maze = make_maze("tiled", 1024, 1024, 2);
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    double east[8] = {0}, south[8] = {0}, each = 128.0 * 128 / 16;
    for (uint32_t seam = 7; seam < 1024; seam += 8)
        for (uint32_t along = 0; along < 1024; along++) {
            east[along % 8] += maze_is_open(bitmap, seam, along, MAZE_EAST);
            south[along % 8] += maze_is_open(bitmap, along, seam, MAZE_SOUTH);
        }
    for (size_t i = 0; i < 8; i++) {
        assert_near(east[i], each, each / 7);
        assert_near(south[i], each, each / 7);
    }
    maze_free(maze);
}

static void every_env_makes_the_known_maze(void **state)
{
    (void)state;
    static const struct {
        const char *spec;
        uint64_t digest;
    } known[] = {{"tiled", 0xd32dd04350287726},
                 {"tiled:tile=16", 0xd3e1167b13a3129c},
                 {"tiled:tile=32", 0xd6b405f5692175a6}};
    for (unsigned i = 0; i < G_N_ELEMENTS(known) * ALL_ENVS; i++) {
        struct maze_request request = request_for(known[i / ALL_ENVS].spec, 901, 603, 1);
        struct maze_env env = env_number(i % ALL_ENVS);
        struct maze *maze = maze_generate(&request, &env, NULL);
        assert_int_equal(digest_of(maze), known[i / ALL_ENVS].digest);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_first_trees_at_every_level),
        cmocka_unit_test(the_last_tiles_may_have_any_size),
        cmocka_unit_test(tiles_have_the_backtrackers_distribution),
        cmocka_unit_test(no_two_tiles_share_their_draws),
        cmocka_unit_test(a_door_is_anywhere_along_its_seam),
        cmocka_unit_test(every_env_makes_the_known_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
