/* The part of the room checker that finds which rooms touch. */
#ifndef MAZE_ANALYSIS_ROOM_CONTACT_CHECK_H
#define MAZE_ANALYSIS_ROOM_CONTACT_CHECK_H

#include "analysis/room_flaw.h"
#include "core/job.h"

/* Checks the rules `merged` and `touching`, on a maze that has passed `check_room_grid`. */
enum maze_status check_room_contacts(struct maze_job *job, const struct maze *maze,
                                     struct flaw *flaw);

#endif
