/* One pass over a maze's rows, shared between threads if the source allows it. */
#ifndef MAZE_ANALYSIS_SCAN_H
#define MAZE_ANALYSIS_SCAN_H

#include "analysis/slab.h"

#include <maze/texture.h>

enum scan_goal { SCAN_LOOPS = 1, SCAN_WAYS_OUT = 2 };

struct findings {
    struct stray through_border, into_solid;
    struct maze_texture texture; /* cells and passages; the rest with SCAN_WAYS_OUT */
    uint64_t loops;              /* with SCAN_LOOPS: as in `struct maze_verdict` */
    uint64_t open_squares;       /* with SCAN_LOOPS: the ways round that are not counted as loops */
};

/* `goals` is a set of `enum scan_goal`. A sequential source is read once, in order. */
enum maze_status scan_maze(struct maze_job *job, const struct maze *maze, unsigned goals,
                           struct findings *findings);

#endif
