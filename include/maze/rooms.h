/* The rooms and doors of a room maze, at `maze->rooms`. The maze's rows hold the same picture:
 * each room is open inside and walled but for its doors, and a cell in no room is solid, with no
 * passage. Every room can be reached from every other. */
#ifndef MAZE_ROOMS_H
#define MAZE_ROOMS_H

#include <maze/bitmap.h>

MAZE_BEGIN_API

#define MAZE_NO_DOOR UINT32_MAX

struct maze_room {
    uint32_t x, y, width, height; /* in cells; (x, y) is the top left one */
    uint32_t door_count;
    uint32_t first_door; /* see `maze_next_door` */
};

/* The passage from cell (x, y) of `rooms[0]` towards `side`, into `rooms[1]`. Two rooms have at
 * most one. It avoids both ends of their shared edge if that has three cells or more. */
struct maze_door {
    uint32_t rooms[2];
    uint32_t next[2]; /* the next door of each of those rooms */
    uint32_t x, y;
    enum maze_direction side; /* MAZE_EAST or MAZE_SOUTH */
};

/* What the rooms were built to, and `maze_verify` holds them to, beside `maze->promises`. */
struct maze_room_rules {
    uint32_t min_side; /* no side is shorter, unless it spans the grid */
    uint32_t max_side; /* no side is longer, unless `merged` */
    uint32_t overlap;  /* rooms are adjacent if they share this much edge, or the grid's side */
    bool merged;       /* no two rooms share the whole of a side of both */
    bool touching;     /* all adjacent rooms have a door between them */
};

struct maze_rooms {
    struct maze_room *rooms; /* the floor only; they tile the grid unless the maze `has_solid` */
    struct maze_door *doors;
    uint32_t room_count, door_count;
    uint32_t entrance, exit; /* rooms far apart; the same only if there is just one */
    struct maze_room_rules rules;
};

/* Steps through a room's doors:
 *
 *     for (uint32_t d = all->rooms[r].first_door; d != MAZE_NO_DOOR; d = maze_next_door(all, r, d))
 */
static inline uint32_t maze_next_door(const struct maze_rooms *all, uint32_t room, uint32_t door)
{
    return all->doors[door].next[all->doors[door].rooms[1] == room];
}

MAZE_END_API

#endif
