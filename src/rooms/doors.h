/* Doors: which rooms get one between them, and where it goes. */
#ifndef MAZE_ROOMS_DOORS_H
#define MAZE_ROOMS_DOORS_H

#include "rooms/carve.h"

/* Keeps of the walk's steps only the first into each room, as a link between rooms. Those form a
 * tree, also where merging has joined rectangles that the walk reached apart. `room_of` is for
 * `count` rectangles, or NULL if each is a room. */
enum maze_status link_along_path(struct maze_job *job, uint32_t count, const uint32_t *room_of,
                                 struct walk *walk);

/* Links each pair of rooms that share `overlap` cells of edge. */
enum maze_status link_touching(struct maze_job *job, const struct maze_room *rectangles,
                               const struct adjacency *adjacency, const uint32_t *room_of,
                               uint32_t overlap, struct links *links);

/* Gives `all`, which has its rooms, a kept block of doors: one at random for each link. */
enum maze_status place_doors(struct maze_job *job, struct links links, struct maze_random random,
                             struct maze_rooms *all);

#endif
