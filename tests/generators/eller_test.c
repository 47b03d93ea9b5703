#include "support/mazes.h"
#include "support/verdicts.h"

#include "rows/brackets.h"

enum { WIDEST = 320, WORDS = WIDEST / 64 };

struct coins {
    uint64_t east[WORDS], south[WORDS];
};

/* The textbook's version, with a number for each set. */
struct plain_eller {
    struct maze *maze;
    struct maze_bitmap *bitmap;
    size_t sets[WIDEST], set_count;
};

static struct plain_eller begin_plain(uint32_t width, uint32_t height)
{
    struct plain_eller eller = {0};
    eller.maze = blank_maze(width, height, false, &eller.bitmap);
    for (uint32_t x = 0; x < width; x++)
        eller.sets[x] = eller.set_count++;
    return eller;
}

static void carve_row(struct plain_eller *eller, uint32_t y, const struct coins *coins)
{
    uint32_t width = eller->bitmap->width;
    bool last_row = y + 1 == eller->bitmap->height;
    size_t *sets = eller->sets;
    for (uint32_t x = 0; x + 1 < width; x++) {
        size_t other = sets[x + 1];
        if (other == sets[x] || !(last_row || maze_bit(coins->east, x)))
            continue;
        maze_carve(eller->bitmap, x, y, MAZE_EAST);
        for (uint32_t i = 0; i < width; i++)
            sets[i] = sets[i] == other ? sets[x] : sets[i];
    }
    for (uint32_t x = 0; x < width && !last_row; x++) {
        size_t members = 0;
        for (uint32_t i = 0; i < width; i++)
            members += sets[i] == sets[x];
        if (members > 1 && !maze_bit(coins->south, x))
            sets[x] = eller->set_count++;
        else
            maze_carve(eller->bitmap, x, y, MAZE_SOUTH);
    }
}

/* The coins of the tuned version: for each word, one draw for the joins and one for the walls. */
static struct maze *plain_maze(uint32_t width, uint32_t height, uint64_t seed)
{
    struct plain_eller eller = begin_plain(width, height);
    struct maze_random random = maze_random_seeded(seed);
    for (uint32_t y = 0; y < height; y++) {
        struct coins coins = {0};
        for (size_t word = 0; word < maze_row_words(width); word++) {
            coins.east[word] = maze_random_next(&random);
            coins.south[word] = ~maze_random_next(&random);
        }
        carve_row(&eller, y, &coins);
    }
    return eller.maze;
}

static void it_makes_the_same_maze_as_the_textbook(void **state)
{
    (void)state;
    const uint32_t widths[] = {1, 2, 3, 12, 13, 63, 64, 65, 127, 128, 129, 300};
    for (uint32_t seed = 0; seed < 10 * G_N_ELEMENTS(widths); seed++) {
        uint32_t width = widths[seed % G_N_ELEMENTS(widths)], height = 1 + seed % 40;
        struct maze *tuned = make_maze("eller", width, height, seed);
        struct maze *plain = plain_maze(width, height, seed);
        assert_true(same_rows(tuned, plain));
        maze_free(tuned);
        maze_free(plain);
    }
}

/* Each of the first rows builds an arch inside the last. Then loaded coins wear them down. */
static struct coins coins_for_arches(uint32_t y, uint32_t arches, struct maze_random *random)
{
    struct coins coins = {0};
    uint32_t inset = y * (WIDEST / 2 / arches);
    for (uint32_t x = 0; x < WIDEST; x++) {
        bool under_arch = x >= inset && x < WIDEST - 1 - inset;
        if (y < arches ? under_arch : x + 1 < WIDEST && maze_random_below(random, 8) == 0)
            maze_set_bit(coins.east, x);
        if (y < arches ? !under_arch || x == inset : maze_random_below(random, 8) != 0)
            maze_set_bit(coins.south, x);
    }
    return coins;
}

static void brackets_nest_to_any_depth(void **state)
{
    (void)state;
    for (uint32_t arches = 3; arches <= WIDEST / 2; arches += 1 + arches / 8) {
        uint32_t height = arches + 20;
        struct plain_eller eller = begin_plain(WIDEST, height + 1);
        struct brackets *brackets = g_malloc0(brackets_bytes(WIDEST, height));
        struct maze_random random = maze_random_seeded(arches);
        reset_brackets(brackets, WIDEST);
        for (uint32_t y = 0; y < height; y++) {
            struct coins coins = coins_for_arches(y, arches, &random);
            carve_row(&eller, y, &coins);
            settle_with_brackets(brackets, (struct maze_row){coins.east, coins.south, NULL},
                                 MAZE_SIMD_SCALAR);
            struct maze_row expected = maze_bitmap_row(eller.bitmap, y);
            assert_memory_equal(coins.east, expected.east, sizeof coins.east);
            assert_memory_equal(coins.south, expected.south, sizeof coins.south);
        }
        g_free(brackets);
        maze_free(eller.maze);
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
        cmocka_unit_test(brackets_nest_to_any_depth),
        cmocka_unit_test(a_stream_starts_again_at_row_0),
        cmocka_unit_test(columns_past_16_bits_keep_their_sets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
