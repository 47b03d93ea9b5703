#include "support/pictures.h"

#include <maze/rooms.h>

#include <png.h>
#include <stdlib.h>
#include <string.h>

GString *drawn(const struct maze *maze, const char *format, struct maze_picture picture)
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

void assert_drawn(const struct maze *maze, const char *format, struct maze_picture picture,
                  const char *expected)
{
    g_autoptr(GString) text = drawn(maze, format, picture);
    assert_string_equal(text->str, expected);
}

static struct image *new_image(uint32_t width, uint32_t height)
{
    struct image *image = g_malloc0(sizeof *image + sizeof(struct colour) * width * height);
    image->width = width;
    image->height = height;
    return image;
}

struct image *png_of(const struct maze *maze, struct maze_picture picture)
{
    g_autoptr(GString) file = drawn(maze, "png", picture);
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, file->str, file->len));
    struct image *image = new_image(png.width, png.height);
    png.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&png, NULL, image->pixels, 0, NULL));
    return image;
}

struct image *pbm_of(const struct maze *maze, struct maze_picture picture)
{
    g_autoptr(GString) file = drawn(maze, "pbm", picture);
    assert_memory_equal(file->str, "P4\n", 3);
    char *end = file->str[3] == '#' ? strchr(file->str + 3, '\n') : file->str + 3;
    uint32_t width = (uint32_t)strtoul(end, &end, 10);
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

bool has_ink(const struct image *image, uint32_t x, uint32_t y, enum ink ink)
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

void assert_image(struct image *image, const char *expected)
{
    g_autofree char *text = as_text(image);
    assert_string_equal(text, expected);
}

char *plain_text(struct maze *maze)
{
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    size_t stride = 2 * maze->width + 2, size = stride * (2 * maze->height + 1);
    char *text = g_strnfill(size, '#');
    for (size_t end = stride; end <= size; end += stride)
        text[end - 1] = '\n';
    for (uint32_t y = 0; y < maze->height; y++)
        for (uint32_t x = 0; x < maze->width; x++) {
            char *tile = &text[(2 * y + 1) * stride + 2 * x + 1];
            *tile = bitmap->top.solid && maze_bit(maze_bitmap_row(bitmap, y).solid, x) ? '#' : ' ';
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

struct maze *hook_maze(void)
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
