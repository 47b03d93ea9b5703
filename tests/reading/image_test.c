/* Images as other programs draw them: painted here, and encoded by libpng in every colour type. */
#include "support/readings.h"
#include "support/verdicts.h"

#include <math.h>
#include <png.h>

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU
#define CLEAR 0x00000000U

static const struct maze_read_options automatic;

struct image {
    uint32_t width, height;
    uint32_t *pixels; /* 0xRRGGBBAA */
};

struct look {
    double wall, cell, margin; /* in pixels; a fraction makes edges blurred */
    uint32_t ink, floor, paper;
    bool butt_ends; /* a wall stops at the middle of its posts */
    uint32_t trail; /* the colour of a line along the top row of cells, if not 0 */
};

struct encoding {
    int type, depth, interlace;
};

static uint32_t blend(uint32_t from, uint32_t to, double share)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |=
            (uint32_t)lround((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share)
            << shift;
    return result;
}

static void fill(struct image *image, double left, double top, double width, double height,
                 uint32_t colour)
{
    for (uint32_t y = (uint32_t)top; y < top + height; y++)
        for (uint32_t x = (uint32_t)left; x < left + width; x++) {
            double share = (fmin(x + 1, left + width) - fmax(x, left)) *
                           (fmin(y + 1, top + height) - fmax(y, top));
            uint32_t *pixel = &image->pixels[y * image->width + x];
            *pixel = blend(*pixel, colour, share);
        }
}

/* With entrances at the top left and the bottom right. */
static struct image paint(struct maze *maze, struct look look)
{
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    double pitch = look.wall + look.cell, inset = look.butt_ends ? floor(look.wall / 2) : 0;
    double width = maze->width * pitch + look.wall, height = maze->height * pitch + look.wall;
    struct image image = {(uint32_t)ceil(width + 2 * look.margin),
                          (uint32_t)ceil(height + 2 * look.margin), NULL};
    image.pixels = g_new0(uint32_t, (size_t)image.width * image.height);
    fill(&image, 0, 0, image.width, image.height, look.paper);
    fill(&image, look.margin, look.margin, width, height, look.floor);
    if (look.trail)
        fill(&image, look.margin + look.wall, look.margin + look.wall + 2, width - 2 * look.wall, 2,
             look.trail);
    double length = pitch + look.wall - 2 * inset;
    for (uint32_t y = 0; y <= maze->height; y++)
        for (uint32_t x = 0; x <= maze->width; x++) {
            double left = look.margin + x * pitch, top = look.margin + y * pitch;
            bool inside = x < maze->width && y < maze->height;
            bool is_entrance = (!x && !y) || (x + 1 == maze->width && y == maze->height);
            if (x < maze->width && !is_entrance &&
                !(inside && maze_is_open(bitmap, x, y, MAZE_NORTH)))
                fill(&image, left + inset, top, length, look.wall, look.ink);
            if (y < maze->height && !(inside && maze_is_open(bitmap, x, y, MAZE_WEST)))
                fill(&image, left, top + inset, look.wall, length, look.ink);
        }
    return image;
}

static void append_bytes(png_structp png, png_bytep bytes, size_t count)
{
    g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)count);
}

/* In a palette, entry 0 is white and entry 1 is black. */
static void append_pixel(GByteArray *bytes, uint32_t pixel, struct encoding encoding)
{
    bool has_colour = encoding.type & PNG_COLOR_MASK_COLOR;
    if (encoding.type == PNG_COLOR_TYPE_PALETTE) {
        g_byte_array_append(bytes, &(uint8_t){pixel == BLACK}, 1);
        return;
    }
    for (int channel = 0; channel < 4; channel++) {
        bool is_kept = channel == 3 ? encoding.type & PNG_COLOR_MASK_ALPHA : !channel || has_colour;
        uint8_t sample =
            (uint8_t)((pixel >> (24 - 8 * channel) & 255) >> (8 - MIN(encoding.depth, 8)));
        for (int i = 0; is_kept && i < encoding.depth; i += 8)
            g_byte_array_append(bytes, &sample, 1);
    }
}

/* Takes the image. */
static GString *encode(struct image image, struct encoding encoding)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    for (size_t i = 0; i < (size_t)image.width * image.height; i++)
        append_pixel(bytes, image.pixels[i], encoding);
    g_free(image.pixels);
    g_autofree png_bytep *rows = g_new(png_bytep, image.height);
    for (size_t y = 0; y < image.height; y++)
        rows[y] = bytes->data + y * (bytes->len / image.height);

    GString *content = g_string_new(NULL);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, content, append_bytes, NULL);
    png_set_IHDR(png, info, image.width, image.height, encoding.depth, encoding.type,
                 encoding.interlace, 0, 0);
    if (encoding.type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (const png_color[]){{255, 255, 255}, {0, 0, 0}}, 2);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    return content;
}

static const struct encoding rgba = {PNG_COLOR_TYPE_RGBA, 8, 0};

