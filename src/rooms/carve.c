#include "rooms/carve.h"
#include "core/compiler.h"

#define NO_NEIGHBOUR UINT32_MAX

enum { ANY_SIDE = 15, MOVES_PER_CHECKPOINT = 1 << 15 };

enum mark {
    CHECKED = 1,
    BESIDE_FLOOR = 2, /* this one and the next are kept only by CARVE_STRICT */
    BESIDE_TWO_FLOORS = 4,
};

struct walker {
    struct neighbours neighbours;
    struct maze_random random;
    uint8_t *marks;
    uint32_t *choices; /* room for the longest list of neighbours */
    struct link *next_step;
};

/* A random entry among the neighbours on `sides` that have none of the `unwanted` marks. Reading
 * whole groups makes the loop's length nearly always the same, and so predictable. */
ALWAYS_INLINE uint32_t pick(struct walker *walker, uint32_t rectangle, unsigned sides,
                            unsigned unwanted)
{
    const uint32_t *entries = walker->neighbours.entries;
    size_t at = walker->neighbours.first[rectangle], end = walker->neighbours.first[rectangle + 1];
    size_t count = 0;
    do {
#pragma GCC unroll NEIGHBOUR_GROUP
        for (size_t i = 0; i < NEIGHBOUR_GROUP; i++, at++) {
            uint32_t entry = entries[at];
            bool wanted = !(walker->marks[neighbour_rectangle(entry)] & unwanted);
            bool on_side = sides == ANY_SIDE || (sides >> neighbour_side(entry) & 1);
            walker->choices[count] = entry;
            /* One of these comes next, and on a large grid its list is not in the cache. */
            __builtin_prefetch(entries + walker->neighbours.first[neighbour_rectangle(entry)]);
            count += (size_t)((at < end) & wanted & on_side);
        }
    } while (at < end);
    return count ? walker->choices[maze_random_below(&walker->random, count)] : NO_NEIGHBOUR;
}

/* Whether all the neighbours are checked, as most are when the walk comes back. */
ALWAYS_INLINE bool is_used_up(const struct walker *walker, uint32_t rectangle)
{
    const uint32_t *entries = walker->neighbours.entries;
    size_t at = walker->neighbours.first[rectangle], end = walker->neighbours.first[rectangle + 1];
    unsigned common = CHECKED;
    do {
#pragma GCC unroll NEIGHBOUR_GROUP
        for (size_t i = 0; i < NEIGHBOUR_GROUP; i++, at++)
            common &= walker->marks[neighbour_rectangle(entries[at])] | (at >= end);
    } while (at < end);
    return common;
}

ALWAYS_INLINE void check_side(struct walker *walker, uint32_t rectangle, enum maze_direction side)
{
    const struct neighbours *lists = &walker->neighbours;
    for (uint32_t at = lists->first[rectangle], end = lists->first[rectangle + 1]; at < end; at++)
        walker->marks[neighbour_rectangle(lists->entries[at])] |=
            neighbour_side(lists->entries[at]) == side ? CHECKED : 0;
}

ALWAYS_INLINE void make_floor(struct walker *walker, uint32_t rectangle, enum carving carving)
{
    walker->marks[rectangle] |= CHECKED;
    if (carving != CARVE_STRICT)
        return;
    const struct neighbours *lists = &walker->neighbours;
    for (uint32_t at = lists->first[rectangle], end = lists->first[rectangle + 1]; at < end; at++) {
        uint8_t *marks = &walker->marks[neighbour_rectangle(lists->entries[at])];
        *marks |= *marks & BESIDE_FLOOR ? BESIDE_TWO_FLOORS : BESIDE_FLOOR;
    }
}

ALWAYS_INLINE uint32_t step(struct walker *walker, uint32_t from, uint32_t entry,
                            enum carving carving)
{
    uint32_t to = neighbour_rectangle(entry);
    make_floor(walker, to, carving);
    *walker->next_step++ = (struct link){from, to};
    return to;
}

