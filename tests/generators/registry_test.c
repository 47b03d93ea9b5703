/* What every generator must do. Each test runs once for each spec that the registry gives. */
#include "support/mazes.h"
#include "support/specs.h"
#include "support/verdicts.h"

#include <pthread.h>
#include <string.h>

static uint64_t valid_digest(const char *spec, uint32_t width, uint32_t height, uint64_t seed,
                             const struct maze_env *env)
{
    struct maze_request request = request_for(spec, width, height, seed);
    struct maze *maze = maze_generate(&request, env, NULL);
    assert_non_null(maze);
    assert_int_equal(maze->width, width);
    assert_int_equal(maze->height, height);
    assert_valid_maze(maze);
    uint64_t digest = digest_of(maze);
    maze_free(maze);
    return digest;
}

static void valid_at_small_sizes_and_word_boundaries(void **spec)
{
    static const uint32_t sides[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 63, 64, 65};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(sides); j++)
            valid_digest(*spec, sides[i], sides[j], i * 100 + j, NULL);
}

static void valid_on_long_thin_grids(void **spec)
{
    /* One random walk takes the square of the length to cover a line. */
    bool slow_by_nature = strcmp(*spec, "aldous-broder") == 0;
    uint32_t line = slow_by_nature ? 1000 : 1000000, ladder = slow_by_nature ? 700 : 70000;
    valid_digest(*spec, 1, line, 1, NULL);
    valid_digest(*spec, line, 1, 2, NULL);
    valid_digest(*spec, 2, ladder, 3, NULL);
    valid_digest(*spec, ladder, 2, 4, NULL);
}

static void seed_alone_fixes_the_maze(void **spec)
{
    uint64_t first = valid_digest(*spec, 97, 71, 7, NULL);
    assert_int_not_equal(valid_digest(*spec, 97, 71, 8, NULL), first);
    assert_int_not_equal(valid_digest(*spec, 97, 71, 7 + (UINT64_C(1) << 32), NULL), first);
    valid_digest(*spec, 71, 97, UINT64_MAX, NULL);
    assert_int_equal(valid_digest(*spec, 97, 71, 7, NULL), first);
}

static void instruction_set_changes_nothing(void **spec)
{
    uint64_t best = valid_digest(*spec, 301, 173, 5, NULL);
    for (enum maze_simd cap = MAZE_SIMD_SCALAR; cap <= MAZE_SIMD_AVX512; cap++)
        assert_int_equal(valid_digest(*spec, 301, 173, 5, &(struct maze_env){.simd_cap = cap}),
                         best);
}

static void threads_change_nothing(void **spec)
{
    bool uses_threads = request_for(*spec, 1, 1, 0).spec.generator->flags & MAZE_USES_THREADS;
    uint32_t side = uses_threads ? 1100 : 50;
    struct maze_env env = threaded_env(3);
    assert_int_equal(valid_digest(*spec, side + 1, side, 9, &env),
                     valid_digest(*spec, side + 1, side, 9, NULL));
}

static void *make_in_thread(void *spec)
{
    return maze_create(spec, 150, 120, 11, NULL);
}

static void two_threads_generate_at_once(void **spec)
{
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, make_in_thread, *spec), 0);
    struct maze *ours = make_in_thread(*spec);
    void *theirs;
    pthread_join(other, &theirs);
    assert_true(ours && theirs && same_rows(ours, theirs));
    maze_free(ours);
    maze_free(theirs);
}

static void streaming_gives_the_stored_maze(void **spec)
{
    struct maze_request request = request_for(*spec, 130, 45, 3);
    struct maze *stored = maze_generate(&request, NULL, NULL);
    struct maze *streamed = maze_stream(&request, NULL, NULL);
    assert_true(same_rows(streamed, stored));
    assert_non_null(maze_as_bitmap(streamed, NULL));
    assert_true(same_rows(streamed, stored));
    maze_free(stored);
    maze_free(streamed);
}

