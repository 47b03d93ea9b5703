/* Merging: joining floor rectangles whose shared side matches exactly. */
#ifndef MAZE_ROOMS_MERGE_H
#define MAZE_ROOMS_MERGE_H

#include "rooms/adjacency.h"

/* Merges until no such pair is left, in linear time. The rectangle at a room's top left grows to
 * cover the room, and `room_of` leads the others to it. `all_floor` says that none is SOLID. */
enum maze_status merge(struct maze_job *job, struct tiling *tiling,
                       const struct adjacency *adjacency, bool all_floor, uint32_t *room_of);

#endif
