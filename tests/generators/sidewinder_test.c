#include "support/likeness.h"
#include "support/verdicts.h"

#include <math.h>

static void wind(struct maze_bitmap *bitmap, struct maze_random *random, uint32_t longest_reach)
{
    for (uint32_t y = 0; y < bitmap->height; y++) {
        bool last_row = y + 1 == bitmap->height;
        for (uint32_t x = 0, run = 1; x < bitmap->width; x++, run++) {
            if (x + 1 < bitmap->width && (last_row || maze_random_below(random, 2))) {
                maze_carve(bitmap, x, y, MAZE_EAST);
            } else if (!last_row) {
                uint32_t back = (uint32_t)maze_random_below(random, MIN(run, longest_reach));
                maze_carve(bitmap, x - back, y, MAZE_SOUTH);
                run = 0;
            }
        }
    }
}

static void plain(struct maze_bitmap *bitmap, struct maze_random *random)
{
    wind(bitmap, random, UINT32_MAX);
}

static void biased(struct maze_bitmap *bitmap, struct maze_random *random)
{
    wind(bitmap, random, 4);
}

static uint32_t cells_across_a_word_boundary(const struct maze_bitmap *bitmap)
{
    uint32_t bits = 0;
    for (uint32_t x = 61; x < 67; x++)
        bits = bits * 4 + maze_bit(bitmap->top.east, x) * 2U + maze_bit(bitmap->top.south, x);
    return bits;
}

static void it_has_the_distribution_of_the_plain_algorithm(void **state)
{
    (void)state;
    struct likeness_trial one_row = {"sidewinder", 8, 2, 40000, whole_maze};
    assert_true(is_alike(one_row, plain));
    assert_false(is_alike(one_row, biased));
    /* One cell wider, and the row is carved a word at a time. */
    struct likeness_trial wider_row = {"sidewinder", 9, 2, 80000, whole_maze};
    assert_true(is_alike(wider_row, plain));
    assert_false(is_alike(wider_row, biased));
    assert_true(is_alike((struct likeness_trial){"sidewinder", 3, 4, 10000, whole_maze}, plain));
    assert_true(is_alike(
        (struct likeness_trial){"sidewinder", 70, 2, 20000, cells_across_a_word_boundary}, plain));
}

static void each_cell_of_a_run_is_as_likely_to_be_its_exit(void **state)
{
    (void)state;
    enum { LONGEST = 10 };
    double exits[LONGEST + 1][LONGEST] = {0}, runs[LONGEST + 1] = {0};
    struct maze *maze = make_maze("sidewinder", 2000, 2000, 1);
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    for (uint32_t y = 0; y + 1 < bitmap->height; y++) {
        struct maze_row row = maze_bitmap_row(bitmap, y);
        for (uint32_t x = 0, length = 1, place = 0; x < bitmap->width; x++, length++) {
            place = maze_bit(row.south, x) ? length - 1 : place;
            if (maze_bit(row.east, x))
                continue;
            if (length <= LONGEST)
                exits[length][place]++, runs[length]++;
            length = 0;
        }
    }
    for (unsigned length = 1; length <= LONGEST; length++)
        for (unsigned place = 0; place < length; place++)
            assert_near(exits[length][place], runs[length] / length,
                        4 * sqrt(runs[length] / length));
    maze_free(maze);
}

static void words_and_rows_are_drawn_afresh(void **state)
{
    (void)state;
    struct maze *maze = make_maze("sidewinder", 1000, 777, 1);
    assert_valid_maze(maze);
    struct maze_texture texture = texture_of(maze);
    assert_near(100.0 * (double)texture.dead_ends / (double)texture.cells, 27.7, 0.2);
    assert_no_word_repeats(maze);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_the_distribution_of_the_plain_algorithm),
        cmocka_unit_test(each_cell_of_a_run_is_as_likely_to_be_its_exit),
        cmocka_unit_test(words_and_rows_are_drawn_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
