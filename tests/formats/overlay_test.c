/* Paths, openings and marks over a maze. */
#include "support/patterns.h"
#include "support/pictures.h"

static const struct maze_cell origin = {0, 0};

static void draws_a_path_through_its_openings(void **state)
{
    (void)state;
    struct maze *maze = hook_maze();
    const struct maze_opening openings[] = {
        {{2, 1}, MAZE_SOUTH}, {{2, 0}, MAZE_EAST}, {{0, 0}, MAZE_NORTH}, {{0, 1}, MAZE_WEST}};
    struct maze_path *path = maze_solve(maze, origin, (struct maze_cell){2, 0}, NULL, NULL);
    struct maze_picture picture = {
        .cell_size = 1, .path = path, .openings = openings, .opening_count = 4};
    static const char text[] = "#*#####\n#S#**E*\n#*#*###\n ***  #\n##### #\n";
    assert_drawn(maze, "txt", picture, text);
    assert_image(png_of(maze, picture), text);
    assert_drawn(maze, "ascii", picture,
                 "+**+--+--+\n|S |***E *\n+**+**+--+\n *****   |\n+--+--+  +\n");
    assert_drawn(maze, "unicode", picture,
                 "╷**┌─────╴\n│S │***E *\n╵**╵**╶──┐\n *****   │\n╶─────╴  ╵\n");
    assert_drawn(
        maze, "map", picture,
        "type octile\nheight 5\nwidth 7\nmap\n@G@@@@@\n@G@GGGG\n@G@G@@@\n.GGG..@\n@@@@@.@\n");
    assert_drawn(maze, "json", picture,
                 "{\n  \"width\": 3,\n  \"height\": 2,\n"
                 "  \"path\": [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]]\n}\n");
    maze_path_free(path);
    maze_free(maze);
}

static void a_scaled_path_is_a_line_down_the_middle(void **state)
{
    (void)state;
    struct maze *maze = hook_maze();
    struct maze_path *path = maze_solve(maze, origin, (struct maze_cell){2, 0}, NULL, NULL);
    struct maze_picture picture = {.cell_size = 3, .path = path};
    assert_image(png_of(maze, picture), "#############\n#SSS#    EEE#\n#SSS# ***EEE#\n"
                                        "#SSS# *  EEE#\n# * # * #####\n# *   *     #\n"
                                        "# *****     #\n#           #\n#############\n");
    assert_image(pbm_of(maze, picture), "#############\n#   #       #\n# # # ##### #\n"
                                        "# # # #     #\n# # # # #####\n# #   #     #\n"
                                        "# #####     #\n#           #\n#############\n");
    maze_path_free(path);
    maze_free(maze);
}

static void draws_tiles_back_as_tiles_with_a_loop_and_marks(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(5, 3, true, &bitmap);
    make_solid(bitmap, 1, 1);
    for (uint32_t y = 0; y < 3; y++)
        make_solid(bitmap, 3, y);
    struct maze_path loop = {origin, origin, 9, (uint8_t[2]){0}};
    for (unsigned i = 0; i < 8; i++)
        maze_path_set_move(&loop, i, (MAZE_EAST + i / 2) % 4);
    const struct maze_mark marks[] = {{{4, 2}, MAZE_MARK_UNREACHABLE}, {{2, 0}, MAZE_MARK_LOOP}};
    struct maze_picture picture = {
        .cell_size = 1, .as_tiles = true, .path = &loop, .marks = marks, .mark_count = 2};
    assert_drawn(maze, "txt", picture, "**O# \n*#*# \n***#X\n");
    assert_drawn(maze, "unicode", picture, "**O█ \n*█*█ \n***█X\n");
    assert_image(png_of(maze, picture), "**O# \n*#*# \n***#X\n");
    assert_image(pbm_of(maze, (struct maze_picture){.as_tiles = true}), "   # \n # # \n   # \n");
    maze_free(maze);
}

static void a_mark_in_small_rooms_spreads_over_floor_only(void **state)
{
    (void)state;
    struct maze *maze = make_maze("bsp", 4, 2, 1);
    const struct maze_mark marks[] = {{{0, 0}, MAZE_MARK_START}, {{2, 1}, MAZE_MARK_END}};
    struct maze_picture picture = {
        .style = MAZE_STYLE_WALLS, .cell_size = 1, .marks = marks, .mark_count = 2};
    assert_image(png_of(maze, picture), "#########\n#SS     #\n#SS EEE #\n#   EEE #\n#########\n");
    assert_drawn(maze, "txt", picture, "#########\n#S      #\n#       #\n#    E  #\n#########\n");
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_a_path_through_its_openings),
        cmocka_unit_test(a_scaled_path_is_a_line_down_the_middle),
        cmocka_unit_test(draws_tiles_back_as_tiles_with_a_loop_and_marks),
        cmocka_unit_test(a_mark_in_small_rooms_spreads_over_floor_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
