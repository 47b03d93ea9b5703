/* In a PBM a path is as black as a wall. The writer keeps it off the top left pixel of every tile,
 * and says in a comment where the tiles are, so that it can be rubbed out again. */
#ifndef MAZE_READING_ERASER_H
#define MAZE_READING_ERASER_H

#include "lattice/stencil.h"
#include "reading/input.h"

struct eraser {
    uint32_t margin, wall, cell; /* in pixels */
    uint64_t *clean;             /* the current row of tiles; NULL if there is nothing to erase */
};

/* Takes the sizes from the start of a file, if it has the comment. */
void eraser_read_comment(struct eraser *eraser, struct bytes start);

/* Does nothing if there was no comment, or if the picture has been cropped or scaled since. */
enum maze_status eraser_begin(struct eraser *eraser, const struct stencil *stencil);

/* Gives each pixel of row `y` the value of its tile. Rows must come in order. */
void eraser_clean_row(const struct eraser *eraser, const struct stencil *stencil, uint32_t y,
                      uint64_t *walls);

#endif
