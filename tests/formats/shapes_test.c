/* JSON and SVG, which list shapes by their coordinates. */
#include "formats/decimal.h"
#include "support/pictures.h"

#include <maze/rooms.h>

#include <jansson.h>

static void json_lists_every_room_and_door(void **state)
{
    (void)state;
    struct maze *maze = make_maze("dungeon", 200, 150, 3);
    const struct maze_rooms *all = maze->rooms;
    json_t *rooms = json_array(), *doors = json_array();
    for (const struct maze_room *r = all->rooms; r < all->rooms + all->room_count; r++)
        json_array_append_new(rooms,
                              json_pack("{sisisisisi}", "x", r->x, "y", r->y, "width", r->width,
                                        "height", r->height, "doors", r->door_count));
    for (const struct maze_door *d = all->doors; d < all->doors + all->door_count; d++)
        json_array_append_new(doors, json_pack("{s[ii]sisiss}", "rooms", d->rooms[0], d->rooms[1],
                                               "x", d->x, "y", d->y, "side",
                                               d->side == MAZE_EAST ? "east" : "south"));
    json_t *expected = json_pack("{sisisososisi}", "width", 200, "height", 150, "rooms", rooms,
                                 "doors", doors, "entrance", all->entrance, "exit", all->exit);
    g_autoptr(GString) text = drawn(maze, "json", (struct maze_picture){0});
    json_t *written = json_loads(text->str, 0, NULL);
    assert_true(json_equal(written, expected));
    json_decref(written);
    json_decref(expected);
    maze_free(maze);
}

static void svg_has_one_stroke_for_each_straight_wall(void **state)
{
    (void)state;
    struct maze *maze = hook_maze();
    g_autoptr(GString) svg = drawn(maze, "svg", (struct maze_picture){.cell_size = 1});
    assert_contains(svg->str, "width=\"7\" height=\"5\" viewBox=\"0 0 14 10\"");
    assert_contains(svg->str, "d=\"M0 1h14M8 5h6M5 0v6M0 9h14M1 0v10M13 0v10\"");
    assert_null(strstr(svg->str, "legend"));
    maze_free(maze);

    maze = make_maze("bsp", 30, 30, 1);
    g_autoptr(GString) rooms = drawn(maze, "svg", (struct maze_picture){0});
    assert_contains(rooms->str, "Doors per room");
    maze_free(maze);
}

static void a_line_wider_than_the_wall_stops_at_the_edge_of_the_svg(void **state)
{
    (void)state;
    struct maze *maze = hook_maze();
    struct maze_picture picture = {
        .cell_size = 2,
        .path = &(struct maze_path){{0, 0}, {0, 1}, 2, (uint8_t[]){MAZE_SOUTH}},
        .openings = &(struct maze_opening){{0, 0}, MAZE_NORTH},
        .opening_count = 1};
    g_autoptr(GString) svg = drawn(maze, "svg", picture);
    assert_contains(svg->str, "d=\"M4 0v12\"");
    maze_free(maze);
}

/* libxml2 refuses an attribute of ten million bytes, so none may grow with the maze. */
static void svg_elements_stay_short(void **state)
{
    (void)state;
    struct maze *maze = make_maze("iterative", 200, 200, 1);
    g_autoptr(GString) svg = drawn(maze, "svg", (struct maze_picture){0});
    g_auto(GStrv) lines = g_strsplit(svg->str, "\n", -1);
    for (char **line = lines; *line; line++)
        assert_in_range(strlen(*line), 0, 50000);
    maze_free(maze);
}

static void a_wide_mark_is_one_larger_circle(void **state)
{
    (void)state;
    struct maze *maze = make_maze("bsp", 5, 5, 1);
    struct maze_picture picture = {
        .cell_size = 4, .marks = &(struct maze_mark){{2, 2}, MAZE_MARK_END}, .mark_count = 1};
    g_autoptr(GString) svg = drawn(maze, "svg", picture);
    assert_contains(svg->str, "<circle cx=\"44\" cy=\"44\" r=\"10\"");
    assert_null(strstr(strstr(svg->str, "<circle") + 1, "<circle"));
    maze_free(maze);
}

static void assert_decimal(uint64_t number)
{
    char text[DECIMAL_ROOM], expected[DECIMAL_ROOM];
    *put_decimal(text, number) = '\0';
    g_snprintf(expected, sizeof expected, "%" PRIu64, number);
    assert_string_equal(text, expected);
}

static void numbers_are_written_as_printf_writes_them(void **state)
{
    (void)state;
    for (uint64_t half = 0; half < 10000; half++)
        assert_decimal(half * 10000 + (9999 - half));
    for (uint64_t power = 1; power <= UINT64_MAX / 10; power *= 10) {
        assert_decimal(power - 1);
        assert_decimal(power);
    }
    assert_decimal(UINT64_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_lists_every_room_and_door),
        cmocka_unit_test(svg_has_one_stroke_for_each_straight_wall),
        cmocka_unit_test(a_line_wider_than_the_wall_stops_at_the_edge_of_the_svg),
        cmocka_unit_test(svg_elements_stay_short),
        cmocka_unit_test(a_wide_mark_is_one_larger_circle),
        cmocka_unit_test(numbers_are_written_as_printf_writes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
