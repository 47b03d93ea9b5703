/* The half of the room checker that walks over the grid. */
#ifndef MAZE_ANALYSIS_ROOM_GRID_CHECK_H
#define MAZE_ANALYSIS_ROOM_GRID_CHECK_H

#include "core/job.h"

#include <maze/rooms.h>

struct flaw {
    char *text;
    size_t size;
};

/* Writes the flaw, and returns false. */
bool report_flaw(struct flaw *flaw, const char *format, ...)
    __attribute__((cold, format(printf, 2, 3)));

/* Checks that no rooms overlap, that they keep the rules on merging and touching, and that the
 * rows show just these rooms and doors. Each room and door must already be known to be sound. */
enum maze_status check_room_grid(struct maze_job *job, const struct maze *maze, struct flaw *flaw);

#endif
