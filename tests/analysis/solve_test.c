#include "analysis/search.h"
#include "support/patterns.h"

#include <maze/rooms.h>

#include <string.h>

static const struct maze_cell origin = {0, 0};

static size_t cell_count(const struct maze *maze)
{
    return (size_t)maze->width * maze->height;
}

static size_t index_of(const struct maze *maze, struct maze_cell cell)
{
    return (size_t)cell.y * maze->width + cell.x;
}

/* The search of the textbooks. */
static uint32_t *plain_distances(struct maze *maze, struct maze_cell from)
{
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    uint32_t *distances = g_new(uint32_t, cell_count(maze));
    memset(distances, 0xff, cell_count(maze) * sizeof *distances);
    g_autofree struct maze_cell *queue = g_new(struct maze_cell, cell_count(maze));
    distances[index_of(maze, queue[0] = from)] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++)
        for (enum maze_direction side = MAZE_NORTH; side <= MAZE_WEST; side++) {
            struct maze_cell cell = queue[head], next = maze_step(cell, side);
            if (maze_is_open(bitmap, cell.x, cell.y, side) &&
                distances[index_of(maze, next)] == MAZE_UNREACHED) {
                distances[index_of(maze, next)] = distances[index_of(maze, cell)] + 1;
                queue[tail++] = next;
            }
        }
    return distances;
}

static void assert_walkable(struct maze *maze, const struct maze_path *path)
{
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    struct maze_cell cell = path->from;
    for (uint64_t i = 0; i + 1 < path->length; i++) {
        assert_true(maze_is_open(bitmap, cell.x, cell.y, maze_path_move(path, i)));
        cell = maze_step(cell, maze_path_move(path, i));
    }
    if (path->length)
        assert_memory_equal(&cell, &path->to, sizeof cell);
}

static void assert_agrees_with_plain_search(struct maze *maze, struct maze_cell from,
                                            struct maze_cell to)
{
    g_autofree uint32_t *expected = plain_distances(maze, from);
    g_autofree uint32_t *distances = g_new(uint32_t, cell_count(maze));
    assert_int_equal(maze_measure_distances(maze, from, NULL, distances, NULL), MAZE_OK);
    assert_memory_equal(distances, expected, cell_count(maze) * sizeof *distances);

    uint32_t length = expected[index_of(maze, to)] + 1; /* 0 if it is unreached */
    struct maze_path *path = maze_solve(maze, from, to, NULL, NULL);
    assert_int_equal(path->length, length);
    assert_walkable(maze, path);
    maze_path_free(path);

    struct maze_path_lengths lengths;
    assert_int_equal(maze_measure_paths(maze, from, to, NULL, &lengths, NULL), MAZE_OK);
    assert_int_equal(lengths.shortest, length);
}

static void agrees_with_a_plain_search_on_any_walls(void **state)
{
    (void)state;
    static const uint32_t sides[] = {1, 2, 3, 7, 8, 9, 63, 64, 65};
    uint64_t seed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(sides) * G_N_ELEMENTS(sides); i++)
        for (unsigned open = 55; open <= 100; open += 15) {
            struct maze *maze =
                scattered_maze(sides[i / G_N_ELEMENTS(sides)], sides[i % G_N_ELEMENTS(sides)], open,
                               open % 2 ? 0 : 20, seed++);
            struct maze_cell first, last;
            if (maze_default_ends(maze, NULL, &first, &last, NULL) == MAZE_OK) {
                assert_agrees_with_plain_search(maze, first, last);
                assert_agrees_with_plain_search(maze, last, first);
            }
            maze_free(maze);
        }
}

static uint64_t longest_path(const struct maze *maze, struct maze_cell from)
{
    struct maze_path_lengths lengths;
    assert_int_equal(maze_measure_paths(maze, from, from, NULL, &lengths, NULL), MAZE_OK);
    return lengths.longest;
}

static void finds_the_longest_path_of_a_tree(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 40; seed++) {
        struct maze *maze = make_maze("iterative", 1 + seed % 9, 1 + seed % 7, seed);
        uint32_t farthest = 0;
        for (uint32_t i = 0; i < cell_count(maze); i++) {
            struct maze_cell from = {i % maze->width, i / maze->width};
            g_autofree uint32_t *distances = plain_distances(maze, from);
            for (size_t j = 0; j < cell_count(maze); j++)
                farthest = MAX(farthest, distances[j]);
        }
        assert_int_equal(longest_path(maze, origin), farthest + 1);
        maze_free(maze);
    }
}

