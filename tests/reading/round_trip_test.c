/* Whatever libmaze writes, it reads back. */
#include "support/envs.h"
#include "support/patterns.h"
#include "support/readings.h"
#include "support/verdicts.h"

#include <unistd.h>

static const char *const formats[] = {"txt", "ascii", "unicode", "map", "pbm", "png"};
static const struct maze_read_options automatic;

static void assert_comes_back(const struct maze *maze, struct maze_picture picture)
{
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(GString) content = file_of(maze, formats[i], picture);
        assert_reads_as(content, automatic, maze);
    }
}

static void small_mazes_come_back(void **state)
{
    (void)state;
    for (uint32_t width = 1; width <= 7; width++)
        for (uint32_t height = 1; height <= 7; height++) {
            struct maze *maze =
                make_maze(height % 2 ? "wilson" : "iterative", width, height, width);
            assert_comes_back(maze, (struct maze_picture){.cell_size = 1});
            if (width > 1 && height > 1)
                assert_comes_back(maze, (struct maze_picture){.cell_size = 5 + width});
            maze_free(maze);
        }
}

/* In these a line of posts may show no edge, so every one of them is tried. */
static void each_smallest_maze_comes_back_at_any_scale(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 120; seed++) {
        struct maze *maze = make_maze("wilson", 2 + seed % 2, 2 + seed / 2 % 2, seed);
        struct maze_picture picture = {.cell_size = 3 + seed % 7, .wall_size = 1 + seed % 3};
        g_autoptr(GString) content = file_of(maze, "png", picture);
        assert_reads_as(content, automatic, maze);
        maze_free(maze);
    }
}

static void widths_around_a_word_come_back_on_every_instruction_set(void **state)
{
    (void)state;
    static const uint32_t widths[] = {31, 32, 33, 63, 64, 65, 127, 128, 129, 321};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        struct maze *maze = make_maze("kruskal", widths[i], 5, i);
        assert_comes_back(maze, (struct maze_picture){.cell_size = 1});
        assert_comes_back(maze, (struct maze_picture){.cell_size = 3, .wall_size = 2});
        g_autoptr(GString) content = file_of(maze, "pbm", (struct maze_picture){0});
        for (unsigned number = 0; number < SIMD_ENVS; number++) {
            struct maze_env env = env_number(number);
            struct maze_file *file = maze_read(descriptor_of(content), NULL, &env, NULL);
            assert_int_equal(digest_of(file->maze), digest_of(maze));
            maze_close(file);
        }
        maze_free(maze);
    }
}

/* Longer than the sample that tells the characters, and wider than the first buffer. */
static void corridors_come_back(void **state)
{
    (void)state;
    struct maze *tall = make_maze("sidewinder", 1, 30000, 1),
                *wide = make_maze("eller", 70000, 2, 1);
    assert_comes_back(tall, (struct maze_picture){.cell_size = 1});
    assert_comes_back(wide, (struct maze_picture){.cell_size = 1});
    maze_free(tall);
    maze_free(wide);
}

static void entrances_and_solutions_change_nothing(void **state)
{
    (void)state;
    for (uint32_t side = 2; side < 14; side++) {
        struct maze *maze = make_maze("iterative", side + 1, side, side);
        struct maze_cell last = {side, side - 1};
        const struct maze_opening openings[] = {{{0, 0}, side % 2 ? MAZE_NORTH : MAZE_WEST},
                                                {last, side % 2 ? MAZE_SOUTH : MAZE_EAST}};
        struct maze_path *path = maze_solve(maze, openings[0].cell, last, NULL, NULL);
        struct maze_picture picture = {.openings = openings, .opening_count = 2, .cell_size = 9};
        for (size_t i = 0; i < 2 * G_N_ELEMENTS(formats); i++) {
            picture.path = i % 2 ? path : NULL;
            g_autoptr(GString) content = file_of(maze, formats[i / 2], picture);
            assert_reads_as(content, automatic, maze);
            struct maze_file *file = read_content(content, automatic);
            assert_int_equal(file->entrance_count, 2);
            assert_memory_equal(file->entrances, openings, sizeof openings);
            maze_close(file);
        }
        maze_path_free(path);
        maze_free(maze);
    }
}

