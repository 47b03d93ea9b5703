#ifndef MAZE_KRUSKAL_KRUSKAL_H
#define MAZE_KRUSKAL_KRUSKAL_H

#include <maze/generator.h>

/* Carves the spanning tree of least weight into a blank `bitmap`. The draw at position
 * y * width + x weighs the east wall of cell (x, y) with its low half, and the south wall with its
 * high half. Only the top `weight_bits` of each half count: from 1 to 31. Tests use few, to make
 * ties common. */
enum maze_status kruskal_carve(struct maze_job *job, struct maze_bitmap *bitmap,
                               struct maze_random random, unsigned weight_bits);

#endif
