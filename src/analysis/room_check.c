/* The rules that each room and door must keep by itself. The other parts of the checker rely on
 * these. */
#include "analysis/room_check.h"
#include "analysis/room_contact_check.h"
#include "analysis/room_graph_check.h"
#include "analysis/room_grid_check.h"
#include "core/compiler.h"

#include <maze/rooms.h>

static bool side_fits(uint32_t start, uint32_t side, uint32_t grid_side)
{
    return side > 0 && start < grid_side && side <= grid_side - start;
}

static bool rooms_are_in_shape(const struct maze *maze, struct flaw *flaw)
{
    const struct maze_rooms *all = maze->rooms;
    for (uint32_t r = 0; r < all->room_count; r++) {
        const struct maze_room *room = &all->rooms[r];
        if (!side_fits(room->x, room->width, maze->width) ||
            !side_fits(room->y, room->height, maze->height))
            return report_flaw(flaw, "room %u is empty or leaves the grid", r);
        if (room->width < MIN(all->rules.min_side, maze->width) ||
            room->height < MIN(all->rules.min_side, maze->height))
            return report_flaw(flaw, "room %u has a side below %u", r, all->rules.min_side);
        if (!all->rules.merged && MAX(room->width, room->height) > all->rules.max_side)
            return report_flaw(flaw, "room %u has a side above %u", r, all->rules.max_side);
    }
    return true;
}

struct pair {
    uint32_t x, y;
};

/* The pair as an east door sees it: mirrored in the diagonal, without a branch, if `mirror`. */
static struct pair facing_east(uint32_t x, uint32_t y, bool mirror)
{
    uint64_t both = x | (uint64_t)y << 32;
    unsigned turn = 32U * mirror;
    both = both << turn | both >> (-turn & 63);
    return (struct pair){(uint32_t)both, (uint32_t)(both >> 32)};
}

static bool door_is_in_place(const struct maze *maze, uint32_t d, struct flaw *flaw)
{
    const struct maze_rooms *all = maze->rooms;
    const struct maze_door *door = &all->doors[d];
    if (MAX(door->rooms[0], door->rooms[1]) >= all->room_count)
        return report_flaw(flaw, "door %u names a room that does not exist", d);
    if ((door->side != MAZE_EAST) & (door->side != MAZE_SOUTH))
        return report_flaw(flaw, "door %u leads neither east nor south", d);

    bool mirror = door->side == MAZE_SOUTH;
    const struct maze_room *from = &all->rooms[door->rooms[0]], *to = &all->rooms[door->rooms[1]];
    struct pair west = facing_east(from->x, from->y, mirror);
    struct pair west_size = facing_east(from->width, from->height, mirror);
    struct pair east = facing_east(to->x, to->y, mirror);
    struct pair east_size = facing_east(to->width, to->height, mirror);
    struct pair cell = facing_east(door->x, door->y, mirror);
    uint32_t top = MAX(west.y, east.y), bottom = MIN(west.y + west_size.y, east.y + east_size.y);
    if (west.x + west_size.x != east.x || cell.x != east.x - 1 || cell.y < top || cell.y >= bottom)
        return report_flaw(flaw, "door %u is not on an edge that its rooms share", d);
    if (bottom - top < all->rules.overlap &&
        bottom - top < facing_east(maze->width, maze->height, mirror).y)
        return report_flaw(flaw, "door %u joins rooms that share too little edge", d);
    if ((cell.y == top || cell.y == bottom - 1) && bottom - top >= 3)
        return report_flaw(flaw, "door %u is at an end of its edge", d);
    return true;
}

static bool doors_are_in_place(const struct maze *maze, struct flaw *flaw)
{
    for (uint32_t d = 0; d < maze->rooms->door_count; d++)
        if (!door_is_in_place(maze, d, flaw))
            return false;
    return true;
}

/* Connected rooms form a tree exactly if they have one door fewer. */
static bool promises_hold(const struct maze *maze, struct flaw *flaw)
{
    const struct maze_rooms *all = maze->rooms;
    if (MAX(all->entrance, all->exit) >= all->room_count)
        return report_flaw(flaw, "the entrance or the exit is not a room");
    if (all->entrance == all->exit && all->room_count > 1)
        return report_flaw(flaw, "the entrance is the exit");
    if (maze->promises & MAZE_NO_LOOPS && all->door_count >= all->room_count)
        return report_flaw(flaw, "the doors form a loop");
    if (maze->promises & MAZE_NO_DEAD_ENDS)
        for (uint32_t r = 0; r < all->room_count; r++)
            if (all->rooms[r].door_count < 2 && r != all->entrance && r != all->exit)
                return report_flaw(flaw, "room %u is a dead end", r);
    return true;
}

enum maze_status check_rooms(struct maze_job *job, const struct maze *maze, char *flaw,
                             size_t flaw_size)
{
    struct flaw found = {flaw, flaw_size};
    flaw[0] = '\0';
    if (!rooms_are_in_shape(maze, &found) || !doors_are_in_place(maze, &found))
        return MAZE_OK;
    uint32_t regions;
    enum maze_status status = check_room_graph(job, maze->rooms, &regions, &found);
    if (!status && !flaw[0] && promises_hold(maze, &found))
        status = check_room_grid(job, maze, &found);
    if (!status && !flaw[0])
        status = check_room_contacts(job, maze, &found);
    if (!status && !flaw[0] && regions != 1)
        report_flaw(&found, "the rooms fall into %u regions", regions);
    return status;
}
