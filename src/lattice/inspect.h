/* One pass over the tiles, to see whether they are what a cut took them for. */
#ifndef MAZE_LATTICE_INSPECT_H
#define MAZE_LATTICE_INSPECT_H

#include "lattice/tiles.h"

/* What the tiles must show. */
enum demand { DEMAND_NOTHING, DEMAND_CELLS, DEMAND_CELLS_AND_POSTS };

enum { FEW_GAPS = 64 };

struct inspection {
    bool passed; /* if not, the pass stopped early and the counts are incomplete */
    bool has_floor;
    uint64_t border_floor; /* tiles, counting a corner for both of its sides */
    uint64_t gap_count;
    struct maze_opening gaps[FEW_GAPS]; /* the first, in tiles */

    uint64_t
        checkers; /* only where nothing is demanded: squares of four tiles in a chequer pattern */

    /* Only where cells are demanded: */
    uint64_t rim_walls; /* closed walls between the cells that lie along the border */
    bool is_counted;    /* it is small enough; otherwise the next two are false */
    bool miscounted;    /* it has not the passages of a tree */
    bool is_near_tree;  /* it has those, give or take one for every eight cells */
};

enum maze_status tiles_inspect(struct tiles *tiles, enum demand demand, struct inspection *found);

/* Gives all the gaps that `found` counted, at the cost of another pass if they are many. */
enum maze_status tiles_list_gaps(struct tiles *tiles, enum demand demand,
                                 const struct inspection *found, struct maze_opening *gaps);

#endif
