/* Cutting one axis of a stencil into bands, each of which becomes one tile. */
#ifndef MAZE_LATTICE_AXIS_H
#define MAZE_LATTICE_AXIS_H

#include "lattice/edges.h"

enum { SHAPES_PER_AXIS = 4, MOST_SLACK = 3 };

/* The pixels across a wall and across a cell. */
struct shape {
    uint32_t wall, cell;
};

/* On a lattice the even bands hold the walls and posts, and the odd ones the cells. */
struct bands {
    struct span extent;
    uint32_t count;
    uint64_t *odd; /* the pixels of the odd bands; NULL if each pixel of the stencil is a band */
};

/* The shapes that the edges suggest. In a small maze a line of posts may show no edge, so only a
 * look at the pixels can choose. Returns how many there are. */
unsigned axis_suggest_shapes(const struct edges *edges, struct shape shapes[SHAPES_PER_AXIS]);

/* The pixels by which a wall or a cell of this shape may be wider than another. */
uint32_t axis_slack(const struct stencil *stencil, struct shape shape);

/* Cuts the axis as a lattice, and says whether every edge agrees. The last cell may be narrower,
 * and may lack its outer wall. `bands->odd` must have room for the axis. */
bool axis_cut_lattice(const struct stencil *stencil, const struct edges *edges, struct shape shape,
                      struct bands *bands);

/* Whether every edge lies between two bands when `extent` is cut to this shape, over and over. */
bool axis_repeats(const struct edges *edges, struct span extent, struct shape shape);

/* Cuts `extent` so. */
void axis_cut_evenly(struct span extent, struct shape shape, struct bands *bands);

/* The band that holds a pixel, or the nearest one. */
uint32_t band_at(const struct bands *bands, uint32_t pixel);

/* The middle pixel of a band. */
uint32_t band_middle(const struct bands *bands, uint32_t band);

#endif
