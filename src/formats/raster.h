/* A picture as rows of pixels, from the top down. */
#ifndef MAZE_FORMATS_RASTER_H
#define MAZE_FORMATS_RASTER_H

#include "formats/drawing.h"

/* A row's pixels are packed from the high bits down. At a depth of one bit they are 0 for floor and
 * 1 for all else, and at 4 or 8 bits they are inks. */
typedef void raster_visitor(const uint8_t *row, size_t bytes, void *context);

enum maze_status raster_draw(struct drawing *drawing, unsigned depth, raster_visitor *visit,
                             void *context);

/* Refuses a picture with too many pixels. */
enum maze_status raster_check(const struct drawing *drawing, struct maze_error *error);

#endif
