/* Lays the rooms down from the top, and keeps the last one to start in each column. */
#include "analysis/room_contact_check.h"
#include "core/compiler.h"

#include <inttypes.h>
#include <maze/rooms.h>

/* The rooms of a row lie far apart in memory, so they are fetched this many ahead. */
enum { LOOK_AHEAD = 16 };

enum { ROOMS_PER_CHECKPOINT = 1 << 16 };

/* The last room to start in a column, and the row below that room. */
struct column {
    uint32_t room, bottom;
};

struct sweep {
    const struct maze_room *rooms;
    struct column *columns; /* with an empty one on either side of the grid */
    uint32_t overlap_across, overlap_down;
    uint64_t adjacent_pairs;
    bool found_match; /* two rooms that share the whole of a side of both */
};

/* Of two rooms side by side, the one that starts second meets the other. */
ALWAYS_INLINE void meet_beside(struct sweep *sweep, struct maze_room room, struct column beside)
{
    sweep->adjacent_pairs +=
        MIN(beside.bottom, room.y + room.height) >= room.y + sweep->overlap_down;
    sweep->found_match |=
        (beside.bottom == room.y + room.height) & (sweep->rooms[beside.room].y == room.y);
}

ALWAYS_INLINE void lay_down(struct sweep *sweep, uint32_t r)
{
    const struct maze_room room = sweep->rooms[r];
    struct column *first = sweep->columns + room.x, *end = first + room.width;
    meet_beside(sweep, room, first[-1]);
    meet_beside(sweep, room, *end);

    /* An empty column ends at row 0, but holds no room for one that starts there to meet. */
    uint32_t top = room.y ? room.y : UINT32_MAX;
    const struct maze_room *above = &sweep->rooms[first->room];
    sweep->found_match |=
        (first->bottom == top) & (above->x == room.x) & (above->width == room.width);
    uint32_t previous = r, shared = 0;
    for (struct column *column = first; column < end; column++) {
        /* The length so far of the edge shared with the room above, found without a branch. */
        shared = (1 + (shared & -(uint32_t)(column->room == previous))) &
                 -(uint32_t)(column->bottom == top);
        sweep->adjacent_pairs += shared == sweep->overlap_across;
        previous = column->room;
        *column = (struct column){r, room.y + room.height};
    }
}

static uint32_t *sort_by_top_row(struct maze_job *job, const struct maze *maze)
{
    const struct maze_rooms all = *maze->rooms;
    uint32_t *end = maze_alloc(job, maze->height, sizeof *end);
    uint32_t *order = maze_alloc(job, (uint64_t)all.room_count + LOOK_AHEAD, sizeof *order);
    if (!end || !order)
        return NULL;
    for (uint32_t r = 0; r < all.room_count; r++)
        end[all.rooms[r].y]++;
    for (uint32_t y = 1; y < maze->height; y++)
        end[y] += end[y - 1];
    for (uint32_t r = all.room_count; r--;)
        order[--end[all.rooms[r].y]] = r;
    return order;
}

enum maze_status check_room_contacts(struct maze_job *job, const struct maze *maze,
                                     struct flaw *flaw)
{
    const struct maze_rooms *all = maze->rooms;
    if (!all->rules.merged && !all->rules.touching)
        return MAZE_OK;
    struct column *columns = maze_alloc(job, maze->width + 2, sizeof *columns);
    const uint32_t *order = sort_by_top_row(job, maze);
    if (!columns || !order)
        return MAZE_OUT_OF_MEMORY;
    uint32_t overlap = MAX(all->rules.overlap, 1);
    struct sweep sweep = {
        .rooms = all->rooms,
        .columns = columns + 1,
        .overlap_across = MIN(overlap, maze->width),
        .overlap_down = MIN(overlap, maze->height),
    };
    for (uint32_t i = 0; i < all->room_count; i++) {
        if (i % ROOMS_PER_CHECKPOINT == 0 && maze_checkpoint(job, i, all->room_count))
            return MAZE_CANCELLED;
        __builtin_prefetch(&all->rooms[order[i + LOOK_AHEAD]]);
        lay_down(&sweep, order[i]);
        if (all->rules.merged && sweep.found_match) {
            report_flaw(flaw, "room %u should have been merged with a neighbour", order[i]);
            return MAZE_OK;
        }
    }
    /* Each door joins another adjacent pair, so equal counts mean that no pair lacks one. */
    if (all->rules.touching && sweep.adjacent_pairs != all->door_count)
        report_flaw(flaw, "%" PRIu64 " pairs of rooms are adjacent, but there are %u doors",
                    sweep.adjacent_pairs, all->door_count);
    return MAZE_OK;
}
