/* Walking each room's list of doors ends in a branch that no processor can predict. So one pass
 * over the doors vouches for the lists that run in rising order, and only the rest are walked.
 *
 * Neither way lets a room claim more doors than it has. If the claims add up to two for each door,
 * every room therefore lists them all, and a tally that agrees has left none out. */
#include "analysis/room_graph_check.h"
#include "core/compiler.h"

#include <maze/rooms.h>
#include <string.h>

/* What a room's doors have shown so far, from the last one back. */
struct tally {
    uint32_t following; /* 1 + the latest, so that 0 is MAZE_NO_DOOR */
    uint16_t count;     /* but for those that do not link to `following`, or may be doubles */
    uint16_t leads_to;  /* the rooms that doors east and south lead to, a bit each, modulo 16 */
};

ALWAYS_INLINE void tally_door(struct tally *tallies, const struct maze_door *door, uint32_t d)
{
    struct tally *from = &tallies[door->rooms[0]], *to = &tallies[door->rooms[1]];
    uint16_t bit = (uint16_t)(1U << door->rooms[1] % 16);
    bool from_agrees = (door->next[0] + 1 == from->following) & !(from->leads_to & bit);
    bool to_agrees = door->next[1] + 1 == to->following;
    from->count = (uint16_t)(from->count + from_agrees);
    to->count = (uint16_t)(to->count + to_agrees);
    from->leads_to |= bit;
    from->following = to->following = d + 1;
}

ALWAYS_INLINE uint32_t find_root(uint32_t *parent, uint32_t room)
{
    uint32_t root = parent[parent[room]];
    while (parent[root] != root)
        root = parent[root] = parent[parent[root]];
    return root;
}

/* Union-find. Returns whether the rooms were apart. */
ALWAYS_INLINE bool unite(uint32_t *parent, uint32_t a, uint32_t b)
{
    uint32_t root_a = find_root(parent, a), root_b = find_root(parent, b);
    parent[a] = parent[b] = parent[MIN(root_a, root_b)] = MAX(root_a, root_b);
    return root_a != root_b;
}

/* Returns the number of regions. */
static uint32_t follow_doors(struct maze_rooms all, struct tally *tallies, uint32_t *parent)
{
    uint32_t regions = all.room_count;
    for (uint32_t r = 0; r < all.room_count; r++)
        parent[r] = r;
    for (uint32_t d = all.door_count; d--;) {
        const struct maze_door door = all.doors[d];
        tally_door(tallies, &door, d);
        regions -= unite(parent, door.rooms[0], door.rooms[1]);
    }
    return regions;
}

/* `met_by` notes for each room the last one whose list led to it, plus 1. That also ends a list
 * that runs in a circle. */
static bool walk_list(const struct maze_rooms *all, uint32_t r, uint32_t *met_by, struct flaw *flaw)
{
    uint32_t count = 0;
    for (uint32_t d = all->rooms[r].first_door; d != MAZE_NO_DOOR; count++) {
        if (d >= all->door_count || (all->doors[d].rooms[0] != r) & (all->doors[d].rooms[1] != r))
            return report_flaw(flaw, "room %u lists a door that is not its own", r);
        uint32_t other = all->doors[d].rooms[0] ^ all->doors[d].rooms[1] ^ r;
        if (met_by[other] == r + 1)
            return report_flaw(flaw, "room %u lists two doors to room %u", r, other);
        met_by[other] = r + 1;
        d = maze_next_door(all, r, d);
    }
    return count == all->rooms[r].door_count || report_flaw(flaw, "room %u miscounts its doors", r);
}

static bool rooms_know_their_doors(const struct maze_rooms *all, const struct tally *tallies,
                                   uint32_t *met_by, struct flaw *flaw)
{
    memset(met_by, 0, all->room_count * sizeof *met_by);
    uint64_t listed = 0;
    for (uint32_t r = 0; r < all->room_count; r++) {
        const struct maze_room *room = &all->rooms[r];
        bool vouched_for =
            room->first_door + 1 == tallies[r].following && room->door_count == tallies[r].count;
        if (!vouched_for && !walk_list(all, r, met_by, flaw))
            return false;
        listed += room->door_count;
    }
    return listed == 2 * (uint64_t)all->door_count ||
           report_flaw(flaw, "a door is not listed by both of its rooms");
}

enum maze_status check_room_graph(struct maze_job *job, const struct maze_rooms *all,
                                  uint32_t *regions, struct flaw *flaw)
{
    /* One block is likelier to get huge pages. */
    struct tally *tallies = maze_alloc(job, all->room_count, sizeof *tallies + sizeof(uint32_t));
    if (!tallies)
        return MAZE_OUT_OF_MEMORY;
    uint32_t *per_room = (uint32_t *)(tallies + all->room_count);
    *regions = follow_doors(*all, tallies, per_room);
    rooms_know_their_doors(all, tallies, per_room, flaw);
    maze_release(job, tallies);
    return MAZE_OK;
}
