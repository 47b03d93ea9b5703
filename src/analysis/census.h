/* What can be counted in a slab a word at a time. Each function adds to its totals. */
#ifndef MAZE_ANALYSIS_CENSUS_H
#define MAZE_ANALYSIS_CENSUS_H

#include "analysis/slab.h"

#include <maze/texture.h>

/* Counts `cells`, `horizontal` and `vertical`. */
void count_passages(const struct slab *slab, struct maze_texture *totals, enum maze_simd simd);

/* Counts `dead_ends`, `junctions` and `crossroads`. */
void count_ways_out(const struct slab *slab, struct maze_texture *totals, enum maze_simd simd);

/* Closes the top passage of every square of four cells with no wall between them, and counts them.
 * That parts no region, and leaves just the loops that go round something. */
void close_open_squares(struct slab *slab, uint64_t *closed, enum maze_simd simd);

#endif
