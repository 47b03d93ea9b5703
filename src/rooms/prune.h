/* Pruning: erasing dead ends. */
#ifndef MAZE_ROOMS_PRUNE_H
#define MAZE_ROOMS_PRUNE_H

#include "rooms/plan.h"

/* Turns rooms SOLID until each one that is left, but for the two `ends`, has two links or more to
 * the others. `links` join the rooms among `count` rectangles into one piece. */
enum maze_status prune(struct maze_job *job, struct links links, struct link ends, uint32_t count,
                       uint32_t *room_of);

#endif
