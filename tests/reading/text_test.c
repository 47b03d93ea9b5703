/* Text as other programs and people write it. Most inputs are spellings of one maze. */
#include "support/readings.h"
#include "support/verdicts.h"

#define PLAIN "#########\n#   #   #\n### # # #\n#     # #\n# ##### #\n#   #   #\n#########\n"
#define LINES                                                                                      \
    "+--+--+--+--+\n|     |     |\n+--+  +  +  +\n|        |  |\n+  +--+--+  +\n|     |     |\n"   \
    "+--+--+--+--+\n"
#define MAP_HEADER "type octile\nheight 7\nwidth 9\nmap\n"

static const struct maze_read_options automatic;

/* Carved directly, so that it owes nothing to the readers. */
static int carve_the_maze(void **state)
{
    static const char *const passages[] = {"e", "s", "es", "s", "es", "e",
                                           "",  "s", "e",  "",  "e",  ""};
    struct maze_bitmap *bitmap;
    *state = blank_maze(4, 3, false, &bitmap);
    for (uint32_t i = 0; i < G_N_ELEMENTS(passages); i++) {
        if (strchr(passages[i], 'e'))
            maze_carve(bitmap, i % 4, i / 4, MAZE_EAST);
        if (strchr(passages[i], 's'))
            maze_carve(bitmap, i % 4, i / 4, MAZE_SOUTH);
    }
    return 0;
}

static int free_the_maze(void **state)
{
    maze_free(*state);
    return 0;
}

/* Each character of `from` becomes the string at its place in `to`. */
static GString *respell(const char *text, const char *from, const char *const *to)
{
    GString *result = g_string_new(NULL);
    for (; *text; text++) {
        const char *found = strchr(from, *text);
        if (found)
            g_string_append(result, to[found - from]);
        else
            g_string_append_c(result, *text);
    }
    return result;
}

static struct maze_file *read_text(const char *text)
{
    g_autoptr(GString) content = g_string_new(text);
    return read_content(content, automatic);
}

