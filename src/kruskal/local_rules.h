/* The walls of a tile that their neighbours' weights settle: the lightest wall of a cell is always
 * opened, and the heaviest wall round a post never is. */
#ifndef MAZE_KRUSKAL_LOCAL_RULES_H
#define MAZE_KRUSKAL_LOCAL_RULES_H

#include "kruskal/workspace.h"

#include <maze/random.h>

struct weights {
    struct maze_random random;
    uint32_t mask; /* the bits of a weight that count */
};

/* Weighs the tile's walls, opens each cell's lightest, and joins the sets on its two sides. Lists
 * the walls that are still unsettled in `work->sort.keys`, lightest first, and returns their
 * number. */
uint32_t apply_local_rules(const struct plan *plan, const struct tile *tile, struct weights weights,
                           const struct workspace *work, enum maze_simd simd);

#endif
