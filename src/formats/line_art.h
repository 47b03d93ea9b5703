/* Text in which walls are lines. Cells are two characters wide, and so look about square. */
#ifndef MAZE_FORMATS_LINE_ART_H
#define MAZE_FORMATS_LINE_ART_H

#include "formats/drawing.h"

/* Two characters of three bytes. */
#define LINE_ART_BYTES_PER_TILE 6

/* One character each, in UTF-8. */
struct line_art {
    const char *horizontal, *vertical, *solid;
    const char *posts[16]; /* bit d of the index is set if a wall leaves it in direction d */
};

enum maze_status line_art_write(struct drawing *drawing, const struct line_art *art);

#endif
