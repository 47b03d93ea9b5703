#include "support/likeness.h"
#include "support/verdicts.h"

struct plain_division {
    struct maze_bitmap *bitmap;
    struct maze_random *random;
    bool fair; /* if not, squares are always divided the same way */
};

static uint32_t below(const struct plain_division *plain, uint32_t bound)
{
    return (uint32_t)maze_random_below(plain->random, bound);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void divide(const struct plain_division *plain, uint32_t x, uint32_t y, uint32_t width,
                   uint32_t height)
{
    if (width == 1 && height == 1)
        return;
    if (width > height || (width == height && plain->fair && below(plain, 2))) {
        uint32_t west = 1 + below(plain, width - 1);
        maze_carve(plain->bitmap, x + west, y + below(plain, height), MAZE_WEST);
        divide(plain, x, y, west, height);
        divide(plain, x + west, y, width - west, height);
    } else {
        uint32_t north = 1 + below(plain, height - 1);
        maze_carve(plain->bitmap, x + below(plain, width), y + north, MAZE_NORTH);
        divide(plain, x, y, width, north);
        divide(plain, x, y + north, width, height - north);
    }
}

static void fair(struct maze_bitmap *bitmap, struct maze_random *random)
{
    divide(&(struct plain_division){bitmap, random, true}, 0, 0, bitmap->width, bitmap->height);
}

static void biased(struct maze_bitmap *bitmap, struct maze_random *random)
{
    divide(&(struct plain_division){bitmap, random, false}, 0, 0, bitmap->width, bitmap->height);
}

static void small_mazes_have_the_distribution_of_the_plain_algorithm(void **state)
{
    (void)state;
    struct likeness_trial square = {"division", 3, 3, 10000, whole_maze};
    assert_true(is_alike(square, fair));
    assert_false(is_alike(square, biased));
    assert_true(is_alike((struct likeness_trial){"division", 5, 2, 10000, whole_maze}, fair));
    assert_true(is_alike((struct likeness_trial){"division", 3, 4, 30000, whole_maze}, fair));
}

/* Roughly where the first wall from north to south stands, and its gap; 0 if there is none. */
static uint32_t first_full_wall(const struct maze_bitmap *bitmap)
{
    for (uint32_t x = 0; x + 1 < bitmap->width; x++) {
        uint32_t gaps = 0, gap = 0;
        for (uint32_t y = 0; y < bitmap->height && gaps < 2; y++)
            if (maze_is_open(bitmap, x, y, MAZE_EAST))
                gaps++, gap = y;
        if (gaps == 1)
            return 1 + x * 4 / bitmap->width * 4 + gap * 4 / bitmap->height;
    }
    return 0;
}

static void long_walls_fall_as_in_the_plain_algorithm(void **state)
{
    (void)state;
    struct likeness_trial large = {"division", 66, 66, 1000, first_full_wall};
    assert_true(is_alike(large, fair));
    assert_false(is_alike(large, biased));
    assert_true(is_alike((struct likeness_trial){"division", 64, 64, 1000, first_full_wall}, fair));
}

static void the_texture_is_that_of_the_plain_algorithm(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *plain = blank_maze(1000, 777, false, &bitmap);
    struct maze *tuned = make_maze("division", 1000, 777, 1);
    fair(bitmap, &(struct maze_random){1});
    struct maze_texture expected = texture_of(plain), actual = texture_of(tuned);
    assert_near((double)actual.dead_ends / (double)expected.dead_ends, 1, 0.01);
    assert_near((double)actual.crossroads / (double)expected.crossroads, 1, 0.04);
    assert_near((double)actual.horizontal / (double)expected.horizontal, 1, 0.03);
    maze_free(plain);
    maze_free(tuned);
}

static void tiles_fit_together_on_any_number_of_threads(void **state)
{
    (void)state;
    const uint32_t sizes[][2] = {{2100, 2080}, {9000, 70},  {70, 9000},
                                 {2049, 64},   {100000, 1}, {1, 4097}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        struct maze_request request = request_for("division", sizes[i][0], sizes[i][1], i);
        struct maze_env env = threaded_env(3);
        struct maze *one = maze_generate(&request, NULL, NULL);
        struct maze *three = maze_generate(&request, &env, NULL);
        assert_valid_maze(one);
        assert_true(same_rows(one, three));
        maze_free(one);
        maze_free(three);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_mazes_have_the_distribution_of_the_plain_algorithm),
        cmocka_unit_test(long_walls_fall_as_in_the_plain_algorithm),
        cmocka_unit_test(the_texture_is_that_of_the_plain_algorithm),
        cmocka_unit_test(tiles_fit_together_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
