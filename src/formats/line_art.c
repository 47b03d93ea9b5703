/* A line is written a pair of tiles at a time, from a table: a post and the wall to its east, or a
 * wall and the cell to its east. A post's character depends on the tiles all round it, so a row of
 * posts is written when the row of cells below it has come. */
#include "formats/line_art.h"
#include "core/compiler.h"
#include "formats/canvas.h"

#include <string.h>

/* Beside the inks of text: a tile within solid ground, which is not drawn as a line. */
enum { SOLID = INK_DOOR, KINDS };

/* A post that stands has a shape for each set of walls that leave it. */
enum { STANDING = KINDS, SHAPES = STANDING + 16 };

enum { CELL_WIDTH = 2 }; /* in characters */

/* Stored whole, after which the output moves on by `length`. */
struct glyph {
    char bytes[15];
    uint8_t length;
};

/* Eight pairs of tiles, the western one of each in the low byte; or their places in a table. */
typedef int16_t pairs __attribute__((vector_size(16), aligned(1), may_alias));

struct sheet {
    struct drawing *drawing;
    uint8_t *above, *posts, *below; /* rows of tiles, with floor on both sides */
    int16_t *keys;
    struct glyph post_glyphs[SHAPES * KINDS], cell_glyphs[KINDS * KINDS];
};

static struct glyph glyph_of(const char *first, const char *second)
{
    struct glyph glyph = {0};
    glyph.length = (uint8_t)(stpcpy(stpcpy(glyph.bytes, first), second) - glyph.bytes);
    return glyph;
}

/* Fills a row of a table with `west` before each kind of tile. */
static void tabulate_pairs(struct glyph *row, struct glyph west, const struct glyph east[KINDS])
{
    for (int kind = 0; kind < KINDS; kind++) {
        row[kind] = west;
        memcpy(row[kind].bytes + west.length, east[kind].bytes, LINE_ART_BYTES_PER_TILE);
        row[kind].length += east[kind].length;
    }
}

static void tabulate_glyphs(struct sheet *sheet, const struct line_art *art)
{
    struct glyph narrow[KINDS], wide[KINDS];
    narrow[INK_WALL] = glyph_of(sheet->drawing->picture.as_tiles ? art->solid : art->vertical, "");
    wide[INK_WALL] = glyph_of(art->horizontal, art->horizontal);
    for (int kind = INK_FLOOR; kind < KINDS; kind++) {
        const char *symbol = kind == SOLID ? art->solid : (char[]){TEXT_SYMBOLS[kind], 0};
        bool is_mark = kind >= INK_MARK && kind != SOLID;
        narrow[kind] = glyph_of(symbol, "");
        wide[kind] = glyph_of(symbol, is_mark ? " " : symbol);
    }
    for (size_t kind = 0; kind < KINDS; kind++)
        tabulate_pairs(&sheet->cell_glyphs[kind * KINDS], narrow[kind], wide);
    for (size_t shape = 0; shape < SHAPES; shape++)
        tabulate_pairs(
            &sheet->post_glyphs[shape * KINDS],
            shape < STANDING ? narrow[shape] : glyph_of(art->posts[shape - STANDING], ""), wide);
}

static char *put(char *out, const struct glyph *glyph)
{
    size_t length = glyph->length;
    memcpy(out, glyph, sizeof *glyph);
    return out + length;
}

static char *begin_line(struct drawing *drawing)
{
    return sink_room(&drawing->sink, (size_t)drawing->columns * LINE_ART_BYTES_PER_TILE + 1);
}

static void end_line(struct drawing *drawing, char *out)
{
    *out = '\n';
    drawing->sink.next = out + 1;
}

/* The last pair ends in the floor past the row, which is taken back. */
static void write_keys(const struct sheet *sheet, const struct glyph *table)
{
    char *out = begin_line(sheet->drawing);
    const int16_t *key = sheet->keys, *last = key + sheet->drawing->width;
#pragma GCC unroll 4
    for (; key <= last; key++)
        out = put(out, &table[*key]);
    end_line(sheet->drawing, out - CELL_WIDTH);
}

static pairs every_other(const uint8_t *tiles)
{
    return *(const pairs *)tiles & 0xff;
}

static pairs arm(const uint8_t *tiles, enum maze_direction direction)
{
    return (every_other(tiles) == INK_WALL) & (int16_t)(1 << direction);
}