static void every_colour_type_is_read(void **state)
{
    (void)state;
    static const int kinds[][2] = {
        {PNG_COLOR_TYPE_GRAY, 1},    {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},
        {PNG_COLOR_TYPE_GRAY, 8},    {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_PALETTE, 1},
        {PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_PALETTE, 4}, {PNG_COLOR_TYPE_PALETTE, 8},
        {PNG_COLOR_TYPE_RGB, 8},     {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_GA, 8},
        {PNG_COLOR_TYPE_GA, 16},     {PNG_COLOR_TYPE_RGBA, 8},    {PNG_COLOR_TYPE_RGBA, 16},
    };
    for (uint32_t i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        struct maze *maze = make_maze("wilson", 5 + i, 4, i);
        struct image image =
            paint(maze, (struct look){1, 1 + i % 3, i % 5, BLACK, WHITE, WHITE, false, 0});
        g_autoptr(GString) content =
            encode(image, (struct encoding){kinds[i / 2][0], kinds[i / 2][1], i % 2 != 0});
        assert_reads_as(content, automatic, maze);
        maze_free(maze);
    }
}

static const struct look looks[] = {
    {4, 4, 0, BLACK, WHITE, WHITE, false, 0},
    {2, 9, 13, BLACK, WHITE, WHITE, false, 0},
    {6, 2, 3, BLACK, WHITE, WHITE, false, 0}, /* thicker than the corridors */
    {1, 1, 0, WHITE, BLACK, BLACK, false, 0}, /* inverted */
    {2, 8, 9, WHITE, BLACK, BLACK, false, 0xff0000ff},
    {2, 8, 5, BLACK, WHITE, WHITE, false, 0x0000ffff}, /* a dark solution */
    {2, 8, 5, BLACK, WHITE, WHITE, false, 0x606060ff}, /* a grey one */
    {2, 6, 4, 0x202070ff, 0xf8f0c8ff, 0xf8f0c8ff, false, 0},
    {2, 6, 4, BLACK, CLEAR, CLEAR, false, 0},
    {2, 6, 4, WHITE, CLEAR, CLEAR, false, 0},
    {2, 6, 4, BLACK, WHITE, CLEAR, false, 0}, /* a margin of a third colour */
    {3, 9, 6, BLACK, WHITE, WHITE, true, 0},
    {1.7, 9.6, 5.2, BLACK, WHITE, WHITE, false, 0xff0000ff},
    {2.4, 11.3, 3.5, BLACK, WHITE, WHITE, true, 0},
    {6.3, 6.3, 0, BLACK, WHITE, WHITE, false, 0},
};

static void any_look_is_read(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < 2 * G_N_ELEMENTS(looks); i++) {
        struct maze *maze = make_maze(i % 2 ? "prim" : "iterative", 11, 9, i);
        g_autoptr(GString) content = encode(paint(maze, looks[i / 2]), rgba);
        struct maze_file *file = read_content(content, automatic);
        if (!same_rows(file->maze, maze) || file->entrance_count != 2)
            fail_msg("look %u was read as %ux%u", i / 2, file->maze->width, file->maze->height);
        maze_close(file);
        maze_free(maze);
    }
}

static void an_inverted_maze_in_a_margin_is_read_rightly_or_refused(void **state)
{
    (void)state;
    for (uint32_t side = 4; side < 16; side++) {
        struct maze *maze = make_maze("wilson", side + 1, side, side);
        g_autoptr(GString) wide =
            encode(paint(maze, (struct look){1, 1, 3, WHITE, BLACK, BLACK, false, 0}), rgba);
        assert_reads_as(wide, automatic, maze);
        /* This one is also a black maze with a corridor all the way round. */
        g_autoptr(GString) even =
            encode(paint(maze, (struct look){1, 1, 1, WHITE, BLACK, BLACK, false, 0}), rgba);
        assert_unreadable(even, "--wall light");
        maze_free(maze);
    }
}

static void a_photograph_in_two_tones_is_refused(void **state)
{
    (void)state;
    struct image image = {120, 90, g_new(uint32_t, (size_t)120 * 90)};
    for (uint32_t y = 0; y < image.height; y++)
        for (uint32_t x = 0; x < image.width; x++)
            image.pixels[y * image.width + x] =
                sin(x / 7.0) + cos(y / 5.0 + x / 31.0) < 0.6 ? BLACK : WHITE;
    g_autoptr(GString) content = encode(image, rgba);
    assert_unreadable(content, "as in a photograph");
    maze_close(read_content(content, (struct maze_read_options){.wall = "dark"}));
}

static void a_title_changes_nothing(void **state)
{
    (void)state;
    struct maze *maze = make_maze("wilson", 9, 7, 1);
    struct image image = paint(maze, (struct look){2, 8, 20, BLACK, WHITE, WHITE, false, 0});
    for (int letter = 0; letter < 9; letter++)
        fill(&image, 5 + 7 * letter, 4 + letter % 3, 4, 6, BLACK);
    g_autoptr(GString) content = encode(image, rgba);
    assert_reads_as(content, automatic, maze);
    maze_free(maze);
}

