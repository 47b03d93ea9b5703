/* A post's character depends on the tiles all round it, so a row of posts is written when the row
 * of cells below it has come. */
#include "formats/line_art.h"
#include "formats/canvas.h"

#include <string.h>

/* Beside the inks of text: a tile within solid ground, which is not drawn as a line. */
enum { SOLID = INK_DOOR, KINDS };

/* Stored whole, after which the output moves on by `length`. */
struct glyph {
    char bytes[7];
    uint8_t length;
};

struct sheet {
    struct drawing *drawing;
    /* Rows of tiles, each with floor after its last. */
    uint8_t *above, *posts, *below;
    struct glyph cells[KINDS], horizontals[KINDS], verticals[KINDS], corners[KINDS][16];
};

static struct glyph glyph_of(const char *first, const char *second)
{
    struct glyph glyph = {0};
    glyph.length = (uint8_t)(stpcpy(stpcpy(glyph.bytes, first), second) - glyph.bytes);
    return glyph;
}

static void tabulate_glyphs(struct sheet *sheet, const struct line_art *art)
{
    for (int kind = INK_FLOOR; kind < KINDS; kind++) {
        const char *symbol = kind == SOLID ? art->solid : (char[]){TEXT_SYMBOLS[kind], 0};
        bool is_mark = kind >= INK_MARK && kind != SOLID;
        sheet->cells[kind] = sheet->horizontals[kind] = glyph_of(symbol, is_mark ? " " : symbol);
        sheet->verticals[kind] = glyph_of(symbol, "");
        for (int arms = 0; arms < 16; arms++)
            sheet->corners[kind][arms] = sheet->verticals[kind];
    }
    sheet->horizontals[INK_WALL] = glyph_of(art->horizontal, art->horizontal);
    sheet->verticals[INK_WALL] =
        glyph_of(sheet->drawing->picture.as_tiles ? art->solid : art->vertical, "");
    for (int arms = 0; arms < 16; arms++)
        sheet->corners[INK_WALL][arms] = glyph_of(art->posts[arms], "");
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

static void write_posts(const struct sheet *sheet)
{
    const uint8_t *above = sheet->above, *posts = sheet->posts, *below = sheet->below;
    char *out = begin_line(sheet->drawing);
    unsigned west = 0;
    for (size_t x = 0, last = sheet->drawing->columns - 1;; x += 2) {
        unsigned next = posts[x + 1], east = next == INK_WALL;
        unsigned arms = (unsigned)(above[x] == INK_WALL) << MAZE_NORTH | east << MAZE_EAST |
                        (unsigned)(below[x] == INK_WALL) << MAZE_SOUTH | west << MAZE_WEST;
        out = put(out, &sheet->corners[posts[x]][arms]);
        if (x == last)
            break;
        out = put(out, &sheet->horizontals[next]);
        west = east;
    }
    end_line(sheet->drawing, out);
}

static void write_cells(const struct sheet *sheet)
{
    const uint8_t *tiles = sheet->below;
    char *out = put(begin_line(sheet->drawing), &sheet->verticals[tiles[0]]);
    for (size_t x = 1, columns = sheet->drawing->columns; x < columns; x += 2)
        out = put(put(out, &sheet->cells[tiles[x]]), &sheet->verticals[tiles[x + 1]]);
    end_line(sheet->drawing, out);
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
        out = put(out, &sheet->verticals[sheet->below[x]]);
    end_line(sheet->drawing, out);
    return MAZE_OK;
}

enum maze_status line_art_write(struct drawing *drawing, const struct line_art *art)
{
    size_t stride = (size_t)drawing->columns + CANVAS_SLACK;
    uint8_t *rows = maze_alloc(drawing->job, 3, stride);
    if (!rows)
        return MAZE_OUT_OF_MEMORY;
    memset(rows, INK_FLOOR, stride);
    struct sheet sheet = {
        .drawing = drawing, .above = rows, .posts = rows + stride, .below = rows + 2 * stride};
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
