/* What a writer refuses, and how it ends when memory, the disk or the caller stops it. */
#include "support/pictures.h"

#include <string.h>

static const struct maze_cell origin = {0, 0};

static void assert_not_drawn(const char *format, struct maze_picture picture, uint32_t side,
                             const char *cause)
{
    struct maze_error error;
    picture.format = maze_find_format(format, NULL);
    assert_int_equal(maze_check_picture(&picture, side, side, false, &error), MAZE_BAD_ARGUMENT);
    assert_contains(error.message, cause);
}

static void refuses_what_a_format_cannot_show(void **state)
{
    (void)state;
    struct maze_picture plain = {0}, shaded = {.style = MAZE_STYLE_DISTANCE};
    assert_not_drawn("svg", plain, 4097, "too many");
    assert_not_drawn("svg", shaded, 513, "too many");
    assert_not_drawn("png", shaded, 65536, "at most");
    assert_not_drawn("json", plain, 9, "rooms");
    assert_not_drawn("pbm", shaded, 9, "no colours");
    assert_not_drawn("png", (struct maze_picture){.style = MAZE_STYLE_ROOMS}, 9, "no rooms");
    assert_not_drawn("txt", (struct maze_picture){.cell_size = 2}, 9, "no pixels");
    assert_not_drawn("png", (struct maze_picture){.cell_size = 1001}, 9, "1 to 1000");
    assert_not_drawn("png", (struct maze_picture){.cell_size = 1000}, 1000, "too many");
    assert_not_drawn("pbm", (struct maze_picture){.cell_size = 2, .mark_count = 1}, 9, "3 or more");
    assert_not_drawn("txt", plain, 0, "each side");

    struct maze_error error;
    assert_null(maze_find_format("jpg", &error));
    assert_contains(error.message, "choose from txt, ascii, unicode, pbm, png, svg, map, json");
}

static void refuses_places_outside_the_maze(void **state)
{
    (void)state;
    struct maze *maze = hook_maze();
    const struct maze_picture pictures[] = {
        {.path = &(struct maze_path){origin, origin, 3, (uint8_t[]){MAZE_SOUTH << 2}}},
        {.marks = &(struct maze_mark){{3, 0}, MAZE_MARK_END}, .mark_count = 1},
        {.openings = &(struct maze_opening){origin, MAZE_EAST}, .opening_count = 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++)
        assert_int_equal(maze_write(maze, &pictures[i], NULL, NULL, NULL), MAZE_BAD_ARGUMENT);
    maze_free(maze);
}

struct attempt {
    const struct maze *maze;
    struct maze_picture picture;
    const char *file;
};

static enum maze_status try_to_write(const struct maze_env *env, void *context,
                                     struct maze_error *error)
{
    const struct attempt *attempt = context;
    FILE *file = fopen(attempt->file, "w");
    assert_non_null(file);
    enum maze_status status = maze_write(attempt->maze, &attempt->picture, file, env, error);
    fclose(file);
    return status;
}

static void every_writer_survives_failing_allocations_and_a_full_disk(void **state)
{
    (void)state;
    struct maze *mazes[] = {make_maze("iterative", 9, 7, 1), make_maze("bsp", 20, 20, 1)};
    for (int i = 0; i < 2; i++) {
        struct maze_path *path = maze_solve(mazes[i], origin, (struct maze_cell){8, 6}, NULL, NULL);
        const struct maze_format *format;
        for (size_t f = 0; (format = maze_format_at(f)); f++) {
            struct attempt attempt = {mazes[i], {.format = format, .path = path}, "/dev/null"};
            assert_survives_failing_allocations(try_to_write, &attempt);
            if (format->flags & MAZE_FORMAT_COLOUR) {
                attempt.picture.style = MAZE_STYLE_DISTANCE;
                assert_survives_failing_allocations(try_to_write, &attempt);
            }
            struct maze_error error;
            attempt.file = "/dev/full";
            assert_int_equal(try_to_write(NULL, &attempt, &error), MAZE_IO_ERROR);
            assert_contains(error.message, "No space");
        }
        maze_path_free(path);
        maze_free(mazes[i]);
    }
}

static bool stop(void *context, double share)
{
    (void)context, (void)share;
    return false;
}

static void every_writer_can_be_cancelled(void **state)
{
    (void)state;
    struct attempt attempt = {.file = "/dev/null"};
    struct maze *maze = make_maze("bsp", 600, 600, 1);
    attempt.maze = maze;
    for (size_t f = 0; (attempt.picture.format = maze_format_at(f)); f++)
        assert_int_equal(try_to_write(&(struct maze_env){.progress = {stop, NULL}}, &attempt, NULL),
                         MAZE_CANCELLED);
    maze_free(maze);
}

static void memory_does_not_grow_with_the_height(void **state)
{
    (void)state;
    struct maze_request request = request_for("binary-tree", 2, 100000, 1);
    struct maze *maze = maze_stream(&request, NULL, NULL);
    struct attempt attempt = {.maze = maze, .file = "/dev/null"};
    struct maze_env env = {.memory_limit = 600000};
    for (size_t f = 0; (attempt.picture.format = maze_format_at(f)); f++)
        if (strcmp(attempt.picture.format->name, "json") != 0)
            assert_int_equal(try_to_write(&env, &attempt, NULL), MAZE_OK);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refuses_what_a_format_cannot_show),
        cmocka_unit_test(refuses_places_outside_the_maze),
        cmocka_unit_test(every_writer_survives_failing_allocations_and_a_full_disk),
        cmocka_unit_test(every_writer_can_be_cancelled),
        cmocka_unit_test(memory_does_not_grow_with_the_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
