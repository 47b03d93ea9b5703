/* Where, along each axis of a stencil, walls begin and end. On a lattice a wall can begin only
 * where a line of posts does, and end only where one ends, so this is enough to find the lines. */
#ifndef MAZE_LATTICE_EDGES_H
#define MAZE_LATTICE_EDGES_H

#include "lattice/stencil.h"

/* From `begin` up to, and not including, `end`. */
struct span {
    uint32_t begin, end;
};

static inline uint32_t length_of(struct span span)
{
    return span.end - span.begin;
}

struct edges {
    struct span extent;  /* of the picture without its margin; empty if there is no wall */
    struct span tallest; /* only down: the longest run of rows that all hold some wall */
    uint64_t *rises;     /* bit i: somewhere, pixel i is wall and pixel i - 1 is floor */
    uint64_t *falls;     /* the reverse */
    bool is_open_ended;  /* what looks like a thick last wall is a wall and then cells */
};

/* The part of a stencil in which to look. */
struct view {
    struct span rows; /* any other counts as floor */
    /* Edges across are taken from the rows in `window[DOWN]`, and edges down from the columns in
     * `window[ACROSS]`. */
    struct span window[AXES];
};

static inline struct view view_of_rows(const struct stencil *stencil, struct span rows)
{
    return (struct view){rows, {{0, stencil->width}, {0, stencil->height}}};
}

/* Reads the stencil once. A NULL view is all of it. */
enum maze_status edges_find(struct stencil *stencil, const struct view *view,
                            struct edges edges[AXES]);

void edges_release(struct maze_job *job, struct edges edges[AXES]);

/* The first edge of either kind after `position`, or the end of the extent. */
uint32_t edges_next(const struct edges *edges, uint32_t position);

/* From the inner face of the first wall to that of the last, or to the end if the picture ends in
 * floor. Empty if no floor follows a wall. */
struct span edges_interior(const struct edges *edges);

#endif