static void a_slit_is_not_taken_for_wall(void **state)
{
    (void)state;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(3, 3, false, &bitmap);
    struct image image = paint(maze, (struct look){1, 8, 0, BLACK, WHITE, WHITE, false, 0});
    fill(&image, 10, 9, 1, 1, WHITE);
    g_autoptr(GString) content = encode(image, rgba);
    struct maze_file *file = read_content(content, automatic);
    assert_int_equal(verdict_of(file->maze).regions, 8);
    maze_close(file);
    maze_free(maze);
}

static void a_drawing_that_lacks_a_post_has_a_tile_for_each_wall(void **state)
{
    (void)state;
    struct maze *maze = make_maze("wilson", 8, 6, 1);
    struct maze_bitmap *bitmap = (struct maze_bitmap *)maze_as_bitmap(maze, NULL);
    for (enum maze_direction side = MAZE_NORTH; side <= MAZE_WEST; side++)
        maze_carve(bitmap, 3 + (side % 3 == 0), 3 + (side % 3 == 0), side);
    g_autoptr(GString) content =
        encode(paint(maze, (struct look){2.4, 11.3, 3.5, BLACK, WHITE, WHITE, true, 0}), rgba);
    struct maze_file *file = read_content(content, automatic);
    assert_int_equal(file->model, MAZE_MODEL_TILES);
    assert_int_equal(file->maze->width, 17);
    assert_int_equal(verdict_of(file->maze).loops, verdict_of(maze).loops - 1);
    maze_close(file);
    maze_free(maze);
}

static struct image noise(bool is_smooth)
{
    struct image image = {64, 48, g_new(uint32_t, (size_t)64 * 48)};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t i = 0; i < 64 * 48; i++)
        image.pixels[i] = is_smooth ? (i % 64 * 4) << 24 | (i / 64 * 5) << 16 |
                                          (g_rand_int(random) & 0x1f00) | 255
                          : g_rand_boolean(random) ? BLACK
                                                   : WHITE;
    return image;
}

static void what_is_no_maze_is_refused(void **state)
{
    (void)state;
    g_autoptr(GString) photograph = encode(noise(true), rgba), speckle = encode(noise(false), rgba);
    assert_unreadable(photograph, "shaded like a photograph");
    assert_unreadable(speckle, "speckled like a photograph");
    g_autoptr(GString) blank = encode((struct image){9, 9, g_new0(uint32_t, 81)}, rgba);
    assert_unreadable(blank, "no maze");
    speckle->str[speckle->len / 2] ^= 1;
    assert_unreadable(speckle, "bad PNG");

    /* The header of 2^28 by 2^28 pixels, and an empty chunk of data. */
    static const char huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x10\0\0\0\x10\0\0\0\x08\x06\0\0\0\x23"
                               "\x4c\x98\xb9\0\0\0\0IDAT";
    g_autoptr(GString) header = g_string_new_len(huge, sizeof huge - 1);
    assert_unreadable(header, "far short of the 268435456x268435456 pixels");
}

static void the_caller_settles_what_is_wall(void **state)
{
    (void)state;
    struct maze *maze = make_maze("dungeon", 24, 24, 1);
    g_autoptr(GString) content = file_of(maze, "pbm", (struct maze_picture){0});
    struct maze_file *file = read_content(content, (struct maze_read_options){.wall = "light"});
    assert_string_equal(file->wall, "white");
    maze_close(file);
    maze_free(maze);

    /* So small that its negative is as good a maze. */
    maze = make_maze("wilson", 2, 2, 1);
    g_autoptr(GString) tiny =
        encode(paint(maze, (struct look){3, 3, 3, 0x00ff00ff, BLACK, BLACK, false, 0}), rgba);
    assert_reads_as(tiny, (struct maze_read_options){.wall = "light"}, maze);
    assert_reads_as(tiny, (struct maze_read_options){.wall = "#00ff00"}, maze);
    assert_null(
        maze_read(descriptor_of(tiny), &(struct maze_read_options){.wall = "#ff00ff"}, NULL, NULL));
    maze_free(maze);
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    struct maze *maze = make_maze("wilson", 4, 4, 1);
    for (int interlace = 0; interlace < 2; interlace++) {
        struct image image =
            paint(maze, (struct look){2.4, 11.3, 3.5, BLACK, WHITE, WHITE, true, 0});
        g_autoptr(GString) content =
            encode(image, (struct encoding){interlace ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, 8,
                                            interlace});
        assert_reader_survives_failing_allocations(content);
    }
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_colour_type_is_read),
        cmocka_unit_test(any_look_is_read),
        cmocka_unit_test(an_inverted_maze_in_a_margin_is_read_rightly_or_refused),
        cmocka_unit_test(a_photograph_in_two_tones_is_refused),
        cmocka_unit_test(a_title_changes_nothing),
        cmocka_unit_test(a_slit_is_not_taken_for_wall),
        cmocka_unit_test(a_drawing_that_lacks_a_post_has_a_tile_for_each_wall),
        cmocka_unit_test(what_is_no_maze_is_refused),
        cmocka_unit_test(the_caller_settles_what_is_wall),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