static void gives_no_longest_path_unless_the_floor_is_one_tree(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(3, 2, true, &bitmap);
    maze_carve(bitmap, 0, 0, MAZE_EAST);
    maze_carve(bitmap, 0, 0, MAZE_SOUTH);
    maze_carve(bitmap, 1, 0, MAZE_SOUTH);
    make_solid(bitmap, 2, 0);
    assert_int_equal(longest_path(maze, origin), 0);
    make_solid(bitmap, 2, 1);
    assert_int_equal(longest_path(maze, origin), 4);
    maze_carve(bitmap, 0, 1, MAZE_EAST);
    assert_int_equal(longest_path(maze, origin), 0);
    maze_free(maze);
}

/* NOLINTNEXTLINE(misc-no-recursion): twice the logarithm of the side */
static void carve_h_tree(struct maze_bitmap *bitmap, struct maze_cell centre, uint32_t arm,
                         enum maze_direction side)
{
    for (int i = 0; i < 2 && arm; i++, side ^= 2) {
        struct maze_cell cell = centre;
        for (uint32_t step = 0; step < arm; step++, cell = maze_step(cell, side))
            maze_carve(bitmap, cell.x, cell.y, side);
        carve_h_tree(bitmap, cell, side & 1 ? arm : arm / 2, side ^ 1);
    }
}

/* From its centre, a quarter of the cells are at the same distance. */
static struct maze *h_tree(uint32_t side, struct maze_bitmap **bitmap)
{
    struct maze *maze = blank_maze(side, side, false, bitmap);
    carve_h_tree(*bitmap, (struct maze_cell){side / 2, side / 2}, (side + 1) / 4, MAZE_EAST);
    return maze;
}

static void is_exact_when_a_level_overflows_the_queue(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = h_tree(255, &bitmap);
    struct maze_cell centre = {127, 127};
    struct maze_job job = job_begin(NULL, NULL);
    struct search search;
    assert_int_equal(search_load(&search, &job, maze, centre, NULL, 0), MAZE_OK);
    assert_true(search.capacity < 128 * 128 / 8);
    job_end(&job, MAZE_OK);

    assert_agrees_with_plain_search(maze, centre, origin);
    assert_agrees_with_plain_search(maze, centre, (struct maze_cell){254, 254});
    for (uint32_t y = 0; y < 255; y += 2)
        for (uint32_t x = 0; x < 254; x += 3)
            maze_carve(bitmap, x, y, MAZE_EAST);
    assert_agrees_with_plain_search(maze, centre, (struct maze_cell){254, 254});
    maze_free(maze);
}

static void needs_under_one_and_a_half_bytes_a_cell(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *mazes[] = {h_tree(1023, &bitmap), make_maze("iterative", 1, 1000000, 1)};
    const struct maze_cell ends[][2] = {{{511, 511}, {1022, 1022}}, {{0, 0}, {0, 999999}}};
    for (int i = 0; i < 2; i++) {
        struct maze_env env = {.memory_limit = cell_count(mazes[i]) * 3 / 2};
        struct maze_path *path = maze_solve(mazes[i], ends[i][0], ends[i][1], &env, NULL);
        assert_non_null(path);
        assert_int_equal(path->length, i ? 1000000 : 1023);
        maze_path_free(path);
        maze_free(mazes[i]);
    }
}

static void finds_the_shortest_loop_through_a_passage(void **state)
{
    (void)state;
    struct maze *open = scattered_maze(5, 4, 100, 0, 1), *tree = make_maze("iterative", 2, 1, 1);
    for (enum maze_direction side = MAZE_NORTH; side <= MAZE_WEST; side++) {
        struct maze_path *loop = maze_solve_loop(open, (struct maze_cell){2, 1}, side, NULL, NULL);
        assert_int_equal(loop->length, 5);
        assert_int_equal(maze_path_move(loop, 3), side ^ 2);
        assert_memory_equal(&loop->from, &loop->to, sizeof loop->to);
        assert_walkable(open, loop);
        maze_path_free(loop);
    }
    struct maze_path *none = maze_solve_loop(tree, origin, MAZE_EAST, NULL, NULL);
    assert_int_equal(none->length, 0);
    maze_path_free(none);

    struct maze_error error;
    assert_null(maze_solve_loop(tree, origin, MAZE_NORTH, NULL, &error));
    assert_contains(error.message, "no passage");
    maze_free(open);
    maze_free(tree);
}

static void refuses_cells_that_are_outside_or_solid(void **state)
{
    (void)state;
    struct maze *maze = scattered_maze(70, 3, 100, 100, 1);
    struct maze_error error;
    assert_null(maze_solve(maze, origin, (struct maze_cell){70, 0}, NULL, &error));
    assert_contains(error.message, "70,0 is outside");
    assert_null(maze_solve(maze, (struct maze_cell){0, 3}, origin, NULL, &error));
    assert_contains(error.message, "0,3 is outside");
    assert_null(maze_solve(maze, (struct maze_cell){65, 2}, origin, NULL, &error));
    assert_contains(error.message, "is solid");
    struct maze_cell from, to;
    assert_int_equal(maze_default_ends(maze, NULL, &from, &to, &error), MAZE_BAD_ARGUMENT);
    assert_contains(error.message, "no floor");
    maze_free(maze);
}

