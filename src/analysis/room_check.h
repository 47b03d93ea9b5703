/* The room checker. It shares no code with the generator of rooms. */
#ifndef MAZE_ANALYSIS_ROOM_CHECK_H
#define MAZE_ANALYSIS_ROOM_CHECK_H

#include "core/job.h"

/* Holds `maze->rooms` to all that <maze/rooms.h> and `maze->promises` say, and the maze's rows to
 * the rooms. If all is well, the floor is one region and no passage strays.
 * Reads each row once, in order. Writes the first broken rule into `flaw` as one line,
 * or "" if there is none. The status says only whether the check could be made. */
enum maze_status check_rooms(struct maze_job *job, const struct maze *maze, char *flaw,
                             size_t flaw_size);

#endif
