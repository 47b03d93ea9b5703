/* The verifier and the texture counts against a plain search, on every instruction set and on
 * several threads. */
#include "support/envs.h"
#include "support/patterns.h"
#include "support/verdicts.h"

static const int step_x[] = {0, 1, 0, -1}, step_y[] = {-1, 0, 1, 0};

struct answers {
    uint64_t regions, loops;
    struct maze_texture texture;
};

static bool is_solid(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y)
{
    return bitmap->top.solid && maze_bit(maze_bitmap_row(bitmap, y).solid, x);
}

static bool is_open_square(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y)
{
    return maze_is_open(bitmap, x, y, MAZE_EAST) && maze_is_open(bitmap, x, y, MAZE_SOUTH) &&
           maze_is_open(bitmap, x + 1, y, MAZE_SOUTH) && maze_is_open(bitmap, x, y + 1, MAZE_EAST);
}

static void count_cell(struct maze_texture *texture, const struct maze_bitmap *bitmap, uint32_t x,
                       uint32_t y, unsigned ways)
{
    texture->cells++;
    texture->dead_ends += ways == 1;
    texture->junctions += ways == 3;
    texture->crossroads += ways == 4;
    texture->horizontal += maze_is_open(bitmap, x, y, MAZE_EAST);
    texture->vertical += maze_is_open(bitmap, x, y, MAZE_SOUTH);
}

/* A breadth-first search from every cell. */
static struct answers search(const struct maze_bitmap *bitmap)
{
    uint32_t width = bitmap->width, cells = width * bitmap->height, head = 0, tail = 0;
    g_autofree uint32_t *queue = g_new(uint32_t, cells);
    g_autofree bool *seen = g_new0(bool, cells);
    struct answers found = {0};
    uint64_t squares = 0;
    for (uint32_t start = 0; start < cells; start++) {
        if (seen[start] || is_solid(bitmap, start % width, start / width))
            continue;
        found.regions++;
        for (seen[queue[tail++] = start] = true; head < tail; head++) {
            uint32_t x = queue[head] % width, y = queue[head] / width, ways = 0;
            for (enum maze_direction way = 0; way < 4; way++) {
                uint32_t next = (y + (uint32_t)step_y[way]) * width + x + (uint32_t)step_x[way];
                if (!maze_is_open(bitmap, x, y, way))
                    continue;
                ways++;
                if (!seen[next])
                    seen[queue[tail++] = next] = true;
            }
            count_cell(&found.texture, bitmap, x, y, ways);
            squares += bitmap->top.solid && is_open_square(bitmap, x, y);
        }
    }
    uint64_t passages = found.texture.horizontal + found.texture.vertical;
    found.loops = passages + found.regions - found.texture.cells - squares;
    return found;
}

/* Frees the maze, and returns whether it was perfect. */
static bool agrees_with_a_search(struct maze *maze, unsigned envs)
{
    struct answers expected = search(maze_as_bitmap(maze, NULL));
    bool perfect = expected.regions == 1 && expected.loops == 0;
    for (unsigned i = 0; i < envs; i++) {
        struct maze_env env = env_number(i);
        struct maze_verdict verdict;
        struct maze_texture texture;
        assert_int_equal(maze_survey(maze, &env, &verdict, NULL, &texture, NULL), MAZE_OK);
        assert_int_equal(verdict.regions, expected.regions);
        assert_int_equal(verdict.loops, expected.loops);
        assert_int_equal(verdict.valid, perfect);
        assert_true(verdict.border_closed);
        assert_memory_equal(&texture, &expected.texture, sizeof texture);
    }
    maze_free(maze);
    return perfect;
}

static uint32_t below(struct maze_random *random, uint32_t bound)
{
    return (uint32_t)maze_random_below(random, bound);
}

static void flip(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y, enum maze_direction way)
{
    struct maze_row row = maze_bitmap_row(bitmap, y);
    (way == MAZE_EAST ? row.east : row.south)[x / 64] ^= UINT64_C(1) << x % 64;
}

static void flip_any(const struct maze_bitmap *bitmap, bool open, struct maze_random *random)
{
    for (;;) {
        enum maze_direction way = below(random, 2) ? MAZE_EAST : MAZE_SOUTH;
        uint32_t x = below(random, bitmap->width - (way == MAZE_EAST));
        uint32_t y = below(random, bitmap->height - (way == MAZE_SOUTH));
        if (maze_is_open(bitmap, x, y, way) == open) {
            flip(bitmap, x, y, way);
            return;
        }
    }
}

/* A perfect maze with passages moved, so that their number is still right. */
static struct maze *swapped(const char *spec, uint32_t width, uint32_t height, unsigned swaps,
                            struct maze_random *random)
{
    struct maze *maze = make_maze(spec, width, height, maze_random_next(random));
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    while (swaps--) {
        flip_any(bitmap, false, random);
        flip_any(bitmap, true, random);
    }
    return maze;
}

