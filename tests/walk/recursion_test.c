/* Where recursion ends. A one-wide grid is as deep as it is long, which makes the edge exact. */
#include "support/mazes.h"

#include <pthread.h>

static enum maze_status try_line(const char *spec, uint32_t length, const struct maze_env *env,
                                 struct maze_usage *usage)
{
    struct maze_request request = request_for(spec, 1, length, 1);
    struct maze_error error = {0};
    struct maze *maze = maze_generate(&request, env, &error);
    if (maze && usage)
        *usage = maze->usage;
    maze_free(maze);
    return error.status;
}

/* Not a whole number in an instrumented build, where each batch of draws leaves a frame too. */
static double frame_bytes(void)
{
    struct maze_usage usage = {0};
    assert_int_equal(try_line("recursive", 100000, NULL, &usage), MAZE_OK);
    assert_int_equal(usage.max_depth, 100000);
    return (double)usage.stack_peak_bytes / 100000;
}

/* 2048 cells start on the caller's stack and go on on another; 2049 start on the other. */
static void each_cell_of_the_path_takes_one_frame(void **state)
{
    (void)state;
    double frame = frame_bytes();
    assert_true(frame >= 2 * sizeof(void *));
    static const uint32_t lengths[] = {50, 2048, 2049, 300000};
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
        struct maze_usage usage = {0};
        assert_int_equal(try_line("recursive", lengths[i], NULL, &usage), MAZE_OK);
        assert_near((double)usage.stack_peak_bytes / frame, lengths[i], 8 + lengths[i] / 1e4);
    }
}

static void overflows_where_the_stack_size_ends(void **state)
{
    (void)state;
    double frame = frame_bytes();
    for (uint32_t bytes = 16 << 10; bytes <= 8 << 20; bytes *= 8) {
        g_autofree char *spec = g_strdup_printf("recursive:stack-size=%u", bytes);
        uint32_t edge = (uint32_t)(bytes / frame), slack = 8 + edge / 10000;
        assert_int_equal(try_line(spec, edge - slack, NULL, NULL), MAZE_OK);
        assert_int_equal(try_line(spec, edge + slack, NULL, NULL), MAZE_STACK_OVERFLOW);
    }
}

static void lack_of_memory_is_not_an_overflow(void **state)
{
    (void)state;
    struct maze_env env = {.memory_limit = 4 << 20};
    assert_int_equal(try_line("recursive", 1000000, &env, NULL), MAZE_OUT_OF_MEMORY);
    assert_int_equal(try_line("recursive:stack-size=8M", 1000000, &env, NULL), MAZE_OUT_OF_MEMORY);
    assert_int_equal(try_line("recursive:stack-size=1M", 1000000, &env, NULL), MAZE_STACK_OVERFLOW);
    assert_int_equal(try_line("recursive:stack-size=64T", 10, NULL, NULL), MAZE_OUT_OF_MEMORY);
}

static void *make_deep_mazes(void *made)
{
    *(bool *)made =
        !try_line("recursive", 2048, NULL, NULL) && !try_line("recursive", 500000, NULL, NULL);
    return NULL;
}

static void needs_little_of_the_callers_stack(void **state)
{
    (void)state;
    pthread_attr_t small;
    pthread_attr_init(&small);
    assert_int_equal(pthread_attr_setstacksize(&small, MAX(64 << 10, (size_t)PTHREAD_STACK_MIN)),
                     0);
    bool made = false;
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, &small, make_deep_mazes, &made), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&small);
    assert_true(made);
}

static bool stop_halfway(void *context, double share)
{
    (void)context;
    return share < 0.5;
}

static void unwinds_when_cancelled_deep_down(void **state)
{
    (void)state;
    struct maze_env env = {.progress = {.report = stop_halfway}};
    assert_int_equal(try_line("recursive", 400000, &env, NULL), MAZE_CANCELLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_of_the_path_takes_one_frame),
        cmocka_unit_test(overflows_where_the_stack_size_ends),
        cmocka_unit_test(lack_of_memory_is_not_an_overflow),
        cmocka_unit_test(needs_little_of_the_callers_stack),
        cmocka_unit_test(unwinds_when_cancelled_deep_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
