#include "formats/inks.h"
#include "support/patterns.h"

#include <maze/rooms.h>

#include <jansson.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

static const struct maze_cell origin = {0, 0};

static GString *drawn(const struct maze *maze, const char *format, struct maze_picture picture)
{
    char *bytes;
    size_t size;
    FILE *file = open_memstream(&bytes, &size);
    struct maze_error error;
    picture.format = maze_find_format(format, NULL);
    if (maze_write(maze, &picture, file, NULL, &error))
        fail_msg("%s: %s", format, error.message);
    fclose(file);
    GString *result = g_string_new_len(bytes, (gssize)size);
    free(bytes);
    return result;
}

static void assert_drawn(const struct maze *maze, const char *format, struct maze_picture picture,
                         const char *expected)
{
    g_autoptr(GString) text = drawn(maze, format, picture);
    assert_string_equal(text->str, expected);
}

struct image {
    uint32_t width, height;
    struct colour pixels[];
};

static struct image *new_image(uint32_t width, uint32_t height)
{
    struct image *image = g_malloc0(sizeof *image + sizeof(struct colour) * width * height);
    image->width = width;
    image->height = height;
    return image;
}

static struct image *png_of(const struct maze *maze, struct maze_picture picture)
{
    g_autoptr(GString) file = drawn(maze, "png", picture);
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, file->str, file->len));
    struct image *image = new_image(png.width, png.height);
    png.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&png, NULL, image->pixels, 0, NULL));
    return image;
}

static struct image *pbm_of(const struct maze *maze, struct maze_picture picture)
{
    g_autoptr(GString) file = drawn(maze, "pbm", picture);
    assert_memory_equal(file->str, "P4\n", 3);
    char *end;
    uint32_t width = (uint32_t)strtoul(file->str + 3, &end, 10);
    struct image *image = new_image(width, (uint32_t)strtoul(end, &end, 10));
    size_t stride = (width + 7) / 8;
    assert_int_equal(file->str + file->len - ++end, stride * image->height);
    for (uint32_t y = 0; y < image->height; y++)
        for (uint32_t x = 0; x < 8 * stride; x++) {
            bool black = end[y * stride + x / 8] >> (7 - x % 8) & 1;
            if (x < width)
                image->pixels[y * width + x] =
                    ink_colour(black ? INK_WALL : INK_FLOOR, MAZE_STYLE_WALLS);
            assert_true(x < width || !black);
        }
    return image;
}

static bool has_ink(const struct image *image, uint32_t x, uint32_t y, enum ink ink)
{
    struct colour colour = ink_colour(ink, MAZE_STYLE_WALLS);
    return memcmp(&image->pixels[y * image->width + x], &colour, sizeof colour) == 0;
}

/* Takes the image, and gives its pixels in the characters of "txt". */
static char *as_text(struct image *image)
{
    GString *text = g_string_new(NULL);
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            enum ink ink = INK_WALL;
            while (ink < INK_DOOR && !has_ink(image, x, y, ink))
                ink++;
            g_string_append_c(text, (TEXT_SYMBOLS "?")[ink]);
        }
        g_string_append_c(text, '\n');
    }
    g_free(image);
    return g_string_free(text, false);
}

static void assert_image(struct image *image, const char *expected)
{
    g_autofree char *text = as_text(image);
    assert_string_equal(text, expected);
}

/* The picture from its definition, a tile at a time. */
static char *plain_text(struct maze *maze)
{
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    size_t stride = 2 * maze->width + 2, size = stride * (2 * maze->height + 1);
    char *text = g_strnfill(size, '#');
    for (size_t end = stride; end <= size; end += stride)
        text[end - 1] = '\n';
    for (uint32_t y = 0; y < maze->height; y++)
        for (uint32_t x = 0; x < maze->width; x++) {
            char *tile = &text[(2 * y + 1) * stride + 2 * x + 1];
            *tile = maze->has_solid && maze_bit(maze_bitmap_row(bitmap, y).solid, x) ? '#' : ' ';
            tile[1] = maze_is_open(bitmap, x, y, MAZE_EAST) ? ' ' : '#';
            tile[stride] = maze_is_open(bitmap, x, y, MAZE_SOUTH) ? ' ' : '#';
        }
    for (uint32_t i = 0; maze->rooms && i < maze->rooms->room_count; i++) {
        struct maze_room room = maze->rooms->rooms[i];
        for (size_t y = 2 * room.y + 1; y < 2 * (room.y + room.height); y++)
            memset(&text[y * stride + 2 * room.x + 1], ' ', 2 * room.width - 1);
    }
    return text;
}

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

static struct maze *hook(void)
{
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(3, 2, false, &bitmap);
    maze_carve(bitmap, 0, 0, MAZE_SOUTH);
    maze_carve(bitmap, 0, 1, MAZE_EAST);
    maze_carve(bitmap, 1, 1, MAZE_NORTH);
    maze_carve(bitmap, 1, 0, MAZE_EAST);
    maze_carve(bitmap, 1, 1, MAZE_EAST);
    return maze;
}