static enum maze_status generate_and_free(const struct maze_env *env, void *request,
                                          struct maze_error *error)
{
    struct maze *maze = maze_generate(request, env, error);
    enum maze_status status = maze && maze_as_bitmap(maze, error) ? MAZE_OK : error->status;
    maze_free(maze);
    return status;
}

static void survives_each_failing_allocation(void **spec)
{
    struct maze_request request = request_for(*spec, 23, 17, 1);
    assert_survives_failing_allocations(generate_and_free, &request);
    if (!strstr(*spec, "nodes")) { /* an allocation a cell */
        request = request_for(*spec, 270, 260, 1);
        assert_survives_failing_allocations(generate_and_free, &request);
    }
}

static bool refuse_to_go_on(void *calls, double share)
{
    assert_true(share >= 0 && share <= 1);
    ++*(int *)calls;
    return false;
}

static void can_be_cancelled(void **spec)
{
    int calls = 0;
    struct maze_env env = {.progress = {refuse_to_go_on, &calls}};
    struct maze_request request = request_for(*spec, 2000, 2000, 1);
    struct maze_error error;
    assert_int_equal(generate_and_free(&env, &request, &error), MAZE_CANCELLED);
    assert_int_equal(calls, 1);
}

static void estimate_and_limit_follow_real_use(void **spec)
{
    struct maze_request request = request_for(*spec, 600, 500, 1);
    struct maze *maze = maze_generate(&request, NULL, NULL);
    struct maze_usage usage = maze->usage;
    maze_free(maze);
    uint64_t estimate = maze_estimate_memory(&request);
    assert_in_range(usage.heap_peak_bytes, 0, estimate * 5 / 4);
    assert_in_range(estimate, 0, (usage.heap_peak_bytes + usage.stack_peak_bytes) * 3);

    struct maze_env env = {.memory_limit = usage.heap_peak_bytes + usage.stack_peak_bytes - 1024};
    struct maze_error error;
    assert_null(maze_generate(&request, &env, &error));
    assert_int_equal(error.status, MAZE_OUT_OF_MEMORY);
}

static void counts_past_32_bits_do_not_wrap(void **spec)
{
    static const uint32_t sides[] = {46341, 65536, 1000000};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        struct maze_request request = request_for(*spec, sides[i], sides[i], 1);
        assert_true(maze_estimate_memory(&request) >= (uint64_t)sides[i] * sides[i] / 4);
        struct maze_error error;
        assert_null(maze_generate(&request, &(struct maze_env){.memory_limit = 8 << 20}, &error));
        assert_true(error.status == MAZE_OUT_OF_MEMORY || error.status == MAZE_BAD_ARGUMENT);
    }
}

int main(void)
{
    static const struct CMUnitTest for_each_spec[] = {
        cmocka_unit_test(valid_at_small_sizes_and_word_boundaries),
        cmocka_unit_test(valid_on_long_thin_grids),
        cmocka_unit_test(seed_alone_fixes_the_maze),
        cmocka_unit_test(instruction_set_changes_nothing),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(two_threads_generate_at_once),
        cmocka_unit_test(streaming_gives_the_stored_maze),
        cmocka_unit_test(survives_each_failing_allocation),
        cmocka_unit_test(can_be_cancelled),
        cmocka_unit_test(estimate_and_limit_follow_real_use),
        cmocka_unit_test(counts_past_32_bits_do_not_wrap),
    };
    g_auto(GStrv) specs = every_spec();
    int failures = 0;
    for (GStrv spec = specs; *spec; spec++) {
        struct CMUnitTest tests[G_N_ELEMENTS(for_each_spec)];
        for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
            tests[i] = for_each_spec[i];
            tests[i].initial_state = *spec;
        }
        print_message("%s\n", *spec);
        failures += cmocka_run_group_tests_name(*spec, tests, NULL, NULL);
    }
    return failures != 0;
}
