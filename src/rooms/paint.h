/* The last stage: carving the rooms and doors into rows. */
#ifndef MAZE_ROOMS_PAINT_H
#define MAZE_ROOMS_PAINT_H

#include "rooms/plan.h"

/* `bitmap` must be all zero. */
enum maze_status paint_rooms(struct maze_job *job, const struct maze_rooms *all,
                             const struct maze_bitmap *bitmap);

#endif