static void does_not_leave_through_a_broken_border(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(8, 2, false, &bitmap);
    maze_set_bit(bitmap->top.east, 7);
    maze_set_bit(maze_bitmap_row(bitmap, 1).south, 0);
    struct maze_cell cells[] = {{7, 0}, {0, 1}};
    for (int i = 0; i < 2; i++) {
        struct maze_path *path = maze_solve(maze, cells[i], cells[1 - i], NULL, NULL);
        assert_int_equal(path->length, 0);
        maze_path_free(path);
    }
    maze_free(maze);
}

static void default_ends_are_the_outermost_floor_or_the_end_rooms(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(130, 4, true, &bitmap);
    for (uint32_t i = 0; i < 130 * 4; i++)
        if (i != 130 + 70 && i != 130 + 72 && i != 260 + 3 && i != 260 + 65)
            make_solid(bitmap, i % 130, i / 130);
    struct maze_cell ends[2];
    assert_int_equal(maze_default_ends(maze, NULL, &ends[0], &ends[1], NULL), MAZE_OK);
    assert_memory_equal(ends, ((struct maze_cell[]){{70, 1}, {65, 2}}), sizeof ends);
    maze_free(maze);

    maze = make_maze("dungeon", 60, 50, 1);
    assert_int_equal(maze_default_ends(maze, NULL, &ends[0], &ends[1], NULL), MAZE_OK);
    for (int i = 0; i < 2; i++) {
        struct maze_room room = maze->rooms->rooms[i ? maze->rooms->exit : maze->rooms->entrance];
        assert_in_range(ends[i].x, room.x, room.x + room.width - 1);
        assert_in_range(ends[i].y, room.y, room.y + room.height - 1);
    }
    maze_free(maze);
}

static enum maze_status ask_everything(const struct maze_env *env, void *maze,
                                       struct maze_error *error)
{
    struct maze_path *path = maze_solve(maze, origin, (struct maze_cell){8, 8}, env, error);
    struct maze_path *loop = path ? maze_solve_loop(maze, origin, MAZE_EAST, env, error) : NULL;
    enum maze_status status = loop ? MAZE_OK : error->status;
    maze_path_free(path);
    maze_path_free(loop);
    if (!status)
        status =
            maze_measure_paths(maze, origin, origin, env, &(struct maze_path_lengths){0}, error);
    return status ? status : maze_measure_distances(maze, origin, env, (uint32_t[81]){0}, error);
}

static void survives_failing_allocations(void **state)
{
    (void)state;
    struct maze *maze = scattered_maze(9, 9, 100, 0, 1);
    assert_survives_failing_allocations(ask_everything, maze);
    maze_free(maze);
}

static bool count_down(void *remaining, double share)
{
    (void)share;
    return --*(int *)remaining > 0;
}

static void can_be_cancelled_at_every_checkpoint(void **state)
{
    (void)state;
    struct maze *maze = make_maze("binary-tree", 800, 800, 1);
    int cancelled = 0;
    for (;; cancelled++) {
        int remaining = cancelled + 1;
        struct maze_env env = {.progress = {count_down, &remaining}};
        struct maze_path_lengths lengths;
        enum maze_status status = maze_measure_paths(maze, origin, origin, &env, &lengths, NULL);
        assert_int_equal(status, remaining > 0 ? MAZE_OK : MAZE_CANCELLED);
        if (!status)
            break;
    }
    assert_true(cancelled >= 6); /* in the copy and in each of the two searches */
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_a_plain_search_on_any_walls),
        cmocka_unit_test(finds_the_longest_path_of_a_tree),
        cmocka_unit_test(gives_no_longest_path_unless_the_floor_is_one_tree),
        cmocka_unit_test(is_exact_when_a_level_overflows_the_queue),
        cmocka_unit_test(needs_under_one_and_a_half_bytes_a_cell),
        cmocka_unit_test(finds_the_shortest_loop_through_a_passage),
        cmocka_unit_test(refuses_cells_that_are_outside_or_solid),
        cmocka_unit_test(does_not_leave_through_a_broken_border),
        cmocka_unit_test(default_ends_are_the_outermost_floor_or_the_end_rooms),
        cmocka_unit_test(survives_failing_allocations),
        cmocka_unit_test(can_be_cancelled_at_every_checkpoint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
