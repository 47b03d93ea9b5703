/* Every format draws the walls where they are. */
#include "support/patterns.h"
#include "support/pictures.h"

/* Of each cell's two characters, one is kept. */
static void assert_line_art(const struct maze *maze, const char *format, const char *expected)
{
    g_autoptr(GString) art = drawn(maze, format, (struct maze_picture){0});
    g_autoptr(GString) text = g_string_new(NULL);
    size_t column = 0;
    for (const char *c = art->str; *c; c = g_utf8_next_char(c)) {
        if (column % 3 != 2)
            g_string_append_c(text, *c == ' ' || *c == '\n' ? *c : '#');
        column = *c == '\n' ? 0 : column + 1;
    }
    assert_string_equal(text->str, expected);
}

/* Takes the maze. */
static void assert_same_in_every_format(struct maze *maze)
{
    struct maze_picture plain = {.style = MAZE_STYLE_WALLS, .cell_size = 1};
    g_autofree char *expected = plain_text(maze);
    assert_drawn(maze, "txt", plain, expected);
    assert_line_art(maze, "ascii", expected);
    assert_line_art(maze, "unicode", expected);
    assert_image(png_of(maze, plain), expected);
    assert_image(pbm_of(maze, (struct maze_picture){0}), expected);

    g_strdelimit(g_strdelimit(expected, "#", '@'), " ", '.');
    g_autofree char *map = g_strdup_printf("type octile\nheight %u\nwidth %u\nmap\n%s",
                                           2 * maze->height + 1, 2 * maze->width + 1, expected);
    assert_drawn(maze, "map", plain, map);
    maze_free(maze);
}

static void every_format_shows_the_same_tiles(void **state)
{
    (void)state;
    static const uint32_t sides[] = {1, 2, 3, 4, 7, 31, 32, 63, 64, 65, 128};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        for (size_t j = 0; j < 5; j++) {
            assert_same_in_every_format(make_maze("iterative", sides[i], sides[j], i));
            assert_same_in_every_format(scattered_maze(sides[i], sides[j], 80, j % 2 * 40, i));
        }
    assert_same_in_every_format(make_maze("iterative", 140000, 1, 1)); /* wider than the buffer */
    assert_same_in_every_format(make_maze("iterative", 1, 40000, 1));
}

static void rooms_are_open_inside_and_posts_between_doors_stand(void **state)
{
    (void)state;
    static const char *const specs[] = {"bsp", "dungeon", "bsp:carve=strict",
                                        "bsp:min-room=1:doors=touching",
                                        "bsp:min-room=2:overlap=1:doors=touching"};
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        assert_same_in_every_format(make_maze(specs[i], 131, 40, i));
        assert_same_in_every_format(make_maze(specs[i], 3, 2, i));
    }
}

static void scales_cells_and_walls_apart(void **state)
{
    (void)state;
    struct maze *maze = make_maze("iterative", 7, 3, 1);
    g_autofree char *tiles = plain_text(maze);
    static const uint32_t sizes[][3] = {{2, 1, 0}, {1, 2, 0}, {9, 9, 9}, {24, 4, 24}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        uint32_t cell = sizes[i][0], wall = sizes[i][1], margin = sizes[i][2], pitch = cell + wall;
        g_autoptr(GString) expected = g_string_new(NULL);
        for (uint32_t y = -margin; y != 3 * pitch + wall + margin; y++) {
            for (uint32_t x = -margin; x != 7 * pitch + wall + margin; x++) {
                bool inside = x < 7 * pitch + wall && y < 3 * pitch + wall;
                uint32_t column = x / pitch * 2 + (x % pitch >= wall);
                uint32_t row = y / pitch * 2 + (y % pitch >= wall);
                g_string_append_c(expected, inside ? tiles[row * 16 + column] : ' ');
            }
            g_string_append_c(expected, '\n');
        }
        struct maze_picture picture = {.cell_size = cell, .wall_size = wall};
        assert_image(pbm_of(maze, picture), expected->str);
        assert_image(png_of(maze, cell == 24 ? (struct maze_picture){0} : picture), expected->str);
    }
    maze_free(maze);
}

static void fills_solid_ground_in_line_art(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(3, 2, true, &bitmap);
    for (uint32_t i = 0; i < 4; i++)
        make_solid(bitmap, i % 2, i / 2);
    assert_drawn(maze, "unicode", (struct maze_picture){0},
                 "┌─────┬──┐\n│█████│  │\n│█████├──┤\n│█████│  │\n└─────┴──┘\n");
    maze_free(maze);
}

static void a_post_joins_exactly_the_walls_beside_it(void **state)
{
    (void)state;
    /* For each direction, the characters that reach out that way. */
    static const char *const reaching[] = {"╵└│├┘┴┤┼", "╶└┌├─┴┬┼", "╷│┌├┐┤┬┼", "╴┘─┴┐┤┬┼"};
    struct maze *maze = scattered_maze(37, 9, 50, 0, 1);
    g_autofree char *plain = plain_text(maze);
    g_autoptr(GString) art = drawn(maze, "unicode", (struct maze_picture){0});
    g_auto(GStrv) tiles = g_strsplit(plain, "\n", -1), lines = g_strsplit(art->str, "\n", -1);
    for (uint32_t y = 0; y <= 2 * maze->height; y += 2)
        for (uint32_t x = 0; x <= 2 * maze->width; x += 2)
            for (enum maze_direction way = MAZE_NORTH; way <= MAZE_WEST; way++) {
                gunichar post = g_utf8_get_char(g_utf8_offset_to_pointer(lines[y], x / 2 * 3));
                struct maze_cell next = maze_step((struct maze_cell){x, y}, way);
                bool inside = next.x <= 2 * maze->width && next.y <= 2 * maze->height;
                assert_int_equal(g_utf8_strchr(reaching[way], -1, post) != NULL,
                                 inside && tiles[next.y][next.x] == '#');
            }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_shows_the_same_tiles),
        cmocka_unit_test(rooms_are_open_inside_and_posts_between_doors_stand),
        cmocka_unit_test(scales_cells_and_walls_apart),
        cmocka_unit_test(fills_solid_ground_in_line_art),
        cmocka_unit_test(a_post_joins_exactly_the_walls_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
