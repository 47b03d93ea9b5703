/* One thread's arrays, indexed by the cells of a tile. */
#ifndef MAZE_KRUSKAL_WORKSPACE_H
#define MAZE_KRUSKAL_WORKSPACE_H

#include "kruskal/disjoint_sets.h"
#include "kruskal/tiles.h"
#include "kruskal/weight_sort.h"

#include <string.h>

#define NO_WALL UINT32_MAX /* heavier than any wall */

/* Above any rank that merging reaches, so a seam cell stays the root of its set. */
enum { SEAM_RANK = 128 };

struct workspace {
    uint32_t *east, *south; /* weights */
    uint8_t *open;          /* of `enum way` */
    uint8_t *heaviest;      /* the way to the heaviest wall from the post south-east of the cell */
    uint8_t *unsettled;     /* WAY_EAST and WAY_SOUTH */
    struct sets sets;
    struct weight_sort sort; /* of walls: twice the cell, plus 1 for its south wall */
};

/* Returns false when memory runs out. */
bool workspace_alloc(struct maze_job *job, const struct plan *plan, struct workspace *work);

/* What `workspace_alloc` takes. */
uint64_t workspace_bytes(const struct plan *plan);

static inline void remove_walls(uint32_t *weights, size_t from, size_t to)
{
    memset(weights + from, 0xff, (to - from) * sizeof *weights);
}

#endif
