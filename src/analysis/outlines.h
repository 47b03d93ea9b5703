/* Counting loops by tracing the outlines of the walls, row by row. */
#ifndef MAZE_ANALYSIS_OUTLINES_H
#define MAZE_ANALYSIS_OUTLINES_H

#include "analysis/slab.h"

struct joins;

/* The outlines in a band of rows. Two run down each column, as ends 2x and 2x + 1; if the band is
 * open at the top, the next 2 * width ends are where they come in. */
struct outlines {
    uint32_t width;
    uint32_t *partner; /* the other end of each unfinished outline */
    uint64_t *north;   /* the passages that lead down into the next row */
    struct joins *queued;
    int64_t twice_loops; /* once every outline is finished; it adds up over bands */
};

/* Returns false when memory runs out. */
bool outlines_begin(struct maze_job *job, uint32_t width, bool open_top, struct outlines *outlines);

/* Takes in the next rows, which are padded as in a slab and have no stray passages. */
void trace_outlines(struct outlines *outlines, const struct maze_bitmap *rows, enum maze_simd simd);

/* Puts the band `above`, whose top is closed, onto the open top of `band`, which then stands for
 * both. */
void stack_outlines(const struct outlines *above, struct outlines *band);

#endif
