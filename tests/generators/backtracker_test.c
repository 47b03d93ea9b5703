/* Every layout and stack against the walk as a textbook gives it. */
#include "generators/backtracker.h"
#include "support/mazes.h"
#include "support/verdicts.h"

#include <string.h>

static const int right[] = {0, 1, 0, -1}, down[] = {-1, 0, 1, 0};

struct textbook {
    struct maze_bitmap *bitmap;
    bool *visited;
    struct maze_random random;
    uint64_t bits, draws;
};

/* The ranks of north, east, south and west, as the next of the 24 permutations in sorted order. */
static void draw_ranks(struct textbook *walk, unsigned ranks[4])
{
    if (walk->draws++ % 8 == 0)
        walk->bits = maze_random_next(&walk->random);
    uint64_t index = maze_scale(walk->bits, 24);
    walk->bits *= 24;
    unsigned unused[] = {0, 1, 2, 3};
    for (unsigned i = 0, group = 24; i < 4; i++) {
        group /= 4 - i;
        size_t pick = index / group;
        index %= group;
        ranks[i] = unused[pick];
        memmove(unused + pick, unused + pick + 1, (3 - pick) * sizeof *unused);
    }
}

static bool is_free(const struct textbook *walk, uint32_t x, uint32_t y, int direction)
{
    x += (uint32_t)right[direction];
    y += (uint32_t)down[direction];
    return x < walk->bitmap->width && y < walk->bitmap->height &&
           !walk->visited[(size_t)y * walk->bitmap->width + x];
}

/* Returns -1 at a dead end, and then makes no draw. */
static int pick_direction(struct textbook *walk, uint32_t x, uint32_t y)
{
    int best = -1;
    unsigned ranks[4];
    for (int direction = 0; direction < 4; direction++) {
        if (!is_free(walk, x, y, direction))
            continue;
        if (best < 0)
            draw_ranks(walk, ranks);
        if (best < 0 || ranks[direction] < ranks[best])
            best = direction;
    }
    return best;
}

static struct maze *textbook_maze(uint32_t width, uint32_t height, uint64_t seed, uint64_t *deepest)
{
    struct textbook walk = {.random = maze_random_seeded(seed)};
    struct maze *maze = blank_maze(width, height, false, &walk.bitmap);
    g_autofree bool *visited = walk.visited = g_new0(bool, (size_t)width *height);
    g_autofree uint32_t *path = g_new0(uint32_t, (size_t)width * height);
    *deepest = 0;
    for (size_t depth = 1; depth;) {
        uint32_t x = path[depth - 1] % width, y = path[depth - 1] / width;
        visited[path[depth - 1]] = true;
        *deepest = MAX(*deepest, depth);
        int direction = pick_direction(&walk, x, y);
        if (direction < 0) {
            depth--;
            continue;
        }
        maze_carve(walk.bitmap, x, y, (enum maze_direction)direction);
        path[depth++] = (y + (uint32_t)down[direction]) * width + x + (uint32_t)right[direction];
    }
    return maze;
}

static void assert_same_walk(const char *spec, const struct maze *expected, uint64_t seed,
                             uint64_t depth)
{
    struct maze *maze = make_maze(spec, expected->width, expected->height, seed);
    if (!same_rows(maze, expected))
        fail_msg("%s differs at %ux%u", spec, maze->width, maze->height);
    assert_in_range(maze->usage.max_depth, strstr(spec, "forks") ? 1 : depth, depth);
    maze_free(maze);
}

static void every_layout_and_stack_makes_the_textbook_maze(void **state)
{
    (void)state;
    static const char *const walkers[] = {"recursive", "iterative:stack=path",
                                          "iterative:stack=forks", "iterative:stack=moves",
                                          "iterative:stack=none"};
    static const uint32_t sizes[][2] = {
        {1, 1},    {2, 1},    {1, 2},    {3, 7},     {7, 3},    {6, 6},
        {35, 35},  {1, 513},  {514, 1},  {60, 61},   {62, 64},  {65, 127},
        {1, 2048}, {9000, 3}, {2, 9000}, {448, 300}, {4096, 4},
    };
    for (size_t seed = 0; seed < G_N_ELEMENTS(sizes); seed++) {
        uint64_t depth;
        struct maze *expected = textbook_maze(sizes[seed][0], sizes[seed][1], seed, &depth);
        assert_same_walk("bitpacked", expected, seed, depth);
        for (const char *const *layout = layout_names; *layout; layout++)
            for (size_t i = 0; i < G_N_ELEMENTS(walkers); i++) {
                g_autofree char *spec = g_strdup_printf("%s:layout=%s", walkers[i], *layout);
                assert_same_walk(spec, expected, seed, depth);
            }
        maze_free(expected);
    }
}

