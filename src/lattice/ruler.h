/* Cutting an axis whose edges are too ragged to follow, as drawing libraries and scaling leave
 * them. Evenly spaced lines are laid between the two outer walls, and must come near every edge. */
#ifndef MAZE_LATTICE_RULER_H
#define MAZE_LATTICE_RULER_H

#include "lattice/axis.h"

struct ruler {
    const struct edges *edges;
    uint32_t wall;  /* the thickness of a line */
    uint32_t reach; /* the pixels by which an edge may miss it */
    uint32_t cells;
    bool is_blurred;
};

/* From one line to the next, in pixels. */
double ruler_pitch(const struct ruler *ruler);

bool ruler_fits(const struct ruler *ruler);

/* Sets `cells` to the fewest that fit. Returns false if no number does. */
bool ruler_find_cells(struct ruler *ruler);

/* Each line's band includes the reach, so no edge lies within a cell's. `bands->odd` must have room
 * for the axis. */
void ruler_cut(const struct ruler *ruler, struct bands *bands);

#endif
