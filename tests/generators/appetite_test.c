/* The memory and the patience that the classic algorithms ask for. */
#include "support/mazes.h"

static const char *const with_a_list[] = {"prim", "prim:frontier=edge", "growing-tree",
                                          "growing-tree:pick=random", "growing-tree:pick=oldest"};

/* How long a list gets depends on the seed. */
static void the_estimate_holds_for_many_seeds(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(with_a_list); i++)
        for (uint64_t seed = 0; seed < 12; seed++) {
            struct maze_request request = request_for(with_a_list[i], 200, 150, seed);
            struct maze *maze = maze_generate(&request, NULL, NULL);
            assert_in_range(maze->usage.heap_peak_bytes, 0, maze_estimate_memory(&request) * 5 / 4);
            maze_free(maze);
        }
}

static double estimated_bytes_per_cell(const char *spec)
{
    struct maze_request request = request_for(spec, 4096, 4096, 0);
    return (double)maze_estimate_memory(&request) / (4096 * 4096);
}

static void a_large_maze_takes_under_a_byte_and_a_half_a_cell(void **state)
{
    (void)state;
    const char *const specs[] = {"kruskal",       "prim",          "wilson",
                                 "aldous-broder", "hunt-and-kill", "growing-tree"};
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++)
        assert_true(estimated_bytes_per_cell(specs[i]) < 1.5);
}

struct watch {
    unsigned reports;
    double share;
};

static bool stop_at_the_fifth_report(void *context, double share)
{
    struct watch *watch = context;
    assert_true(share >= watch->share && share < 1);
    watch->share = share;
    return ++watch->reports < 5;
}

/* The grids are under a million cells, so that every report comes from the walk itself. */
static void a_random_walk_reports_progress_and_stops(void **state)
{
    (void)state;
    const struct maze_request requests[] = {request_for("aldous-broder", 100000, 1, 1),
                                            request_for("aldous-broder", 2, 70000, 1),
                                            request_for("wilson", 1000, 1000, 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
        struct watch watch = {0};
        struct maze_env env = {.progress = {stop_at_the_fifth_report, &watch}};
        struct maze_error error;
        assert_null(maze_generate(&requests[i], &env, &error));
        assert_int_equal(error.status, MAZE_CANCELLED);
        assert_int_equal(watch.reports, 5);
        assert_true(watch.share > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_estimate_holds_for_many_seeds),
        cmocka_unit_test(a_large_maze_takes_under_a_byte_and_a_half_a_cell),
        cmocka_unit_test(a_random_walk_reports_progress_and_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
