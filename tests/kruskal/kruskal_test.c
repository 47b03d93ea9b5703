/* The tiled, vectorised Kruskal must open the very walls that the plain one does. */
#include "core/job.h"
#include "kruskal/kruskal.h"
#include "kruskal/tiles.h"
#include "support/envs.h"

#include <maze/solve.h>

struct wall {
    uint64_t order; /* its weight, then its tile, then its place in the tile */
    struct maze_cell cell;
    enum maze_direction side;
};

static int by_order(const void *a, const void *b)
{
    uint64_t first = ((const struct wall *)a)->order, second = ((const struct wall *)b)->order;
    return (first > second) - (first < second);
}

static GArray *walls_in_order(uint32_t width, uint32_t height, uint64_t seed, unsigned weight_bits)
{
    GArray *walls = g_array_new(false, false, sizeof(struct wall));
    for (uint32_t y = 0; y < height; y++)
        for (uint32_t x = 0; x < width; x++) {
            uint64_t bits = maze_random_at(maze_random_seeded(seed), y * width + x);
            uint32_t tile = y / TILE_SIDE * howmany(width, TILE_SIDE) + x / TILE_SIDE;
            uint32_t place = (tile * TILE_SIDE + y % TILE_SIDE) * TILE_SIDE + x % TILE_SIDE;
            uint64_t east = (bits & UINT32_MAX) >> (32 - weight_bits);
            uint64_t south = bits >> (64 - weight_bits);
            struct wall both[] = {{east << 32 | 2 * place, {x, y}, MAZE_EAST},
                                  {south << 32 | (2 * place + 1), {x, y}, MAZE_SOUTH}};
            g_array_append_vals(walls, &both[0], x + 1 < width);
            g_array_append_vals(walls, &both[1], y + 1 < height);
        }
    g_array_sort(walls, by_order);
    return walls;
}

static uint32_t root_of(uint32_t *parents, uint32_t cell)
{
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

static struct maze *plain_maze(uint32_t width, uint32_t height, uint64_t seed, unsigned weight_bits)
{
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(width, height, false, &bitmap);
    g_autoptr(GArray) walls = walls_in_order(width, height, seed, weight_bits);
    g_autofree uint32_t *parents = g_new0(uint32_t, width * height);
    for (uint32_t cell = 0; cell < width * height; cell++)
        parents[cell] = cell;
    for (uint32_t i = 0; i < walls->len; i++) {
        struct wall wall = g_array_index(walls, struct wall, i);
        struct maze_cell beyond = maze_step(wall.cell, wall.side);
        uint32_t a = root_of(parents, wall.cell.y * width + wall.cell.x);
        uint32_t b = root_of(parents, beyond.y * width + beyond.x);
        if (a != b)
            maze_carve(bitmap, wall.cell.x, wall.cell.y, wall.side);
        parents[a] = b;
    }
    return maze;
}

static void assert_same_as_plain(uint32_t width, uint32_t height, unsigned weight_bits,
                                 unsigned envs)
{
    uint64_t seed = width + weight_bits;
    struct maze *plain = plain_maze(width, height, seed, weight_bits);
    for (unsigned i = 0; i < envs; i++) {
        struct maze_env env = env_number(i);
        struct maze_bitmap *bitmap;
        struct maze *tuned = blank_maze(width, height, false, &bitmap);
        struct maze_job job = job_begin(&env, NULL);
        assert_int_equal(
            job_end(&job, kruskal_carve(&job, bitmap, maze_random_seeded(seed), weight_bits)),
            MAZE_OK);
        assert_true(same_rows(tuned, plain));
        maze_free(tuned);
    }
    maze_free(plain);
}

static void same_maze_at_every_edge_of_a_tile(void **state)
{
    (void)state;
    const uint32_t sides[] = {1, 2, 15, 63, 127, 128, 129, 130};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(sides); j++)
            assert_same_as_plain(sides[i], sides[j], 31, SIMD_ENVS);
}

static void same_maze_on_any_threads(void **state)
{
    (void)state;
    assert_same_as_plain(300, 270, 31, ALL_ENVS);
}

/* Thin grids have small workspaces, so their seams need a sort of their own. */
static void same_maze_when_the_seams_outgrow_a_tile(void **state)
{
    (void)state;
    assert_same_as_plain(3, 20000, 31, 1);
    assert_same_as_plain(20000, 3, 31, 1);
}

static void same_maze_when_weights_tie(void **state)
{
    (void)state;
    assert_same_as_plain(40, 30, 1, SIMD_ENVS);
    assert_same_as_plain(260, 140, 6, SIMD_ENVS);
}

static void the_generator_uses_the_whole_weight(void **state)
{
    (void)state;
    struct maze *tuned = make_maze("kruskal", 200, 150, 5), *plain = plain_maze(200, 150, 5, 31);
    assert_true(same_rows(tuned, plain));
    maze_free(tuned);
    maze_free(plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(same_maze_at_every_edge_of_a_tile),
        cmocka_unit_test(same_maze_on_any_threads),
        cmocka_unit_test(same_maze_when_the_seams_outgrow_a_tile),
        cmocka_unit_test(same_maze_when_weights_tie),
        cmocka_unit_test(the_generator_uses_the_whole_weight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
