/* A room can swallow only the rooms that start at its top right and its bottom left corner. Both
 * come later in the tiling. So in one pass from the end, each room meets only rooms that have
 * stopped growing, and whatever does not match then never will.
 *
 * Where all is floor, that pass alone would undo the partition cut by cut, and leave one room. So
 * an earlier pass joins rectangles that match by chance, across a longer cut. Those rooms
 * interlock, and keep the others apart. */
#include "rooms/merge.h"

/* The rectangles that start at those two corners. Rectangle 0 starts at none, and means none. */
struct corners {
    uint32_t top_right, bottom_left;
};

static void find_corners(const struct maze_room *rectangles, const struct adjacency *adjacency,
                         struct corners *corners)
{
    for (uint32_t i = 0; i < adjacency->east.adjacent.count; i++) {
        struct link link = adjacency->east.adjacent.pairs[i];
        corners[link.from].top_right |=
            link.to * (rectangles[link.from].y == rectangles[link.to].y);
    }
    for (uint32_t i = 0; i < adjacency->south.adjacent.count; i++) {
        struct link link = adjacency->south.adjacent.pairs[i];
        corners[link.from].bottom_left |=
            link.to * (rectangles[link.from].x == rectangles[link.to].x);
    }
}

/* Room `r` swallows all that match, among the rooms after `spared`. */
static void grow(struct maze_room *rooms, struct corners *corners, uint32_t *room_of, uint32_t r,
                 uint32_t spared)
{
    for (;;) {
        uint32_t east = corners[r].top_right, south = corners[r].bottom_left;
        if ((east > spared) & (room_of[east] == east) & (rooms[east].height == rooms[r].height)) {
            rooms[r].width += rooms[east].width;
            corners[r].top_right = corners[east].top_right;
            room_of[east] = r;
        } else if ((south > spared) & (room_of[south] == south) &
                   (rooms[south].width == rooms[r].width)) {
            rooms[r].height += rooms[south].height;
            corners[r].bottom_left = corners[south].bottom_left;
            room_of[south] = r;
        } else {
            return;
        }
    }
}

enum maze_status merge(struct maze_job *job, struct tiling *tiling,
                       const struct adjacency *adjacency, bool all_floor, uint32_t *room_of)
{
    struct corners *corners = maze_alloc(job, tiling->count, sizeof *corners);
    if (!corners)
        return MAZE_OUT_OF_MEMORY;
    find_corners(tiling->rectangles, adjacency, corners);
    if (all_floor)
        for (uint32_t r = tiling->count; r--;) /* the other half of a cut is the next rectangle */
            grow(tiling->rectangles, corners, room_of, r, r + 1);
    for (uint32_t r = tiling->count; r--;)
        if (room_of[r] == r)
            grow(tiling->rectangles, corners, room_of, r, r);
    maze_release(job, corners);

    /* A room may have been swallowed in its turn, always by an earlier one. */
    for (uint32_t r = 0; r < tiling->count; r++)
        room_of[r] = room_of[room_of[r] == SOLID ? r : room_of[r]];
    return MAZE_OK;
}
