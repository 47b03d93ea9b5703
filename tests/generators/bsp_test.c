#include "support/mazes.h"
#include "support/tilings.h"
#include "support/verdicts.h"

#include <string.h>

enum { COMBINATIONS = 24 };

struct combination {
    char spec[128];
    enum carving carving;
    bool touching, merged, pruned;
};

static struct combination combination(unsigned index, const char *sides)
{
    static const char *const carvings[] = {"all", "across", "strict"};
    struct combination made = {"", index / 8, index & 4, index & 2, index & 1};
    g_snprintf(made.spec, sizeof made.spec, "bsp%s:carve=%s:doors=%s:merge=%s:prune=%s", sides,
               carvings[made.carving], made.touching ? "touching" : "path",
               made.merged ? "on" : "off", made.pruned ? "on" : "off");
    return made;
}

static void assert_keeps_promises(const struct combination *options, uint32_t width,
                                  uint32_t height, uint64_t seed)
{
    struct maze *maze = make_maze(options->spec, width, height, seed);
    struct maze_verdict verdict = verdict_of(maze);
    if (!verdict.valid)
        fail_msg("%s at %ux%u, seed %u: %s", options->spec, width, height, (unsigned)seed,
                 verdict.flaw);
    /* The checker holds a maze only to what it claims, so the claims must be right. */
    const struct maze_room_rules *rules = &maze->rooms->rules;
    bool strict_tree = options->carving == CARVE_STRICT &&
                       (!options->merged || strstr(options->spec, "min-room=1"));
    assert_int_equal(maze->promises, (!options->touching || strict_tree ? MAZE_NO_LOOPS : 0) |
                                         (options->pruned ? MAZE_NO_DEAD_ENDS : 0));
    assert_true(rules->merged == options->merged && rules->touching == options->touching);
    assert_int_equal(maze->has_solid, options->carving != CARVE_ALL || options->pruned);
    maze_free(maze);
}

static void every_combination_keeps_its_promises_at_odd_sizes(void **state)
{
    (void)state;
    const char *sides[] = {"", ":min-room=1", ":min-room=2:max-room=3", ":max-room=7:overlap=4",
                           ":min-room=3:max-room=40:overlap=2"};
    struct maze_random random = maze_random_seeded(1);
    for (unsigned i = 0; i < COMBINATIONS * G_N_ELEMENTS(sides); i++) {
        struct combination options = combination(i % COMBINATIONS, sides[i / COMBINATIONS]);
        for (uint64_t seed = 0; seed < 30; seed++) {
            uint32_t width = 1 + (uint32_t)maze_random_below(&random, 135);
            uint32_t height = 1 + (uint32_t)maze_random_below(&random, seed % 3 ? 90 : 12);
            assert_keeps_promises(&options, seed % 2 ? width : height, seed % 2 ? height : width,
                                  seed);
        }
    }
}

static void every_combination_keeps_its_promises_at_each_small_size(void **state)
{
    (void)state;
    for (unsigned i = 0; i < COMBINATIONS; i++) {
        struct combination options = combination(i, ":min-room=3");
        for (uint32_t size = 0; size < 16 * 16; size++)
            assert_keeps_promises(&options, 1 + size % 16, 1 + size / 16, size);
    }
}

static void threads_change_neither_rooms_nor_doors_nor_rows(void **state)
{
    (void)state;
    const char *specs[] = {"bsp", "dungeon", "bsp:doors=touching"};
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        struct maze_request request = request_for(specs[i], 2200, 1951, i);
        struct maze_env env = threaded_env(3);
        struct maze *one = maze_generate(&request, NULL, NULL);
        struct maze *three = maze_generate(&request, &env, NULL);
        assert_valid_maze(three);
        assert_true(same_rows(one, three));
        const struct maze_rooms *a = one->rooms, *b = three->rooms;
        assert_true(a->room_count == b->room_count && a->door_count == b->door_count);
        assert_memory_equal(a->rooms, b->rooms, a->room_count * sizeof *a->rooms);
        assert_memory_equal(a->doors, b->doors, a->door_count * sizeof *a->doors);
        maze_free(one);
        maze_free(three);
    }
}

static void the_entrance_and_the_exit_are_far_apart(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 10 * COMBINATIONS; i++) {
        struct maze *maze = make_maze(combination(i % COMBINATIONS, "").spec, 128, 128, i);
        const struct maze_room *entrance = &maze->rooms->rooms[maze->rooms->entrance];
        const struct maze_room *way_out = &maze->rooms->rooms[maze->rooms->exit];
        assert_in_range(way_out->x + way_out->width + way_out->y + way_out->height -
                            (entrance->x + entrance->y),
                        160, 256);
        maze_free(maze);
    }
}

static void merging_a_grid_that_is_all_floor_leaves_a_maze(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct maze *maze = make_maze("bsp:merge=on", 128, 128, seed);
        assert_in_range(maze->rooms->room_count, 10, 100);
        maze_free(maze);
    }
}

static void options_reach_the_rules(void **state)
{
    (void)state;
    const struct {
        const char *spec;
        uint32_t width, min_side, max_side, overlap;
    } cases[] = {
        {"bsp", 50, 4, 10, 3},
        {"bsp", 2, 4, 10, 2},
        {"bsp:min-room=1", 50, 1, 2, 1},
        {"bsp:min-room=7", 50, 7, 17, 3},
        {"dungeon:min-room=5:max-room=9:overlap=5", 50, 5, 9, 5},
        {"bsp:min-room=1000000000", 50, 1000000000, 2500000000, 3},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct maze *maze = make_maze(cases[i].spec, cases[i].width, 50, 1);
        assert_valid_maze(maze);
        assert_int_equal(maze->rooms->rules.min_side, cases[i].min_side);
        assert_int_equal(maze->rooms->rules.max_side, cases[i].max_side);
        assert_int_equal(maze->rooms->rules.overlap, cases[i].overlap);
        maze_free(maze);
    }
}

