/* Strokes and rectangles in SVG. Lengths are in half pixels, so that the middle of any tile is a
 * whole number. */
#ifndef MAZE_FORMATS_SVG_PEN_H
#define MAZE_FORMATS_SVG_PEN_H

#include "formats/drawing.h"
#include "formats/inks.h"

/* Gathers shapes of one ink into <path> elements that are short enough for any XML parser. */
struct pen {
    struct drawing *drawing;
    enum ink ink;
    unsigned stroke_width; /* 0 fills */
    unsigned shapes;       /* in the open element */
};

static inline uint64_t svg_edge(const struct drawing *drawing, uint32_t tile)
{
    return 2 * drawing_pixel(drawing, tile);
}

static inline uint64_t svg_middle(const struct drawing *drawing, uint32_t tile)
{
    return drawing_pixel(drawing, tile) + drawing_pixel(drawing, tile + 1);
}

/* Writes ` attribute="#rrggbb"`. */
void svg_colour(struct drawing *drawing, const char *attribute, enum ink ink);

/* A straight stroke from half its width before the middle of one tile to as far past that of
 * another, which is the same, or lies east or south of it. */
void pen_stroke(struct pen *pen, uint32_t left, uint32_t top, uint32_t right, uint32_t bottom);

/* A rectangle of whole tiles. */
void pen_fill(struct pen *pen, uint32_t left, uint32_t top, uint32_t columns, uint32_t rows);

/* Ends the open element, if any. Call it before changing the pen or writing anything else. */
void pen_lift(struct pen *pen);

#endif