/* Its rows of ids are far apart, so this is the one place where a small maze has wide ids. */
static void a_tall_grid_of_bits_keeps_whole_ids_on_the_stack(void **state)
{
    (void)state;
    uint64_t depth;
    struct maze *expected = textbook_maze(2, 1040000, 1, &depth);
    assert_same_walk("iterative:layout=bits", expected, 1, depth);
    assert_same_walk("iterative:layout=bits:stack=forks", expected, 1, depth);
    maze_free(expected);
}

static struct maze_usage usage_of(const char *spec, uint32_t width, uint32_t height)
{
    struct maze *maze = make_maze(spec, width, height, 1);
    struct maze_usage usage = maze->usage;
    maze_free(maze);
    return usage;
}

static void a_stack_costs_what_it_holds(void **state)
{
    (void)state;
    struct maze_usage none = usage_of("iterative:stack=none", 1, 1000001);
    struct maze_usage path = usage_of("iterative", 1, 1000001);
    struct maze_usage moves = usage_of("iterative:stack=moves", 1, 1000001);
    struct maze_usage forks = usage_of("iterative:stack=forks", 1, 1000001);
    assert_int_equal(none.path_peak_bytes, 0);
    assert_int_equal(path.path_peak_bytes, 4000000);
    assert_int_equal(moves.path_peak_bytes, 250000);
    assert_int_equal(forks.path_peak_bytes, 0);
    assert_in_range(path.heap_peak_bytes - none.heap_peak_bytes, 4000000, 4000400);
    assert_in_range(moves.heap_peak_bytes - none.heap_peak_bytes, 250000, 250400);
    assert_in_range(forks.heap_peak_bytes - none.heap_peak_bytes, 0, 400);
    assert_int_equal(path.stack_peak_bytes, 0);
    assert_int_equal(usage_of("recursive", 1, 1000001).heap_peak_bytes, none.heap_peak_bytes);
}

static void bitpacked_takes_under_a_third_of_a_byte(void **state)
{
    (void)state;
    assert_in_range(usage_of("bitpacked", 4096, 4096).heap_peak_bytes, 4096 * 4096 / 4,
                    4096 * 4096 * 31 / 100);
}

static void no_layout_squares_a_thin_grid(void **state)
{
    (void)state;
    for (const char *const *layout = layout_names; *layout; layout++) {
        g_autofree char *spec = g_strdup_printf("iterative:stack=none:layout=%s", *layout);
        assert_in_range(usage_of(spec, 100000, 1).heap_peak_bytes, 1, 50 * 100000);
        assert_in_range(usage_of(spec, 1, 100000).heap_peak_bytes, 1, 50 * 100000);
    }
}

static void ids_widen_where_32_bits_end(void **state)
{
    (void)state;
    for (size_t i = 0; layout_names[i]; i++) {
        assert_true(layouts[i]->footprint(65536, 65536, STACK_PATH).wide_ids);
        assert_int_equal(layouts[i]->footprint(32768, 32768, STACK_PATH).wide_ids,
                         layouts[i] == &nodes_layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_and_stack_makes_the_textbook_maze),
        cmocka_unit_test(a_tall_grid_of_bits_keeps_whole_ids_on_the_stack),
        cmocka_unit_test(a_stack_costs_what_it_holds),
        cmocka_unit_test(bitpacked_takes_under_a_third_of_a_byte),
        cmocka_unit_test(no_layout_squares_a_thin_grid),
        cmocka_unit_test(ids_widen_where_32_bits_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
