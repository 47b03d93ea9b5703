/* libpng, as a source of rows that can be started again. */
#ifndef MAZE_READING_PNG_ROWS_H
#define MAZE_READING_PNG_ROWS_H

#include "lattice/stencil.h"
#include "reading/input.h"

#include <png.h>

/* A row of one of the passes: every `step`th pixel of row `y`, from `x` on. */
struct strip {
    uint32_t x, y, step, count;
};

struct png_rows {
    struct input *input;
    struct stencil *stencil;
    uint64_t start;
    png_structp png;
    png_infop info;
    enum maze_status failure;

    bool is_interlaced;
    unsigned index_bits;      /* of a pixel that names an entry of `palette`; 0 if rows are RGBA */
    uint8_t palette[4 * 256]; /* shades of grey are given one too */
    uint8_t *row, *row_before;
    uint8_t *colours;
    size_t row_bytes;
};

/* Reads the header, and sets the stencil's size. Call `png_rows_close` even on failure. */
enum maze_status png_rows_open(struct png_rows *rows, struct input *input, struct stencil *stencil);
void png_rows_close(struct png_rows *rows);

enum maze_status png_rows_rewind(struct png_rows *rows);

/* Puts the next row of any pass in `row`, which has INPUT_SLACK bytes to spare. */
enum maze_status png_rows_next(struct png_rows *rows);

/* Whether the strip just read is a whole row, and the same as the one above. */
bool png_rows_repeats(const struct png_rows *rows, struct strip strip);

/* The strip just read as red, green, blue and alpha. */
const uint8_t *png_rows_colours(const struct png_rows *rows, struct strip strip);

/* Rewinds, and reads and visits every strip. */
enum maze_status png_rows_visit(struct png_rows *rows, void (*visit)(void *, struct strip),
                                void *context);

#endif
