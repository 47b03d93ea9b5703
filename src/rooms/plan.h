/* What the stages of a room maze hand to each other. */
#ifndef MAZE_ROOMS_PLAN_H
#define MAZE_ROOMS_PLAN_H

#include <maze/job.h>
#include <maze/random.h>
#include <maze/rooms.h>

/* With no more than this, a rectangle's number and a side fit 32 bits together, and so does the
 * length of all the lists of neighbours. */
#define MAX_RECTANGLES (UINT32_C(1) << 29)

/* The stages track the floor in an array `room_of`. For each rectangle it holds SOLID, or the
 * number of the rectangle at the top left of its room, which stands for the room. */
#define SOLID UINT32_MAX

/* Rectangles that cover the grid. Each comes after all that touch it on the west or the north. */
struct tiling {
    struct maze_room *rectangles;
    uint32_t count;
    uint32_t width, height;
};

struct link {
    uint32_t from, to;
};

struct links {
    struct link *pairs;
    uint32_t count;
};

/* The cells from `start` up to, but not including, `end`. */
struct span {
    uint32_t start, end;
};

static inline struct span columns_of(const struct maze_room *rectangle)
{
    return (struct span){rectangle->x, rectangle->x + rectangle->width};
}

static inline struct span rows_of(const struct maze_room *rectangle)
{
    return (struct span){rectangle->y, rectangle->y + rectangle->height};
}

/* Where a rectangle's edge on `side`, MAZE_EAST or MAZE_SOUTH, runs. */
static inline struct span edge_of(const struct maze_room *rectangle, enum maze_direction side)
{
    return side == MAZE_EAST ? rows_of(rectangle) : columns_of(rectangle);
}

/* The part that two spans have in common. */
static inline struct span shared_span(struct span a, struct span b)
{
    return (struct span){a.start > b.start ? a.start : b.start, a.end < b.end ? a.end : b.end};
}

#endif