static void every_pattern_of_three_by_three(void **state)
{
    (void)state;
    unsigned trees = 0;
    for (uint64_t walls = 0; walls < 1 << 12; walls++) {
        struct maze_bitmap *bitmap;
        struct maze *maze = blank_maze(3, 3, false, &bitmap);
        for (uint32_t y = 0; y < 3; y++) {
            *maze_bitmap_row(bitmap, y).east = walls >> 2 * y & 3;
            *maze_bitmap_row(bitmap, y).south = walls >> (6 + 3 * y) & 7;
        }
        trees += agrees_with_a_search(maze, 1);
    }
    assert_int_equal(trees, 192); /* by the matrix-tree theorem */
}

static void random_walls(void **state)
{
    (void)state;
    struct maze_random random = maze_random_seeded(1);
    for (unsigned trial = 0; trial < 606; trial++) {
        uint32_t width = 1 + below(&random, trial % 8 ? 140 : 1100), height = 1 + trial % 70;
        agrees_with_a_search(scattered_maze(width, height, trial % 101, trial % 3 * 15, trial),
                             SIMD_ENVS);
    }
}

static void sizes_at_the_edges_of_words_and_slabs(void **state)
{
    (void)state;
    static const uint32_t widths[] = {1, 2, 31, 32, 33, 63, 64, 65, 128, 511, 512, 513};
    static const uint32_t heights[] = {1, 2, 15, 16, 17, 18, 31, 32, 33, 49, 50, 64, 65};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(heights); j++) {
            agrees_with_a_search(scattered_maze(widths[i], heights[j], 60, 0, j), SIMD_ENVS);
            agrees_with_a_search(scattered_maze(widths[i], heights[j], 100, 0, j), SIMD_ENVS);
        }
}

static void one_passage_added_and_another_removed(void **state)
{
    (void)state;
    static const char *const specs[] = {"iterative", "kruskal", "division", "binary-tree", "tiled"};
    struct maze_random random = maze_random_seeded(2);
    unsigned trials = 300, perfect = 0;
    for (unsigned trial = 0; trial < trials; trial++) {
        uint32_t side = trial % 4 ? 150 : 6;
        uint32_t width = 2 + below(&random, side), height = 2 + below(&random, side);
        perfect += agrees_with_a_search(
            swapped(specs[trial % G_N_ELEMENTS(specs)], width, height, 1, &random), SIMD_ENVS);
    }
    /* A swap within the new loop leaves a perfect maze, so both answers must have come up. */
    assert_in_range(perfect, 10, trials / 2);
}

/* These are tall enough for five bands. The backtracker's loops are long, and cross them all. */
static void loops_that_cross_between_threads(void **state)
{
    (void)state;
    struct maze_random random = maze_random_seeded(3);
    assert_true(agrees_with_a_search(swapped("iterative", 130, 14001, 0, &random), ALL_ENVS));
    agrees_with_a_search(swapped("iterative", 130, 14001, 300, &random), ALL_ENVS);
    agrees_with_a_search(swapped("iterative", 9, 41000, 300, &random), ALL_ENVS);
    agrees_with_a_search(swapped("iterative", 1100, 1000, 1, &random), ALL_ENVS);
    agrees_with_a_search(scattered_maze(66, 21000, 55, 0, 1), ALL_ENVS);
    agrees_with_a_search(scattered_maze(66, 21000, 90, 10, 2), ALL_ENVS);
}

/* Each ring is a region and a loop, from the smallest to one round the whole grid. */
static struct maze *rings(uint32_t width, uint32_t height)
{
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(width, height, false, &bitmap);
    for (uint32_t inset = 0; 2 * inset + 1 < MIN(width, height); inset++) {
        uint32_t right = width - 1 - inset, bottom = height - 1 - inset;
        for (uint32_t x = inset; x < right; x++)
            flip(bitmap, x, inset, MAZE_EAST), flip(bitmap, x, bottom, MAZE_EAST);
        for (uint32_t y = inset; y < bottom; y++)
            flip(bitmap, inset, y, MAZE_SOUTH), flip(bitmap, right, y, MAZE_SOUTH);
    }
    return maze;
}

static void nested_rings(void **state)
{
    (void)state;
    struct maze *maze = rings(600, 600);
    assert_int_equal(verdict_of(maze).loops, 300);
    agrees_with_a_search(maze, SIMD_ENVS);
    agrees_with_a_search(rings(70, 21000), ALL_ENVS);
}

static void a_million_cells_in_a_line(void **state)
{
    (void)state;
    assert_true(agrees_with_a_search(scattered_maze(1, 1000000, 100, 0, 1), 1));
    assert_true(agrees_with_a_search(scattered_maze(1000000, 1, 100, 0, 1), 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_of_three_by_three),
        cmocka_unit_test(random_walls),
        cmocka_unit_test(sizes_at_the_edges_of_words_and_slabs),
        cmocka_unit_test(one_passage_added_and_another_removed),
        cmocka_unit_test(loops_that_cross_between_threads),
        cmocka_unit_test(nested_rings),
        cmocka_unit_test(a_million_cells_in_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
