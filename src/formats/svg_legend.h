/* The key to the colours of rooms, as one line of SVG. */
#ifndef MAZE_FORMATS_SVG_LEGEND_H
#define MAZE_FORMATS_SVG_LEGEND_H

#include "formats/drawing.h"

/* Its size, in units of the height of its letters. */
enum { LEGEND_WIDTH_UNITS = 48, LEGEND_HEIGHT_UNITS = 3 };

void svg_legend(struct drawing *drawing, uint64_t top, uint64_t unit);

#endif
