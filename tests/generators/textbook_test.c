/* The tuned generators that wander from cell to cell, each against its textbook version. */
#include "support/textbook.h"
#include "support/verdicts.h"

#include <math.h>

struct pair {
    const char *spec;
    plain_carver *plain;
    uint32_t side, mazes; /* for the large grid: enough for the longest batches that matter */
};

static const struct pair pairs[] = {
    {"hunt-and-kill", plain_hunt_and_kill, 60, 80},
    {"wilson", plain_aldous_broder, 24, 100},
    {"aldous-broder", plain_aldous_broder, 24, 100},
    {"prim", plain_prim_on_cells, 100, 40},
    {"prim:frontier=edge", plain_prim_on_edges, 100, 40},
    {"growing-tree:pick=newest", plain_grow_newest, 60, 80},
    {"growing-tree:pick=oldest", plain_grow_oldest, 60, 80},
    {"growing-tree:pick=random", plain_grow_random, 180, 24},
    {"growing-tree:pick=mixed", plain_grow_mixed, 80, 80},
};

static bool is_alike_on_a_small_grid(const char *spec, plain_carver *plain)
{
    return is_alike((struct likeness_trial){spec, 3, 3, 8000, whole_maze}, plain);
}

static void each_small_maze_is_as_likely(void **state)
{
    const struct pair *pair = *state;
    assert_true(is_alike_on_a_small_grid(pair->spec, pair->plain));
}

enum { SHAPES = 16 };

/* Over many mazes, how many cells have each set of ways out. */
struct census {
    double sums[SHAPES], squares[SHAPES];
};

static void count_shapes(struct maze *maze, struct census *census)
{
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    double counts[SHAPES] = {0};
    for (uint32_t y = 0; y < maze->height; y++)
        for (uint32_t x = 0; x < maze->width; x++) {
            unsigned shape = 0;
            for (enum maze_direction way = MAZE_NORTH; way <= MAZE_WEST; way++)
                shape = 2 * shape + maze_is_open(bitmap, x, y, way);
            counts[shape]++;
        }
    for (size_t shape = 0; shape < SHAPES; shape++) {
        census->sums[shape] += counts[shape];
        census->squares[shape] += counts[shape] * counts[shape];
    }
    maze_free(maze);
}

/* The widest gap between the two generators' mean counts of a shape, in standard errors. */
static double widest_gap(struct pair pair)
{
    struct census tuned = {0}, plain = {0};
    struct maze_random random = maze_random_seeded(UINT64_MAX);
    for (uint32_t seed = 0; seed < pair.mazes; seed++) {
        count_shapes(make_maze(pair.spec, pair.side, pair.side, seed), &tuned);
        struct maze_bitmap *bitmap;
        struct maze *maze = blank_maze(pair.side, pair.side, false, &bitmap);
        pair.plain(bitmap, &random);
        count_shapes(maze, &plain);
    }
    double widest = 0;
    for (size_t shape = 0; shape < SHAPES; shape++) {
        double a = tuned.sums[shape], b = plain.sums[shape];
        double spread = tuned.squares[shape] + plain.squares[shape] - (a * a + b * b) / pair.mazes;
        widest = fmax(widest, fabs(a - b) / sqrt(spread + 1));
    }
    return widest;
}

static void large_mazes_have_the_same_shapes_of_cell(void **state)
{
    const struct pair *pair = *state;
    assert_near(widest_gap(*pair), 0, 4.5);
}

static void both_comparisons_tell_close_relatives_apart(void **state)
{
    (void)state;
    assert_false(is_alike_on_a_small_grid("prim", plain_prim_on_edges));
    assert_false(is_alike_on_a_small_grid("growing-tree", plain_grow_random));
    assert_true(widest_gap((struct pair){"kruskal", plain_aldous_broder, 24, 300}) > 4.5);
}

int main(void)
{
    const struct CMUnitTest controls[] = {
        cmocka_unit_test(both_comparisons_tell_close_relatives_apart),
    };
    int failures = cmocka_run_group_tests(controls, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        struct pair pair = pairs[i];
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(each_small_maze_is_as_likely, &pair),
            cmocka_unit_test_prestate(large_mazes_have_the_same_shapes_of_cell, &pair),
        };
        print_message("%s\n", pair.spec);
        failures += cmocka_run_group_tests_name(pair.spec, tests, NULL, NULL);
    }
    return failures != 0;
}