/* Moves on from `top`. Returns the rectangle to push, or NO_NEIGHBOUR if `top` is used up. */
ALWAYS_INLINE uint32_t move(struct walker *walker, uint32_t top, enum carving carving)
{
    for (;;) {
        uint32_t near = pick(walker, top, ANY_SIDE, CHECKED | BESIDE_TWO_FLOORS);
        if (near == NO_NEIGHBOUR)
            return NO_NEIGHBOUR;
        if (carving == CARVE_ALL)
            return step(walker, top, near, carving);

        enum maze_direction side = neighbour_side(near);
        walker->marks[neighbour_rectangle(near)] |= CHECKED;
        uint32_t far = pick(walker, neighbour_rectangle(near), 1U << side, CHECKED | BESIDE_FLOOR);
        if (far != NO_NEIGHBOUR) {
            check_side(walker, top, side ^ 2);
            return step(walker, step(walker, top, near, carving), far, carving);
        }
    }
}

ALWAYS_INLINE enum maze_status explore(struct maze_job *job, struct walker walker, uint32_t *stack,
                                       uint32_t rectangles, enum carving carving, struct walk *walk)
{
    uint32_t top = walk->start, depth = 0, deepest = 0;
    make_floor(&walker, top, carving);
    for (uint32_t moves = 1;; moves++) {
        uint32_t next = move(&walker, top, carving);
        if (next != NO_NEIGHBOUR) {
            stack[depth++] = top;
            deepest = MAX(deepest, depth);
            top = next;
        } else if (depth > 0) {
            do
                top = stack[--depth];
            while (depth > 0 && is_used_up(&walker, top));
        } else {
            break;
        }
        if (moves % MOVES_PER_CHECKPOINT == 0 &&
            maze_checkpoint(job, (uint64_t)(walker.next_step - walk->steps.pairs), rectangles))
            return MAZE_CANCELLED;
    }
    walk->steps.count = (uint32_t)(walker.next_step - walk->steps.pairs);
    walk->max_depth = deepest + 1;
    return MAZE_OK;
}

static uint32_t central_rectangle(const struct tiling *tiling)
{
    const struct maze_room *each = tiling->rectangles;
    while ((tiling->width / 2 - each->x >= each->width) |
           (tiling->height / 2 - each->y >= each->height))
        each++;
    return (uint32_t)(each - tiling->rectangles);
}

static uint32_t longest_list(const struct neighbours *neighbours, uint32_t count)
{
    uint32_t longest = 0;
    for (uint32_t r = 0; r < count; r++)
        longest = MAX(longest, neighbours->first[r + 1] - neighbours->first[r]);
    return longest;
}

enum maze_status carve(struct maze_job *job, const struct tiling *tiling,
                       const struct neighbours *neighbours, enum carving carving,
                       struct maze_random random, struct walk *walk)
{
    uint32_t count = tiling->count;
    *walk = (struct walk){.start = central_rectangle(tiling)};
    walk->steps.pairs = maze_alloc(job, count, sizeof *walk->steps.pairs);
    uint32_t *stack = maze_alloc(job, count, sizeof *stack);
    struct walker walker = {
        .neighbours = *neighbours,
        .random = random,
        .marks = maze_alloc(job, count, sizeof *walker.marks),
        .choices = maze_alloc(job, longest_list(neighbours, count) + 1, sizeof *walker.choices),
        .next_step = walk->steps.pairs,
    };
    if (!walk->steps.pairs || !stack || !walker.marks || !walker.choices)
        return MAZE_OUT_OF_MEMORY;

    /* A constant argument gives each carving a loop of its own. */
    enum maze_status status =
        carving == CARVE_ALL      ? explore(job, walker, stack, count, CARVE_ALL, walk)
        : carving == CARVE_ACROSS ? explore(job, walker, stack, count, CARVE_ACROSS, walk)
                                  : explore(job, walker, stack, count, CARVE_STRICT, walk);
    maze_note_touched(job, walk->steps.pairs, walk->steps.count * sizeof *walk->steps.pairs);
    maze_note_touched(job, stack, walk->max_depth * sizeof *stack);
    maze_release(job, stack);
    maze_release(job, walker.marks);
    return status;
}

void mark_floor(const struct walk *walk, uint32_t count, uint32_t *room_of)
{
    for (uint32_t r = 0; r < count; r++)
        room_of[r] = SOLID;
    room_of[walk->start] = walk->start;
    struct links steps = walk->steps;
    for (uint32_t i = 0; i < steps.count; i++)
        room_of[steps.pairs[i].to] = steps.pairs[i].to;
}
