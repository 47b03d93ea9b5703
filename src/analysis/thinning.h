/* Turning a maze into one with far fewer passages and the same loops, but for those that shrink
 * to nothing on the way and are counted. It works on many cells at once, and leaves about a tenth
 * of the work of tracing outlines. */
#ifndef MAZE_ANALYSIS_THINNING_H
#define MAZE_ANALYSIS_THINNING_H

#include "analysis/slab.h"

/* Each round holds back one row, so the thinned rows come this many behind the maze's. */
#define THINNING_ROUNDS 15U

/* The words of a row that are thinned together. A slab must be padded to a multiple of this. */
#define THINNING_GROUP 8U

struct held_rows;

struct thinning {
    struct maze_bitmap rows; /* the latest SLAB_ROWS of the thinned maze, padded as in a slab */
    struct held_rows *held;
};

/* Returns false when memory runs out. */
bool thinning_begin(struct maze_job *job, uint32_t width, struct thinning *thinning);

/* Takes in all SLAB_ROWS of the next slab, and adds the loops that vanish to `loops`. Neither the
 * rows nor the count depend on anything above the slab before this one. */
void thin_slab(struct thinning *thinning, const struct slab *slab, uint64_t *loops,
               enum maze_simd simd);

#endif
