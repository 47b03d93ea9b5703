#include "rooms/doors.h"
#include "core/compiler.h"

enum { DOORS_PER_TASK = 1 << 16 };

static uint32_t room_with(const uint32_t *room_of, uint32_t rectangle)
{
    return room_of ? room_of[rectangle] : rectangle;
}

enum maze_status link_along_path(struct maze_job *job, uint32_t count, const uint32_t *room_of,
                                 struct walk *walk)
{
    uint32_t *entered_from = maze_alloc(job, count, sizeof *entered_from); /* 1 + the room */
    if (!entered_from)
        return MAZE_OUT_OF_MEMORY;
    struct link *steps = walk->steps.pairs;
    for (uint32_t i = walk->steps.count; i--;)
        entered_from[room_with(room_of, steps[i].to)] = 1 + room_with(room_of, steps[i].from);
    entered_from[room_with(room_of, walk->start)] = 0;

    /* In the rooms' order rather than the walk's, the later stages stay in the cache. */
    uint32_t kept = 0;
    for (uint32_t r = 0; r < count; r++) {
        steps[kept] = (struct link){entered_from[r] - 1, r};
        kept += entered_from[r] != 0;
    }
    walk->steps.count = kept;
    maze_release(job, entered_from);
    return MAZE_OK;
}

/* Appends to `next`, and returns the new end. Several pairs of rectangles can lie along the edge
 * between two merged rooms; the pair at its start speaks for them all. */
ALWAYS_INLINE struct link *link_side(const struct maze_room *rectangles, struct links pairs,
                                     enum maze_direction side, const uint32_t *room_of,
                                     uint32_t overlap, struct link *next)
{
    struct link *end = next;
    for (uint32_t i = 0; i < pairs.count; i++) {
        uint32_t from = room_of[pairs.pairs[i].from], to = room_of[pairs.pairs[i].to];
        *end = pairs.pairs[i];
        end += (from != SOLID) & (to != SOLID) & (from != to);
    }
    for (const struct link *each = next; each < end; each++) {
        struct link pair = *each, rooms = {room_of[pair.from], room_of[pair.to]};
        struct span part =
            shared_span(edge_of(&rectangles[pair.from], side), edge_of(&rectangles[pair.to], side));
        struct span whole = shared_span(edge_of(&rectangles[rooms.from], side),
                                        edge_of(&rectangles[rooms.to], side));
        *next = rooms;
        next += (part.start == whole.start) & (whole.end - whole.start >= overlap);
    }
    return next;
}

enum maze_status link_touching(struct maze_job *job, const struct maze_room *rectangles,
                               const struct adjacency *adjacency, const uint32_t *room_of,
                               uint32_t overlap, struct links *links)
{
    const struct contacts *east = &adjacency->east, *south = &adjacency->south;
    uint32_t most =
        east->adjacent.count + east->grazing.count + south->adjacent.count + south->grazing.count;
    struct link *pairs = maze_alloc(job, most, sizeof *pairs), *end = pairs;
    if (!pairs)
        return MAZE_OUT_OF_MEMORY;
    end = link_side(rectangles, east->adjacent, MAZE_EAST, room_of, overlap, end);
    end = link_side(rectangles, east->grazing, MAZE_EAST, room_of, overlap, end);
    end = link_side(rectangles, south->adjacent, MAZE_SOUTH, room_of, overlap, end);
    end = link_side(rectangles, south->grazing, MAZE_SOUTH, room_of, overlap, end);
    *links = (struct links){pairs, (uint32_t)(end - pairs)};
    maze_note_touched(job, pairs, links->count * sizeof *pairs);
    return MAZE_OK;
}

/* A random cell of `span`, not at either end if there are three or more. An empty span, which is
 * how two rooms meet in the direction of their door, gives the cell before it. */
static uint32_t place_within(struct span span, uint64_t bits)
{
    uint32_t length = span.end - span.start, margin = length >= 3;
    return span.start + margin + (uint32_t)maze_scale(bits, length - 2 * margin) - (length == 0);
}

static void place_door(const struct maze_room *rooms, struct link link, uint64_t bits,
                       struct maze_door *door)
{
    const struct maze_room *from = &rooms[link.from], *to = &rooms[link.to];
    struct span columns = shared_span(columns_of(from), columns_of(to));
    struct span rows = shared_span(rows_of(from), rows_of(to));
    uint32_t x = place_within(columns, bits), y = place_within(rows, bits);
    uint32_t swap = (link.from ^ link.to) * ((x < from->x) | (y < from->y));
    door->rooms[0] = link.from ^ swap;
    door->rooms[1] = link.to ^ swap;
    door->x = x;
    door->y = y;
    door->side = columns.start == columns.end ? MAZE_EAST : MAZE_SOUTH;
}

struct placing {
    const struct maze_rooms *all;
    const struct link *links;
    struct maze_random random;
};

static void place_some(void *argument, size_t task, unsigned thread)
{
    (void)thread;
    const struct placing placing = *(const struct placing *)argument;
    const struct maze_rooms all = *placing.all;
    size_t end = MIN((task + 1) * DOORS_PER_TASK, all.door_count);
    for (size_t d = task * DOORS_PER_TASK; d < end; d++)
        place_door(all.rooms, placing.links[d], maze_random_at(placing.random, d), &all.doors[d]);
}

static void tell_rooms(struct maze_rooms all)
{
    for (uint32_t d = all.door_count; d--;) {
        for (size_t end = 0; end < 2; end++) {
            struct maze_room *room = &all.rooms[all.doors[d].rooms[end]];
            all.doors[d].next[end] = room->first_door;
            room->first_door = d;
            room->door_count++;
        }
    }
}

enum maze_status place_doors(struct maze_job *job, struct links links, struct maze_random random,
                             struct maze_rooms *all)
{
    all->door_count = links.count;
    all->doors = maze_alloc_kept(job, links.count, sizeof *all->doors);
    if (!all->doors)
        return MAZE_OUT_OF_MEMORY;
    struct placing placing = {all, links.pairs, random};
    enum maze_status status =
        maze_parallel_for(job, howmany(links.count, DOORS_PER_TASK), place_some, &placing);
    if (!status)
        tell_rooms(*all);
    return status;
}
