#include "support/mazes.h"
#include "support/verdicts.h"

/* The textbook's version, with a number for each set. It tosses the same coins as the tuned one:
 * for each word of each row, one draw for the joins and one for the walls. */
struct plain_eller {
    struct maze_bitmap *bitmap;
    struct maze_random random;
    size_t *sets, set_count;
};

static bool coin(const struct plain_eller *eller, uint32_t x, uint32_t y, bool for_wall)
{
    uint64_t word = y * maze_row_words(eller->bitmap->width) + x / 64;
    return maze_random_at(eller->random, 2 * word + for_wall) >> x % 64 & 1;
}

static void carve_row(struct plain_eller *eller, uint32_t y)
{
    uint32_t width = eller->bitmap->width;
    bool last_row = y + 1 == eller->bitmap->height;
    size_t *sets = eller->sets;
    for (uint32_t x = 0; x + 1 < width; x++) {
        size_t other = sets[x + 1];
        if (other == sets[x] || !(last_row || coin(eller, x, y, false)))
            continue;
        maze_carve(eller->bitmap, x, y, MAZE_EAST);
        for (uint32_t i = 0; i < width; i++)
            sets[i] = sets[i] == other ? sets[x] : sets[i];
    }
    for (uint32_t x = 0; x < width && !last_row; x++) {
        size_t members = 0;
        for (uint32_t i = 0; i < width; i++)
            members += sets[i] == sets[x];
        if (members > 1 && coin(eller, x, y, true))
            sets[x] = eller->set_count++;
        else
            maze_carve(eller->bitmap, x, y, MAZE_SOUTH);
    }
}

static struct maze *plain_maze(uint32_t width, uint32_t height, uint64_t seed)
{
    g_autofree size_t *sets = g_new(size_t, width);
    struct plain_eller eller = {.random = maze_random_seeded(seed), .sets = sets};
    struct maze *maze = blank_maze(width, height, false, &eller.bitmap);
    for (uint32_t x = 0; x < width; x++)
        sets[x] = eller.set_count++;
    for (uint32_t y = 0; y < height; y++)
        carve_row(&eller, y);
    return maze;
}

static void it_makes_the_same_maze_as_the_textbook(void **state)
{
    (void)state;
    const uint32_t widths[] = {1, 2, 3, 17, 63, 64, 65, 127, 128, 129, 300};
    for (uint32_t seed = 0; seed < 10 * G_N_ELEMENTS(widths); seed++) {
        uint32_t width = widths[seed % G_N_ELEMENTS(widths)], height = 1 + seed % 40;
        struct maze *tuned = make_maze("eller", width, height, seed);
        struct maze *plain = plain_maze(width, height, seed);
        assert_true(same_rows(tuned, plain));
        maze_free(tuned);
        maze_free(plain);
    }
}

static void a_stream_starts_again_at_row_0(void **state)
{
    (void)state;
    struct maze_request request = request_for("eller", 200, 150, 7);
    struct maze *stored = maze_generate(&request, NULL, NULL);
    struct maze *streamed = maze_stream(&request, NULL, NULL);
    assert_true(streamed->source.sequential);
    assert_true(same_rows(streamed, stored));
    assert_true(same_rows(streamed, stored));
    maze_free(stored);
    maze_free(streamed);
}

static void columns_past_16_bits_keep_their_sets(void **state)
{
    (void)state;
    struct maze *maze = make_maze("eller", 70000, 5, 1);
    assert_valid_maze(maze);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_makes_the_same_maze_as_the_textbook),
        cmocka_unit_test(a_stream_starts_again_at_row_0),
        cmocka_unit_test(columns_past_16_bits_keep_their_sets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
