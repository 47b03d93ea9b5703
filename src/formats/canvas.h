/* A maze as rows of tiles, from the top down: what every writer of a picture works from. */
#ifndef MAZE_FORMATS_CANVAS_H
#define MAZE_FORMATS_CANVAS_H

#include "formats/overlay.h"
#include "formats/room_rows.h"

/* A painted row needs this many bytes past its last tile. */
#define CANVAS_SLACK 8

struct canvas {
    struct drawing *drawing;
    struct overlay overlay;

    /* The current row of tiles. */
    uint32_t row;
    uint64_t *floor; /* a bit a tile; zero past the last, to an even number of words */
    const struct spot *spots, *spots_end;

    /* The rest is the canvas's own. */
    struct maze_row cells; /* the row of cells in or above the current row; `solid` is inverted */
    const uint64_t *nothing;
    struct room_rows rooms;
    uint32_t *distances, farthest;
    uint8_t *tints; /* the ink of each of those cells; NULL in the style of walls */
    const char *symbols;
    uint64_t eight_tiles[256]; /* the symbols for each byte of `floor` */
};

typedef enum maze_status canvas_visitor(const struct canvas *canvas, void *context);

/* Calls `visit` for each row, until it fails. A text format gives the characters of the inks
 * before INK_DOOR in `symbols`; with NULL, tiles are painted with the inks themselves. */
enum maze_status canvas_draw(struct drawing *drawing, const char *symbols, canvas_visitor *visit,
                             void *context);

/* Writes a byte for each tile of the current row: wall, or floor in the picture's style. */
void canvas_paint(const struct canvas *canvas, uint8_t *tiles);

/* Whether a spot in the current row is to be painted as a mark. */
static inline bool canvas_shows_mark(const struct canvas *canvas, const struct spot *spot)
{
    return spot->ink != INK_FLOOR && (!spot->is_halo || maze_bit(canvas->floor, spot->column));
}

/* Paints the path and the marks over painted tiles. */
void canvas_paint_marks(const struct canvas *canvas, uint8_t *tiles);

/* Writes the whole picture as lines of text, a character a tile. */
enum maze_status canvas_write_text(struct drawing *drawing, const char *symbols);

#endif
