/* The rules that the lists of rooms and doors must keep. What takes a walk over the grid is in
 * room_grid_check.c, which relies on these. */
#include "analysis/room_check.h"
#include "analysis/room_grid_check.h"
#include "core/compiler.h"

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

/* The room as an east door sees it: mirrored in the diagonal if the door leads south. */
static struct maze_room facing_east(const struct maze_room *room, bool mirror)
{
    const uint32_t corner[] = {room->x, room->y}, sides[] = {room->width, room->height};
    return (struct maze_room){.x = corner[mirror],
                              .y = corner[!mirror],
                              .width = sides[mirror],
                              .height = sides[!mirror]};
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
    struct maze_room west = facing_east(&all->rooms[door->rooms[0]], mirror);
    struct maze_room east = facing_east(&all->rooms[door->rooms[1]], mirror);
    const uint32_t cell[] = {door->x, door->y}, grid[] = {maze->width, maze->height};
    uint32_t x = cell[mirror], y = cell[!mirror];
    uint32_t top = MAX(west.y, east.y), bottom = MIN(west.y + west.height, east.y + east.height);
    if (west.x + west.width != east.x || x != east.x - 1 || y < top || y >= bottom)
        return report_flaw(flaw, "door %u is not on an edge that its rooms share", d);
    if (bottom - top < MIN(all->rules.overlap, grid[!mirror]))
        return report_flaw(flaw, "door %u joins rooms that share too little edge", d);
    if (bottom - top >= 3 && (y == top || y == bottom - 1))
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

/* `met_by`, all zero, notes for each room the last one whose list led to it, plus 1. That also ends
 * a list that runs in a circle. */
static bool rooms_know_their_doors(const struct maze_rooms *all, uint32_t *met_by,
                                   struct flaw *flaw)
{
    uint64_t listed = 0;
    for (uint32_t r = 0; r < all->room_count; r++) {
        uint32_t count = 0;
        for (uint32_t d = all->rooms[r].first_door; d != MAZE_NO_DOOR; count++) {
            if (d >= all->door_count ||
                (all->doors[d].rooms[0] != r) & (all->doors[d].rooms[1] != r))
                return report_flaw(flaw, "room %u lists a door that is not its own", r);
            uint32_t other = all->doors[d].rooms[0] ^ all->doors[d].rooms[1] ^ r;
            if (met_by[other] == r + 1)
                return report_flaw(flaw, "room %u lists two doors to room %u", r, other);
            met_by[other] = r + 1;
            d = maze_next_door(all, r, d);
        }
        if (count != all->rooms[r].door_count)
            return report_flaw(flaw, "room %u miscounts its doors", r);
        listed += count;
    }
    return listed == 2 * (uint64_t)all->door_count ||
           report_flaw(flaw, "a door is not listed by both of its rooms");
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
    uint32_t *per_room = maze_alloc(job, maze->rooms->room_count, sizeof *per_room);
    if (!per_room)
        return MAZE_OUT_OF_MEMORY;
    bool sound = rooms_are_in_shape(maze, &found) && doors_are_in_place(maze, &found) &&
                 rooms_know_their_doors(maze->rooms, per_room, &found) &&
                 promises_hold(maze, &found);
    maze_release(job, per_room);
    return sound ? check_room_grid(job, maze, &found) : MAZE_OK;
}