static void any_common_characters_will_do(void **state)
{
    static const char *const spellings[][2] = {
        {"#", " "},       {"#", "."},         {"1", "0"},
        {"█", " "},       {"██", "  "},       {"X", " "},
        {"@", "."},       {"⬛", "⬜"},         {"▓", "░"},
        {"%", " "},       {"1 ", "0 "},       {"1,", "0,"},
        {"# ", "  "},     {"#;", ";"},        {"w ", "c "},
        {"##", ".."},     {"1.0\t", "0.0\t"}, {"1.00e+00 ", "0.00e+00 "},
        {"1E0;", "0E0;"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(GString) content = respell(PLAIN, "# ", spellings[i]);
        assert_reads_as(content, automatic, *state);
    }
}

static void lists_of_lists_may_be_wrapped_in_any_way(void **state)
{
    static const char *const wrappings[][3] = {{"1, ", "0, ", "], ["},
                                               {"1 ", "0 ", "]\n ["},
                                               {"1,\n", "0,\n", "],\n[\n"},
                                               {"'#', ", "' ', ", "], ["}};
    for (size_t i = 0; i < G_N_ELEMENTS(wrappings); i++) {
        g_autoptr(GString) content = respell("[[" PLAIN "]]\n", "# \n", wrappings[i]);
        assert_reads_as(content, automatic, *state);
    }
}

static void drawings_of_lines_are_read(void **state)
{
    static const char *const drawings[] = {
        LINES,
        "o---o---o---o---o\n| S     |       |\no---o   o   o   o\n|           | G |\n"
        "o   o---o---o   o\n|       | 12    |\no---o---o---o---o\n",
        "+-+-+-+-+\n|   |   |\n+-+ + + +\n|     | |\n+ +-+-+ +\n|   |   |\n+-+-+-+-+\n",
        "+==+==+==+==+\n|     |     |\n|     |     |\n+==+  +  +  +\n|        |  |\n|        |  |\n"
        "+  +==+==+  +\n|     |     |\n|     |     |\n+==+==+==+==+\n",
        "┌───┬───┐\n├─╴ ╵ ╷ │\n│ ╶─┬─┘ │\n└───┴───┘\n",
        " _______\n|__ |   |\n|  ___| |\n|___|___|\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(drawings); i++) {
        g_autoptr(GString) content = g_string_new(drawings[i]);
        assert_reads_as(content, automatic, *state);
    }
}

static void maps_and_plain_bitmaps_are_read(void **state)
{
    g_autoptr(GString) map = respell(PLAIN, "# ", (const char *[]){"T", "."});
    assert_reads_as(g_string_prepend(map, MAP_HEADER), automatic, *state);
    g_autoptr(GString) bitmap = respell(PLAIN, "# \n", (const char *[]){"1", "0\n", "# end\n"});
    assert_reads_as(g_string_prepend(bitmap, "P1 # a maze\n9\t7\n"), automatic, *state);
}

static void what_surrounds_a_maze_changes_nothing(void **state)
{
    g_autoptr(GString) digits = respell(PLAIN, "# ", (const char *[]){"1", "0"});
    g_autoptr(GString) map = respell(PLAIN, "# ", (const char *[]){"@", "."});
    const char *const bodies[] = {PLAIN, LINES, digits->str,
                                  g_string_prepend(map, MAP_HEADER)->str};
    static const char *const heads[] = {"",          "\xef\xbb\xbf",       "\n \n",
                                        "My maze\n", "# Maze #1, 4x3\n\n", "7 9\n"};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "  \n"};
    for (size_t i = 0; i < G_N_ELEMENTS(bodies) * G_N_ELEMENTS(heads); i++)
        for (size_t end = 0; end < G_N_ELEMENTS(line_ends); end++) {
            g_autofree char *text = g_strconcat(heads[i / G_N_ELEMENTS(bodies)],
                                                bodies[i % G_N_ELEMENTS(bodies)], NULL);
            g_autoptr(GString) content = respell(text, "\n", &line_ends[end]);
            assert_reads_as(g_string_truncate(content, content->len - 1), automatic, *state);
            assert_reads_as(g_string_append(content, end == 2 ? "\r\r" : "\n\nSolved in time\n"),
                            automatic, *state);
        }

    gsize size;
    g_autofree char *wide = g_convert(PLAIN, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    g_autoptr(GString) content = g_string_new_len(wide, (gssize)size);
    assert_reads_as(content, automatic, *state);
}

static void an_exit_may_be_trimmed_away(void **state)
{
    g_autoptr(GString) content = g_string_new("  #########\n      #   #\n  ### # # #\n  #     # #\n"
                                              "  # ##### #\n  #   #\n  #########");
    assert_reads_as(content, automatic, *state);
    struct maze_file *file = read_content(content, automatic);
    const struct maze_opening expected[] = {{{0, 0}, MAZE_WEST}, {{3, 2}, MAZE_EAST}};
    assert_int_equal(file->entrance_count, 2);
    assert_memory_equal(file->entrances, expected, sizeof expected);
    char place[64];
    maze_file_place(file, (struct maze_cell){2, 1}, place, sizeof place);
    assert_string_equal(place, "line 4, column 8");
    maze_close(file);
}

static void the_last_cells_may_be_narrower_and_lack_their_wall(void **state)
{
    static const char *const texts[] = {
        "############\n#.....#....#\n#.....#....#\n####..#..#.#\n#........#.#\n#........#.#\n"
        "#..#######.#\n#.....#....#\n############\n",
        "type octile\nheight 8\nwidth 11\nmap\n@@@@@@@@@@@\n@.....@....\n@.....@....\n@@@@..@..@.\n"
        "@........@.\n@........@.\n@..@@@@@@@.\n@.....@....\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GString) content = g_string_new(texts[i]);
        assert_reads_as(content, automatic, *state);
    }
}

static void marks_are_floor_and_name_the_ends(void **state)
{
    static const char *const texts[] = {
        "#########\n#  S#***#\n###*#*#*#\n#  ***#*#\n# #####*#\n#   #  *E\n#########\n",
        "+--+--+--+--+\n|   S |     |\n+--+  +  +  +\n|        |  |\n+  +--+--+  +\n|     |    "
        "G|\n+--+--+--+--+\n",
        /* In the outer wall, the start fills half a gap, and the goal takes the place of a post. */
        "####S########\n#.....#.....#\n#.....#.....#\n####..#..#..#\n#........#..#\n#........#..#\n"
        "#..#######..G\n#.....#.....#\n#.....#.....#\n#############\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        struct maze_file *file = read_text(texts[i]);
        assert_true(same_rows(file->maze, *state));
        assert_true(file->has_start && file->end_count == 1);
        assert_memory_equal(&file->start, &((struct maze_cell){1, 0}), sizeof file->start);
        assert_memory_equal(file->ends, &((struct maze_cell){3, 2}), sizeof file->start);
        maze_close(file);
    }
}

static void anything_off_the_lattice_is_tiles(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint32_t width, regions, loops;
    } cases[] = {
        {"#####\n#   #\n#   #\n#   #\n#####\n", 5, 1, 0}, /* no post */
        {"#####\n#   #\n# ###\n# ###\n#####\n", 5, 1, 0}, /* a solid cell */
        {"######\n#    #\n# #  #\n#  # #\n#    #\n######\n", 6, 1,
         1},                                   /* solid joins on eight sides */
        {"####\n# ##\n## #\n####\n", 4, 2, 0}, /* and floor on four */
        {"#######\n#..#..#\n#.....#\n#..####\n#.....#\n#.....#\n#######\n", 7, 1,
         0}, /* half a wall */
        {"type octile\nheight 3\nwidth 4\nmap\n....\n.T..\n....\n", 4, 1, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct maze_file *file = read_text(cases[i].text);
        assert_int_equal(file->model, MAZE_MODEL_TILES);
        assert_int_equal(file->maze->width, cases[i].width);
        assert_int_equal(verdict_of(file->maze).regions, cases[i].regions);
        assert_int_equal(verdict_of(file->maze).loops, cases[i].loops);
        maze_close(file);
    }
}

static void floor_tiles_join_their_neighbours(void **state)
{
    (void)state;
    enum { WIDTH = 131, HEIGHT = 20, LINE = WIDTH + 1 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) content = g_string_new(NULL);
    for (int i = 1; i <= LINE * HEIGHT; i++)
        g_string_append(content, i % LINE == 0 ? "\n" : g_rand_int(random) % 3 ? "." : "#");
    struct maze_file *file = read_content(content, automatic);
    const struct maze_bitmap *bitmap = maze_as_bitmap(file->maze, NULL);
    for (uint32_t y = 0; y < HEIGHT; y++)
        for (uint32_t x = 0; x < WIDTH; x++) {
            const char *tile = &content->str[y * LINE + x];
            assert_int_equal(maze_is_open(bitmap, x, y, MAZE_EAST),
                             tile[0] == '.' && tile[1] == '.');
            assert_int_equal(maze_is_open(bitmap, x, y, MAZE_SOUTH),
                             y + 1 < HEIGHT && tile[0] == '.' && tile[LINE] == '.');
        }
    maze_close(file);
}

static void a_raw_bitmap_may_have_crlf_in_its_header(void **state)
{
    g_autoptr(GString) content = file_of(*state, "pbm", (struct maze_picture){0});
    g_string_insert_c(content, (gssize)strlen("P4\n9 7"), '\r');
    assert_reads_as(content, automatic, *state);
}

static void the_caller_settles_what_is_wall(void **state)
{
    g_autoptr(GString) mixed = g_string_new(PLAIN);
    g_string_overwrite(mixed, 20, "&&&");
    assert_unreadable(
        mixed, "line 3, column 1: is '&' wall or floor? Give all wall characters with --wall");
    assert_reads_as(mixed, (struct maze_read_options){.wall = "&#"}, *state);

    g_autoptr(GString) swapped = respell(PLAIN, "# ", (const char *[]){"0", "1"});
    assert_reads_as(swapped, (struct maze_read_options){.wall = "0"}, *state);
}

static void bad_text_is_refused_with_its_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "empty"},
        {"\n\n  \n", "no maze"},
        {"It was a dark night.\nThe maze lay ahead, and nobody knew the way.\n", "up to line 2"},
        {"###\n###\n###\n", "all wall"},
        {"abab\nbbaa\nabba\nbaab\n", "--wall"},
        {PLAIN "\n" PLAIN, "line 8 breaks off the maze, and line 9"},
        {"#########\n#   #   #\n### # # #\n#     # #\n# ##### #\n#   #",
         "line 6 ends after 5 of 9"},
        {"#####\n#...#\n#.#.\n#...#\n#####\n", "line 3 has 4 tiles"},
        {"+--+--+\n|     |\n+  +--+\n|     |\n", "line 4: the drawing is cut short"},
        {"+--+--+\n|     |\n+  +- +\n|     |\n+--+--+\n", "line 3, column 5: this wall"},
        {"+--+--+\n|   | |\n+  +--+\n|     |\n+--+--+\n", "not evenly spaced"},
        {"type octile\nheight 2000000000\nwidth 3\nmap\n@@@\n", "line 5: the map ends after 1 of"},
        {"type octile\nheight 1\nwidth 3\nmap\n@.@\n@@@\n", "line 6 is past the 1 rows"},
        {"type octile\nheight 1\nwidth 3\nmap\n@?@\n", "line 5, column 2: '?'"},
        {"type octile\nheight 1\nwidth 999999999\nmap\n", "outside the limits"},
        {"type octile\nheight -1\n", "line 2: a map needs"},
        {"P4 200000000 2000000000\nab", "byte 26: the file ends, short of"},
        {"P1 200000000 2000000000\n10", "the file ends, short of"},
        {"P1 2 2 00 00", "there is no wall"},
        {"P4 8 1\nabcdefg", "more follows"},
        {"P1 2 2 1 0 2 1", "byte 11: '2' is not a pixel"},
        {"P1 0 2", "needs a width"},
        {"\xff\xd8\xff\xe0", "JPEG"},
        {"<svg xmlns", "SVG"},
        {"{\"width\": 3}", "needs a \"width\""},
        {"{\"width\": 3, \"height\": 3, \"rooms\": [{\"x\": 1, \"y\": 0, \"width\": 3, \"height\": "
         "1}]}",
         "within the maze"},
        {"{\"width\": 99999999, \"height\": 99999999, \"rooms\": [{}]}", "past the limit"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) content = g_string_new(cases[i][0]);
        assert_unreadable(content, cases[i][1]);
    }
}