static void write_posts(const struct sheet *sheet)
{
    const uint8_t *above = sheet->above, *posts = sheet->posts, *below = sheet->below;
    pairs *keys = (pairs *)sheet->keys;
    for (size_t x = 0, columns = sheet->drawing->columns; x < columns; x += sizeof(pairs)) {
        pairs arms = arm(above + x, MAZE_NORTH) | arm(posts + x + 1, MAZE_EAST) |
                     arm(below + x, MAZE_SOUTH) | arm(posts + x - 1, MAZE_WEST);
        pairs kind = every_other(posts + x);
        pairs shape = kind | ((kind == INK_WALL) & (arms + STANDING));
        *keys++ = shape * KINDS + every_other(posts + x + 1);
    }
    write_keys(sheet, sheet->post_glyphs);
}

static void write_cells(const struct sheet *sheet)
{
    const uint8_t *tiles = sheet->below;
    pairs *keys = (pairs *)sheet->keys;
    for (size_t x = 0, columns = sheet->drawing->columns; x < columns; x += sizeof(pairs))
        *keys++ = every_other(tiles + x) * KINDS + every_other(tiles + x + 1);
    write_keys(sheet, sheet->cell_glyphs);
}

/* Solid cells, and the walls and posts that have only solid cells round them. */
static void fill_solid(const struct sheet *sheet)
{
    uint8_t *above = sheet->above, *posts = sheet->posts, *below = sheet->below;
    size_t columns = sheet->drawing->columns;
    for (size_t x = 1; x < columns; x += 2) {
        below[x] = below[x] == INK_WALL ? SOLID : below[x];
        if (x > 1 && below[x] == SOLID && below[x - 2] == SOLID)
            below[x - 1] = SOLID;
    }
    for (size_t x = 0; x < columns; x++)
        posts[x] = above[x] == SOLID && below[x] == SOLID ? SOLID : posts[x];
}

static void paint(const struct canvas *canvas, uint8_t *tiles)
{
    canvas_paint(canvas, tiles);
    canvas_paint_marks(canvas, tiles);
    tiles[canvas->drawing->columns] = INK_FLOOR;
}

static enum maze_status write_lattice_row(const struct canvas *canvas, void *context)
{
    struct sheet *sheet = context;
    if (canvas->row % 2 == 0) {
        paint(canvas, sheet->posts);
        return MAZE_OK;
    }
    uint8_t *tiles = sheet->below;
    paint(canvas, tiles);
    if (sheet->drawing->maze->has_solid)
        fill_solid(sheet);
    write_posts(sheet);
    write_cells(sheet);
    sheet->below = sheet->above;
    sheet->above = tiles;
    return MAZE_OK;
}

static enum maze_status write_tile_row(const struct canvas *canvas, void *context)
{
    const struct sheet *sheet = context;
    paint(canvas, sheet->below);
    char *out = begin_line(sheet->drawing);
    for (size_t x = 0, columns = sheet->drawing->columns; x < columns; x++)
        out = put(out, &sheet->cell_glyphs[sheet->below[x] * KINDS + INK_FLOOR]) - CELL_WIDTH;
    end_line(sheet->drawing, out);
    return MAZE_OK;
}

enum maze_status line_art_write(struct drawing *drawing, const struct line_art *art)
{
    size_t stride = roundup((size_t)drawing->columns + 1, sizeof(pairs)) + sizeof(pairs);
    uint8_t *rows = maze_alloc(drawing->job, 4, stride);
    if (!rows)
        return MAZE_OUT_OF_MEMORY;
    memset(rows, INK_FLOOR, 4 * stride);
    struct sheet sheet = {.drawing = drawing,
                          .keys = (int16_t *)rows,
                          .above = rows + stride,
                          .posts = rows + 2 * stride,
                          .below = rows + 3 * stride};
    tabulate_glyphs(&sheet, art);
    if (drawing->picture.as_tiles)
        return canvas_draw(drawing, NULL, write_tile_row, &sheet);

    enum maze_status status = canvas_draw(drawing, NULL, write_lattice_row, &sheet);
    if (!status) {
        memset(sheet.below, INK_FLOOR, stride);
        write_posts(&sheet);
    }
    return status;
}