static void faulty_mazes_come_back(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 30; seed++) {
        struct maze *maze = scattered_maze(3 + seed % 9, 3 + seed % 7, 30 + 2 * seed, 0, seed);
        assert_comes_back(maze, (struct maze_picture){.cell_size = seed % 2 ? 1 : 6});
        maze_free(maze);
    }
}

static void shading_is_floor(void **state)
{
    (void)state;
    for (uint32_t cell_size = 1; cell_size < 10; cell_size += 4) {
        struct maze *maze = make_maze("prim", 21, 17, cell_size);
        struct maze_picture picture = {.style = MAZE_STYLE_DISTANCE, .cell_size = cell_size};
        g_autoptr(GString) content = file_of(maze, "png", picture);
        assert_reads_as(content, automatic, maze);
        maze_free(maze);
    }
}

static uint64_t digest_as_tiles(const struct maze *maze, const char *format, uint32_t cell_size)
{
    g_autoptr(GString) content =
        file_of(maze, format, (struct maze_picture){.cell_size = cell_size});
    struct maze_file *file = read_content(content, automatic);
    assert_int_equal(file->model, MAZE_MODEL_TILES);
    assert_int_equal(file->maze->width, 2 * maze->width + 1);
    assert_int_equal(file->maze->height, 2 * maze->height + 1);
    assert_int_equal(verdict_of(file->maze).regions, 1);
    assert_int_equal(verdict_of(file->maze).loops, verdict_of(maze).loops);
    uint64_t digest = digest_of(file->maze);
    maze_close(file);
    return digest;
}

static void rooms_come_back_as_the_same_tiles(void **state)
{
    (void)state;
    static const char *const specs[] = {"bsp", "dungeon", "bsp:carve=strict:doors=touching"};
    for (uint32_t seed = 0; seed < 12; seed++) {
        struct maze *maze = make_maze(specs[seed % 3], 12 + 5 * seed, 45 - 3 * seed, seed);
        uint64_t digest = digest_as_tiles(maze, "json", 0);
        for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
            assert_int_equal(digest_as_tiles(maze, formats[i], 1), digest);
        assert_int_equal(digest_as_tiles(maze, "png", 6), digest);
        maze_free(maze);
    }
}

static void one_or_two_rooms_are_not_a_lattice(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 8; seed++) {
        struct maze *maze = make_maze(seed % 2 ? "dungeon" : "bsp", 9 - seed / 3, 9 + seed, seed);
        uint64_t digest = digest_as_tiles(maze, "json", 0);
        assert_int_equal(digest_as_tiles(maze, "txt", 1), digest);
        assert_int_equal(digest_as_tiles(maze, "unicode", 1), digest);
        assert_int_equal(digest_as_tiles(maze, "png", 6), digest);
        maze_free(maze);
    }
}

static void black_marks_in_a_room_are_no_pillars(void **state)
{
    (void)state;
    struct maze *maze = make_maze("dungeon", 40, 30, 1);
    struct maze_mark mark = {.kind = MAZE_MARK_START};
    assert_int_equal(maze_default_ends(maze, NULL, &mark.cell, &(struct maze_cell){0}, NULL), 0);
    g_autoptr(GString) content = file_of(
        maze, "pbm", (struct maze_picture){.marks = &mark, .mark_count = 1, .cell_size = 5});
    struct maze_file *file = read_content(content, automatic);
    uint64_t digest = digest_of(file->maze);
    maze_close(file);
    assert_int_equal(digest, digest_as_tiles(maze, "txt", 1));
    maze_free(maze);
}

