/* What the verifier says of a flaw, and how it treats its source, its memory and its caller. */
#include "support/envs.h"
#include "support/patterns.h"
#include "support/verdicts.h"

#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1 /* GCC cannot honour them at -Og */
#include <xxhash.h>

static struct maze_row row_of(struct maze *maze, uint32_t y)
{
    return maze_bitmap_row(maze_as_bitmap(maze, NULL), y);
}

/* Frees the maze. */
static struct maze_verdict assert_flaw(struct maze *maze, const char *flaw)
{
    struct maze_verdict verdict;
    for (unsigned i = 0; i < ALL_ENVS; i++) {
        struct maze_env env = env_number(i);
        assert_int_equal(maze_verify(maze, &env, &verdict, NULL), MAZE_OK);
        assert_string_equal(verdict.flaw, flaw);
        assert_int_equal(verdict.valid, !*flaw);
    }
    maze_free(maze);
    return verdict;
}

static void assert_stray(uint32_t width, uint32_t height, uint32_t x, uint32_t y, bool east)
{
    struct maze *maze = make_maze("sidewinder", width, height, 1);
    maze_set_bit(east ? row_of(maze, y).east : row_of(maze, y).south, x);
    g_autofree char *flaw = g_strdup_printf(
        "the passage %s of cell (%u, %u) leads through the border", east ? "east" : "south", x, y);
    struct maze_verdict verdict = assert_flaw(maze, flaw);
    assert_false(verdict.border_closed);
    assert_int_equal(verdict.regions, 1);
    assert_int_equal(verdict.loops, 0);
}

static void a_passage_through_the_border_joins_nothing(void **state)
{
    (void)state;
    assert_stray(1, 1, 0, 0, true);
    assert_stray(64, 40, 63, 32, true);
    assert_stray(130, 32, 3, 31, false);
    assert_stray(130, 33, 129, 32, false);
    assert_stray(70, 40, 100, 7, true); /* past the width */
    assert_stray(70, 40, 70, 31, false);
}

static void threads_name_the_first_stray(void **state)
{
    (void)state;
    struct maze *maze = make_maze("binary-tree", 70, 21000, 1);
    for (uint32_t y = 9000; y < maze->height; y += 1000)
        maze_set_bit(row_of(maze, y).east, 69);
    assert_flaw(maze, "the passage east of cell (69, 9000) leads through the border");

    struct maze_bitmap *bitmap;
    maze = blank_maze(70, 21000, true, &bitmap);
    for (uint32_t y = 9000; y < maze->height; y += 1000) {
        maze_set_bit(bitmap->top.solid + y * bitmap->stride, 3);
        maze_carve(bitmap, 3, y, MAZE_EAST);
    }
    assert_flaw(maze, "the passage east of cell (3, 9000) leads into a solid cell");
}

static void a_passage_into_a_solid_cell_joins_nothing(void **state)
{
    (void)state;
    static const char *const flaws[] = {
        [MAZE_NORTH] = "the passage south of cell (64, 31) leads into a solid cell",
        [MAZE_EAST] = "the passage east of cell (64, 32) leads into a solid cell",
        [MAZE_SOUTH] = "the passage south of cell (64, 32) leads into a solid cell",
        [MAZE_WEST] = "the passage east of cell (63, 32) leads into a solid cell"};
    for (enum maze_direction way = 0; way < 4; way++) {
        struct maze_bitmap *bitmap;
        struct maze *maze = blank_maze(70, 40, true, &bitmap);
        maze_set_bit(bitmap->top.solid + 32 * bitmap->stride, 64);
        maze_carve(bitmap, 64, 32, way);
        assert_int_equal(assert_flaw(maze, flaws[way]).regions, 70 * 40 - 1);
    }
}

static void a_solid_bit_past_the_width_is_a_flaw(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(1, 1, true, &bitmap);
    maze_set_bit(bitmap->top.solid, 5);
    struct maze_verdict verdict = assert_flaw(maze, "the solid cell (5, 0) lies past the border");
    assert_false(verdict.border_closed);
    assert_int_equal(verdict.regions, 1);
}

static void loops_are_a_flaw_only_if_none_were_promised(void **state)
{
    (void)state;
    assert_flaw(scattered_maze(2, 2, 100, 0, 1), "the passages form 1 loop");
    assert_flaw(scattered_maze(3, 2, 100, 0, 1), "the passages form 2 loops");
    assert_flaw(scattered_maze(3, 2, 0, 0, 1), "the floor falls into 6 regions");
    assert_flaw(scattered_maze(3, 2, 0, 100, 1), "the floor falls into 0 regions");
    struct maze *braided = scattered_maze(3, 2, 100, 0, 1);
    braided->promises = 0;
    assert_int_equal(assert_flaw(braided, "").loops, 2);
}

static void the_floor_of_a_room_is_no_loop(void **state)
{
    (void)state;
    struct maze *maze = make_maze("bsp", 100, 100, 1);
    assert_false(maze->has_solid);
    assert_int_equal(assert_flaw(maze, "").loops, 0);
}

static uint64_t plain_digest(struct maze *maze)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    uint32_t size[] = {maze->width, maze->height};
    g_byte_array_append(bytes, (const uint8_t *)size, sizeof size);
    for (uint32_t y = 0; y < maze->height; y++) {
        struct maze_row row = row_of(maze, y);
        const uint64_t *planes[] = {row.east, row.south, row.solid};
        for (size_t i = 0; i < G_N_ELEMENTS(planes) && planes[i]; i++)
            g_byte_array_append(bytes, (const uint8_t *)planes[i], (maze->width + 63) / 64 * 8);
    }
    return XXH3_64bits(bytes->data, bytes->len);
}

