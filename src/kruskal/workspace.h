/* One thread's arrays, indexed by the cells of a tile. */
#ifndef MAZE_KRUSKAL_WORKSPACE_H
#define MAZE_KRUSKAL_WORKSPACE_H

#include "kruskal/disjoint_sets.h"
#include "kruskal/tiles.h"
#include "kruskal/weight_sort.h"

#define NO_WALL UINT32_MAX /* heavier than any wall */

/* Above any rank that merging reaches, so a seam cell stays the root of its set. */
enum { SEAM_RANK = 128 };

struct workspace {
    uint32_t *east, *south; /* weights, whose room goes to the sort and then to the sets */
    uint8_t *open;          /* of `enum way` */
    uint8_t *heaviest;      /* the way to the heaviest wall from the post south-east of the cell */
    struct sets sets;
    struct weight_sort sort; /* of walls: twice the cell, plus 1 for its south wall */
};

/* Returns false when memory runs out. */
bool workspace_alloc(struct maze_job *job, const struct plan *plan, struct workspace *work);

/* What `workspace_alloc` takes. */
uint64_t workspace_bytes(const struct plan *plan);

#endif
