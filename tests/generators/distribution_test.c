/* Generators whose every maze has a known probability, by a chi-square test. */
#include "support/likeness.h"
#include "support/verdicts.h"

#include <math.h>

struct law {
    uint32_t width, height, trees, mazes;
    double (*probability)(const struct maze_bitmap *tree);
};

static double one_in_192(const struct maze_bitmap *tree)
{
    (void)tree;
    return 1.0 / 192;
}

static double one_in_15(const struct maze_bitmap *tree)
{
    (void)tree;
    return 1.0 / 15;
}

/* Counted over the 5040 orders of a ladder's seven walls. */
static double kruskal_on_a_ladder(const struct maze_bitmap *tree)
{
    bool has_middle_rung = tree->width == 2 ? maze_is_open(tree, 0, 1, MAZE_EAST)
                                            : maze_is_open(tree, 1, 0, MAZE_SOUTH);
    return has_middle_rung ? 1.0 / 14 : 5.0 / 84;
}

static const struct law uniform_square = {3, 3, 192, 30000, one_in_192};
static const struct law uniform_ladder = {2, 3, 15, 20000, one_in_15};
static const struct law kruskal_ladder = {2, 3, 15, 20000, kruskal_on_a_ladder};
static const struct law kruskal_ladder_on_its_side = {3, 2, 15, 20000, kruskal_on_a_ladder};

/* The bound is the quantile four standard deviations out, by Wilson and Hilferty's formula. */
static bool follows(const char *spec, struct law law)
{
    size_t codes = (size_t)1 << 2 * law.width * law.height;
    g_autofree uint32_t *counts = g_new0(uint32_t, codes);
    struct maze_request request = request_for(spec, law.width, law.height, 0);
    uint32_t trees = 0;
    double chi_square = -(double)law.mazes; /* plus the sum of count^2 / expected */
    for (; request.seed < law.mazes; request.seed++) {
        struct maze *maze = maze_generate(&request, NULL, NULL);
        const struct maze_bitmap *tree = maze_as_bitmap(maze, NULL);
        uint32_t earlier = counts[whole_maze(tree)]++;
        if (earlier == 0) {
            assert_valid_maze(maze);
            trees++;
        }
        chi_square += (2.0 * earlier + 1) / (law.mazes * law.probability(tree));
        maze_free(maze);
    }
    double freedom = law.trees - 1, variance = 2 / (9 * freedom);
    return trees == law.trees && chi_square < freedom * pow(1 - variance + 4 * sqrt(variance), 3);
}

static void wilson_is_uniform(void **state)
{
    (void)state;
    assert_true(follows("wilson", uniform_square));
    assert_true(follows("wilson", uniform_ladder));
}

static void aldous_broder_is_uniform(void **state)
{
    (void)state;
    assert_true(follows("aldous-broder", uniform_square));
    assert_true(follows("aldous-broder", uniform_ladder));
}

static void kruskal_favours_the_middle_rung(void **state)
{
    (void)state;
    assert_true(follows("kruskal", kruskal_ladder));
    assert_true(follows("kruskal", kruskal_ladder_on_its_side));
}

/* Each of these can make every tree, so only the frequencies give it away. */
static void a_biased_generator_is_rejected(void **state)
{
    (void)state;
    assert_false(follows("kruskal", uniform_square));
    assert_false(follows("kruskal", uniform_ladder));
    assert_false(follows("wilson", kruskal_ladder));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wilson_is_uniform),
        cmocka_unit_test(aldous_broder_is_uniform),
        cmocka_unit_test(kruskal_favours_the_middle_rung),
        cmocka_unit_test(a_biased_generator_is_rejected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