static void the_digest_is_xxh3_of_the_size_and_the_rows(void **state)
{
    (void)state;
    static const uint32_t sizes[][2] = {{1, 1}, {3, 7}, {64, 33}, {40000, 3}, {2, 140000}};
    for (unsigned i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        struct maze *maze = scattered_maze(sizes[i / 2][0], sizes[i / 2][1], 50, i % 2 * 10, i);
        maze_set_bit(row_of(maze, 0).east, maze->width - 1); /* a flaw is hashed as it is */
        uint64_t expected = plain_digest(maze), digest;
        assert_int_equal(digest_of(maze), expected);
        for (unsigned number = 0; number < ALL_ENVS; number += 4) {
            struct maze_env env = env_number(number);
            struct maze_verdict verdict;
            assert_int_equal(maze_survey(maze, &env, &verdict, &digest, NULL, NULL), MAZE_OK);
            assert_int_equal(digest, expected);
        }
        maze_free(maze);
    }
}

/* A source like a pipe: each row comes once, and one may be unreadable. */
struct pipe {
    const struct maze *maze;
    uint32_t next_y, bad_y;
};

static enum maze_status read_pipe(void *storage, uint32_t y, const struct maze_row *row,
                                  struct maze_error *error)
{
    struct pipe *pipe = storage;
    assert_int_equal(y, pipe->next_y++);
    return y == pipe->bad_y ? maze_fail(error, MAZE_BAD_INPUT, "cut short")
                            : maze_read_row(pipe->maze, y, row, error);
}

static enum maze_status survey_pipe(struct pipe *pipe, struct maze_verdict *verdict,
                                    uint64_t *digest, struct maze_error *error)
{
    struct maze piped = *pipe->maze;
    piped.source = (struct maze_source){.read_row = read_pipe, .storage = pipe, .sequential = true};
    struct maze_env env = threaded_env(3);
    return maze_survey(&piped, &env, verdict, digest, NULL, error);
}

static void a_sequential_source_is_read_once_in_order(void **state)
{
    (void)state;
    struct maze *maze = make_maze("binary-tree", 70, 21000, 1);
    struct pipe pipe = {maze, .bad_y = UINT32_MAX};
    struct maze_verdict verdict;
    uint64_t digest;
    assert_int_equal(survey_pipe(&pipe, &verdict, &digest, NULL), MAZE_OK);
    assert_int_equal(pipe.next_y, maze->height);
    assert_true(verdict.valid);
    assert_int_equal(digest, digest_of(maze));
    maze_free(maze);
}

static void a_row_that_cannot_be_read_ends_the_survey(void **state)
{
    (void)state;
    struct maze *maze = make_maze("binary-tree", 70, 100, 1);
    for (uint32_t trial = 0; trial < 2 * maze->height; trial++) {
        struct pipe pipe = {maze, .bad_y = trial / 2};
        struct maze_verdict verdict;
        struct maze_error error;
        assert_int_equal(survey_pipe(&pipe, trial % 2 ? &verdict : NULL, &(uint64_t){0}, &error),
                         MAZE_BAD_INPUT);
        assert_string_equal(error.message, "cut short");
        assert_int_equal(pipe.next_y, pipe.bad_y + 1);
    }
    maze_free(maze);
}

static enum maze_status survey_all(const struct maze_env *env, void *maze, struct maze_error *error)
{
    return maze_survey(maze, env, &(struct maze_verdict){0}, &(uint64_t){0},
                       &(struct maze_texture){0}, error);
}

static void memory_grows_with_the_width_alone(void **state)
{
    (void)state;
    struct maze_request request = request_for("binary-tree", 4096, 20000, 1);
    struct maze *maze = maze_stream(&request, NULL, NULL);
    struct maze_env env = {.memory_limit = 64 * (uint64_t)request.width};
    assert_int_equal(survey_all(&env, maze, NULL), MAZE_OK);
    maze_free(maze);
}

static void survives_each_failing_allocation(void **state)
{
    (void)state;
    struct maze *maze = make_maze("binary-tree", 100, 100, 1);
    assert_survives_failing_allocations(survey_all, maze);
    maze_free(maze);
}

static bool go_halfway(void *context, double share)
{
    double *reached = context;
    assert_true(share >= *reached && *reached < 0.5);
    return (*reached = share) < 0.5;
}

static void progress_rises_and_can_cancel(void **state)
{
    (void)state;
    struct maze *maze = make_maze("binary-tree", 8192, 4096, 1);
    for (unsigned threads = 1; threads <= 2; threads++) {
        double verified = 0, hashed = 0;
        struct maze_env env = threaded_env(threads);
        env.progress = (struct maze_progress){go_halfway, &verified};
        assert_int_equal(maze_verify(maze, &env, &(struct maze_verdict){0}, NULL), MAZE_CANCELLED);
        env.progress.context = &hashed;
        assert_int_equal(maze_digest(maze, &env, &(uint64_t){0}, NULL), MAZE_CANCELLED);
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_passage_through_the_border_joins_nothing),
        cmocka_unit_test(threads_name_the_first_stray),
        cmocka_unit_test(a_passage_into_a_solid_cell_joins_nothing),
        cmocka_unit_test(a_solid_bit_past_the_width_is_a_flaw),
        cmocka_unit_test(loops_are_a_flaw_only_if_none_were_promised),
        cmocka_unit_test(the_floor_of_a_room_is_no_loop),
        cmocka_unit_test(the_digest_is_xxh3_of_the_size_and_the_rows),
        cmocka_unit_test(a_sequential_source_is_read_once_in_order),
        cmocka_unit_test(a_row_that_cannot_be_read_ends_the_survey),
        cmocka_unit_test(memory_grows_with_the_width_alone),
        cmocka_unit_test(survives_each_failing_allocation),
        cmocka_unit_test(progress_rises_and_can_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
