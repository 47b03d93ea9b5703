/* A stencil with each block of pixels shrunk to one tile, and the maze that those tiles show. */
#ifndef MAZE_LATTICE_TILES_H
#define MAZE_LATTICE_TILES_H

#include "lattice/axis.h"

struct tiles {
    struct stencil *stencil;
    struct bands bands[AXES];
    uint32_t next_pixel_row;
    uint64_t *pixels, *merged; /* rows of the stencil */
    uint64_t *row, *below;     /* rows of tiles, for whoever reads them */
};

/* Starts with one tile for each pixel. */
enum maze_status tiles_begin(struct tiles *tiles, struct stencil *stencil);

/* Sets the bits of the tiles that are wall; those past the width are zero. Rows come in order, and
 * row 0 starts again. */
enum maze_status tiles_read(struct tiles *tiles, uint32_t y, uint64_t *walls);

/* The tile that holds a pixel, or the nearest one. */
struct pixel tiles_at(const struct tiles *tiles, struct pixel pixel);

/* Makes `tiles` the source of a maze whose cells lie at the odd rows and columns. */
void tiles_serve_cells(struct tiles *tiles, struct maze *maze);

/* Makes `tiles` the source of a maze with a cell for each tile. */
void tiles_serve_tiles(struct tiles *tiles, struct maze *maze);

#endif
