#include "support/likeness.h"
#include "support/verdicts.h"

static void plain(struct maze_bitmap *bitmap, struct maze_random *random)
{
    for (uint32_t y = 0; y < bitmap->height; y++) {
        for (uint32_t x = 0; x < bitmap->width; x++) {
            bool east = x + 1 < bitmap->width, south = y + 1 < bitmap->height;
            if (east && (!south || maze_random_below(random, 2)))
                maze_carve(bitmap, x, y, MAZE_EAST);
            else if (south)
                maze_carve(bitmap, x, y, MAZE_SOUTH);
        }
    }
}

static void it_has_the_distribution_of_the_plain_algorithm(void **state)
{
    (void)state;
    assert_true(is_alike((struct likeness_trial){"binary-tree", 4, 4, 10000, whole_maze}, plain));
}

static void a_quarter_are_dead_ends_and_none_is_a_crossroads(void **state)
{
    (void)state;
    struct maze *maze = make_maze("binary-tree", 1000, 777, 1);
    assert_valid_maze(maze);
    struct maze_texture texture = texture_of(maze);
    assert_near(100.0 * (double)texture.dead_ends / (double)texture.cells, 25, 0.2);
    assert_int_equal(texture.crossroads, 0);
    assert_no_word_repeats(maze);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_the_distribution_of_the_plain_algorithm),
        cmocka_unit_test(a_quarter_are_dead_ends_and_none_is_a_crossroads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