static void the_model_can_be_chosen(void **state)
{
    (void)state;
    struct maze *cells = make_maze("wilson", 6, 4, 1), *rooms = make_maze("bsp", 20, 15, 1);
    g_autoptr(GString) content = file_of(cells, "png", (struct maze_picture){.cell_size = 7});
    struct maze_file *file =
        read_content(content, (struct maze_read_options){.model = MAZE_MODEL_TILES});
    assert_int_equal(file->maze->width, 13);
    assert_int_equal(texture_of(file->maze).cells, 2 * 24 - 1);
    maze_close(file);

    g_autoptr(GString) plan = file_of(rooms, "txt", (struct maze_picture){0});
    assert_reads_as(plan, (struct maze_read_options){.model = MAZE_MODEL_CELLS}, rooms);
    maze_free(cells);
    maze_free(rooms);
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    struct maze *mazes[] = {make_maze("wilson", 5, 4, 1), make_maze("dungeon", 20, 20, 1)};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(formats) + 1; i++) {
        bool is_last = i == 2 * G_N_ELEMENTS(formats);
        g_autoptr(GString) content =
            file_of(mazes[i % 2 || is_last], is_last ? "json" : formats[i / 2],
                    (struct maze_picture){.cell_size = 4});
        assert_reader_survives_failing_allocations(content);
    }
    g_autoptr(GString) plain = g_string_new("P1 3 3 111 101 111");
    assert_reader_survives_failing_allocations(plain);
    g_autoptr(GString) wide = g_string_new(NULL);
    g_string_append_printf(wide, "###%*s\n# #\n###\n", 300000, "");
    assert_reader_survives_failing_allocations(wide);
    maze_free(mazes[0]);
    maze_free(mazes[1]);
}

/* Too large to be kept between passes. */
static void memory_does_not_grow_with_the_height(void **state)
{
    (void)state;
    struct maze *maze = make_maze("binary-tree", 2000, 9000, 1);
    g_autoptr(GString) content = file_of(maze, "pbm", (struct maze_picture){0});
    int descriptor = descriptor_of(content);
    struct maze_file *file =
        maze_read(descriptor, NULL, &(struct maze_env){.memory_limit = 1 << 20}, NULL);
    assert_non_null(file);
    assert_int_equal(digest_of(file->maze), digest_of(maze));

    struct maze_error error;
    assert_int_equal(ftruncate(descriptor, 1 << 20), 0);
    assert_int_equal(maze_digest(file->maze, NULL, &(uint64_t){0}, &error), MAZE_BAD_INPUT);
    assert_contains(error.message, "the file ends");
    maze_close(file);
    maze_free(maze);
}

static void a_file_cut_anywhere_is_never_the_maze(void **state)
{
    (void)state;
    struct maze *maze = make_maze("wilson", 5, 4, 3);
    static const char *const sized[] = {"map", "pbm", "png"};
    for (size_t i = 0; i < G_N_ELEMENTS(sized); i++) {
        g_autoptr(GString) content = file_of(maze, sized[i], (struct maze_picture){.cell_size = 1});
        /* A PNG ends with 20 bytes of checksums and a closing chunk, and a map with a newline. */
        size_t spare = i == 2 ? 21 : i == 0;
        for (size_t length = content->len - spare; length-- > 0;)
            assert_unreadable(g_string_truncate(content, length), "");
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_mazes_come_back),
        cmocka_unit_test(each_smallest_maze_comes_back_at_any_scale),
        cmocka_unit_test(widths_around_a_word_come_back_on_every_instruction_set),
        cmocka_unit_test(corridors_come_back),
        cmocka_unit_test(entrances_and_solutions_change_nothing),
        cmocka_unit_test(faulty_mazes_come_back),
        cmocka_unit_test(shading_is_floor),
        cmocka_unit_test(rooms_come_back_as_the_same_tiles),
        cmocka_unit_test(one_or_two_rooms_are_not_a_lattice),
        cmocka_unit_test(black_marks_in_a_room_are_no_pillars),
        cmocka_unit_test(the_model_can_be_chosen),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(memory_does_not_grow_with_the_height),
        cmocka_unit_test(a_file_cut_anywhere_is_never_the_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