static void dungeon_is_a_preset_of_bsp(void **state)
{
    (void)state;
    struct maze *preset = make_maze("dungeon", 99, 77, 5);
    struct maze *spelt = make_maze("bsp:carve=across:merge=on:doors=touching:prune=on", 99, 77, 5);
    assert_true(same_rows(preset, spelt));
    maze_free(preset);
    maze_free(spelt);
}

static void a_grid_smaller_than_a_room_is_one_room(void **state)
{
    (void)state;
    for (unsigned i = 0; i < COMBINATIONS; i++) {
        struct maze *maze = make_maze(combination(i, "").spec, 3, 2, i);
        assert_true(maze->rooms->room_count == 1 && maze->rooms->door_count == 0);
        assert_true(maze->rooms->rooms->width == 3 && maze->rooms->rooms->height == 2);
        maze_free(maze);
    }
}

static void impossible_requests_are_refused_with_the_cause(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"bsp:min-room=0", "min-room cannot be '0'"},
        {"bsp:overlap=0", "overlap cannot be '0'"},
        {"bsp:overlap=5", "overlap=5 is above min-room"},
        {"dungeon:max-room=6", "takes 7 or more"},
        {"bsp:carve=some", "all, across, strict"},
        {"bsp", "raise min-room"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct maze_error error;
        assert_null(maze_create(cases[i][0], 1000000, 1000000, 1, &error));
        assert_int_equal(error.status, MAZE_BAD_ARGUMENT);
        assert_contains(error.message, cases[i][1]);
    }
}

static enum maze_status generate(const struct maze_env *env, void *request,
                                 struct maze_error *error)
{
    struct maze *maze = maze_generate(request, env, error);
    enum maze_status status = maze ? MAZE_OK : error->status;
    maze_free(maze);
    return status;
}

static void every_combination_survives_failing_allocations(void **state)
{
    (void)state;
    for (unsigned i = 0; i < COMBINATIONS; i++) {
        struct maze_request request = request_for(combination(i, "").spec, 60, 50, i);
        assert_survives_failing_allocations(generate, &request);
    }
}

static bool count_down(void *reports_left, double share)
{
    (void)share;
    return (*(long *)reports_left)-- != 0;
}

static void cancelling_at_any_report_stops_the_work(void **state)
{
    (void)state;
    struct maze_request request = request_for("bsp:min-room=2:doors=touching", 920, 900, 1);
    for (long reports = 0;; reports++) {
        long left = reports;
        struct maze_env env = {.progress = {count_down, &left}};
        enum maze_status status = generate(&env, &request, &(struct maze_error){0});
        assert_int_equal(status, left < 0 ? MAZE_CANCELLED : MAZE_OK);
        if (left >= 0)
            break;
    }
}

static void a_grid_far_past_the_memory_limit_fails_before_any_work(void **state)
{
    (void)state;
    long reports_left = 0;
    struct maze_env env = {.progress = {count_down, &reports_left}, .memory_limit = 1 << 30};
    struct maze_request request = request_for("dungeon", 100000, 100000, 1);
    assert_int_equal(generate(&env, &request, &(struct maze_error){0}), MAZE_OUT_OF_MEMORY);
}

static void the_walk_reports_its_depth_and_its_stack(void **state)
{
    (void)state;
    struct maze *maze = make_maze("bsp", 128, 128, 1);
    assert_in_range(maze->usage.max_depth, 20, maze->rooms->room_count);
    assert_int_equal(maze->usage.path_peak_bytes, 4 * maze->usage.max_depth);
    maze_free(maze);
}

static void the_estimate_is_close_for_every_combination(void **state)
{
    (void)state;
    for (unsigned i = 0; i < COMBINATIONS; i++) {
        struct maze_request request = request_for(combination(i, "").spec, 500, 400, i);
        struct maze *maze = maze_generate(&request, NULL, NULL);
        assert_near((double)maze_estimate_memory(&request) / (double)maze->usage.heap_peak_bytes,
                    1.15, 0.2);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_combination_keeps_its_promises_at_odd_sizes),
        cmocka_unit_test(every_combination_keeps_its_promises_at_each_small_size),
        cmocka_unit_test(threads_change_neither_rooms_nor_doors_nor_rows),
        cmocka_unit_test(the_entrance_and_the_exit_are_far_apart),
        cmocka_unit_test(merging_a_grid_that_is_all_floor_leaves_a_maze),
        cmocka_unit_test(options_reach_the_rules),
        cmocka_unit_test(dungeon_is_a_preset_of_bsp),
        cmocka_unit_test(a_grid_smaller_than_a_room_is_one_room),
        cmocka_unit_test(impossible_requests_are_refused_with_the_cause),
        cmocka_unit_test(every_combination_survives_failing_allocations),
        cmocka_unit_test(cancelling_at_any_report_stops_the_work),
        cmocka_unit_test(a_grid_far_past_the_memory_limit_fails_before_any_work),
        cmocka_unit_test(the_walk_reports_its_depth_and_its_stack),
        cmocka_unit_test(the_estimate_is_close_for_every_combination),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