static void draws_a_path_through_its_openings(void **state)
{
    (void)state;
    struct maze *maze = hook();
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
    struct maze *maze = hook();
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

static void draws_tiles_back_as_tiles_with_a_loop_and_marks(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(5, 3, true, &bitmap);
    maze_set_bit(maze_bitmap_row(bitmap, 1).solid, 1);
    for (uint32_t y = 0; y < 3; y++)
        maze_set_bit(maze_bitmap_row(bitmap, y).solid, 3);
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

static void fills_solid_ground_in_line_art(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(3, 2, true, &bitmap);
    bitmap->top.solid[0] = maze_bitmap_row(bitmap, 1).solid[0] = 3;
    assert_drawn(maze, "unicode", (struct maze_picture){0},
                 "┌─────┬──┐\n│█████│  │\n│█████├──┤\n│█████│  │\n└─────┴──┘\n");
    maze_free(maze);
}

static void colours_rooms_by_their_doors(void **state)
{
    (void)state;
    struct maze *maze = make_maze("dungeon", 200, 150, 3);
    const struct maze_rooms *all = maze->rooms;
    g_autofree struct image *image = png_of(maze, (struct maze_picture){.cell_size = 1});
    g_autofree char *plain = plain_text(maze);
    for (uint32_t y = 0; y < image->height; y++)
        for (uint32_t x = 0; x < image->width; x++)
            assert_int_equal(has_ink(image, x, y, INK_WALL), plain[y * 402 + x] == '#');
    for (const struct maze_room *room = all->rooms; room < all->rooms + all->room_count; room++)
        for (uint32_t y = 2 * room->y + 1; y < 2 * (room->y + room->height); y++)
            for (uint32_t x = 2 * room->x + 1; x < 2 * (room->x + room->width); x++)
                assert_true(has_ink(image, x, y, INK_ROOM + MIN(room->door_count, 7)));
    for (const struct maze_door *door = all->doors; door < all->doors + all->door_count; door++) {
        struct maze_cell tile = {2 * door->x + 1, 2 * door->y + 1};
        tile = maze_step(tile, door->side);
        assert_true(has_ink(image, tile.x, tile.y, INK_DOOR));
    }
    maze_free(maze);
}

static void room_colours_are_the_named_ones_and_only_wall_is_dark(void **state)
{
    (void)state;
    static const char *const channels[] = {"r  ", "rg ", " g ", "r b", "rgb", " gb"};
    for (uint32_t doors = 1; doors <= 6; doors++) {
        struct colour colour = ink_colour(room_ink(doors), MAZE_STYLE_ROOMS);
        char bright[] = {colour.red > 127 ? 'r' : ' ', colour.green > 127 ? 'g' : ' ',
                         colour.blue > 127 ? 'b' : ' ', 0};
        assert_string_equal(bright, channels[doors - 1]);
    }
    for (enum ink ink = INK_FLOOR; ink < INK_COUNT; ink++)
        for (enum maze_style style = MAZE_STYLE_WALLS; style <= MAZE_STYLE_DISTANCE; style++) {
            struct colour colour = ink_colour(ink, style);
            assert_in_range(MAX(colour.red, MAX(colour.green, colour.blue)), 160, 255);
        }
}

static void shades_from_the_start_to_the_farthest_cell(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(6, 1, false, &bitmap);
    bitmap->top.east[0] = 0xf;
    struct maze_picture picture = {.style = MAZE_STYLE_DISTANCE, .cell_size = 1};
    g_autofree struct image *image = png_of(maze, picture);
    assert_true(has_ink(image, 1, 1, INK_SHADE));
    assert_true(has_ink(image, 5, 1, INK_SHADE + SHADE_COUNT / 2 - 1));
    assert_true(has_ink(image, 9, 1, INK_SHADE + SHADE_COUNT - 1));
    assert_true(has_ink(image, 10, 1, INK_WALL));
    assert_true(has_ink(image, 11, 1, INK_FLOOR));

    picture.path = &(struct maze_path){.from = {3, 0}, .to = {5, 0}};
    g_autofree struct image *from_path = png_of(maze, picture);
    assert_true(has_ink(from_path, 1, 1, INK_SHADE + SHADE_COUNT - 1));
    maze_free(maze);
}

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
    struct maze *maze = hook();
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
    struct maze *maze = hook();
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
        cmocka_unit_test(every_format_shows_the_same_tiles),
        cmocka_unit_test(rooms_are_open_inside_and_posts_between_doors_stand),
        cmocka_unit_test(draws_a_path_through_its_openings),
        cmocka_unit_test(a_scaled_path_is_a_line_down_the_middle),
        cmocka_unit_test(scales_cells_and_walls_apart),
        cmocka_unit_test(draws_tiles_back_as_tiles_with_a_loop_and_marks),
        cmocka_unit_test(fills_solid_ground_in_line_art),
        cmocka_unit_test(colours_rooms_by_their_doors),
        cmocka_unit_test(room_colours_are_the_named_ones_and_only_wall_is_dark),
        cmocka_unit_test(shades_from_the_start_to_the_farthest_cell),
        cmocka_unit_test(json_lists_every_room_and_door),
        cmocka_unit_test(svg_has_one_stroke_for_each_straight_wall),
        cmocka_unit_test(refuses_what_a_format_cannot_show),
        cmocka_unit_test(refuses_places_outside_the_maze),
        cmocka_unit_test(every_writer_survives_failing_allocations_and_a_full_disk),
        cmocka_unit_test(every_writer_can_be_cancelled),
        cmocka_unit_test(memory_does_not_grow_with_the_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
