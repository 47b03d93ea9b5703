/* The styles that colour the floor. */
#include "support/pictures.h"

#include <maze/rooms.h>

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_rooms_by_their_doors),
        cmocka_unit_test(room_colours_are_the_named_ones_and_only_wall_is_dark),
        cmocka_unit_test(shades_from_the_start_to_the_farthest_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
