/* The part of the room checker that follows the doors from room to room. */
#ifndef MAZE_ANALYSIS_ROOM_GRAPH_CHECK_H
#define MAZE_ANALYSIS_ROOM_GRAPH_CHECK_H

#include "analysis/room_flaw.h"
#include "core/job.h"

/* Checks that each room lists just its own doors, and that no two doors join the same rooms. Counts
 * the groups of rooms that doors join. Each door must already be known to be in its place. */
enum maze_status check_room_graph(struct maze_job *job, const struct maze_rooms *all,
                                  uint32_t *regions, struct flaw *flaw);

#endif