static void a_last_row_without_walls_across_is_no_thick_border(void **state)
{
    (void)state;
    struct maze_file *file =
        read_text("type octile\nheight 6\nwidth "
                  "9\nmap\n@@@@@@@@@\n@........\n@........\n@..@..@..\n@..@..@..\n@..@..@..\n");
    assert_int_equal(file->model, MAZE_MODEL_CELLS);
    assert_int_equal(file->maze->width, 3);
    assert_int_equal(file->maze->height, 2);
    assert_int_equal(file->entrance_count, 0);
    maze_close(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_common_characters_will_do),
        cmocka_unit_test(lists_of_lists_may_be_wrapped_in_any_way),
        cmocka_unit_test(drawings_of_lines_are_read),
        cmocka_unit_test(maps_and_plain_bitmaps_are_read),
        cmocka_unit_test(what_surrounds_a_maze_changes_nothing),
        cmocka_unit_test(an_exit_may_be_trimmed_away),
        cmocka_unit_test(the_last_cells_may_be_narrower_and_lack_their_wall),
        cmocka_unit_test(a_last_row_without_walls_across_is_no_thick_border),
        cmocka_unit_test(marks_are_floor_and_name_the_ends),
        cmocka_unit_test(anything_off_the_lattice_is_tiles),
        cmocka_unit_test(floor_tiles_join_their_neighbours),
        cmocka_unit_test(a_raw_bitmap_may_have_crlf_in_its_header),
        cmocka_unit_test(the_caller_settles_what_is_wall),
        cmocka_unit_test(bad_text_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, carve_the_maze, free_the_maze);
}
