/* The part of the room checker that reads the rows. */
#ifndef MAZE_ANALYSIS_ROOM_GRID_CHECK_H
#define MAZE_ANALYSIS_ROOM_GRID_CHECK_H

#include "analysis/room_flaw.h"
#include "core/job.h"

/* Checks that no rooms overlap, and that the rows show just these rooms and doors. Each room and
 * door must already be known to be sound, and no two doors to join the same rooms. */
enum maze_status check_room_grid(struct maze_job *job, const struct maze *maze, struct flaw *flaw);

#endif
