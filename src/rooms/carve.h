/* The third stage: a depth-first walk that decides which rectangles are floor. */
#ifndef MAZE_ROOMS_CARVE_H
#define MAZE_ROOMS_CARVE_H

#include "rooms/adjacency.h"

enum carving {
    CARVE_ALL,    /* visit every rectangle */
    CARVE_ACROSS, /* move two at a time, and leave solid ones as the walls */
    CARVE_STRICT, /* the same, but new floor is adjacent to no other floor */
};

struct walk {
    uint32_t start;     /* the central rectangle */
    struct links steps; /* in the order taken; each leads from the floor to new floor */
    uint32_t max_depth;
};

/* Walks from the central rectangle until the stack is empty. `walk->steps` is a new block. */
enum maze_status carve(struct maze_job *job, const struct tiling *tiling,
                       const struct neighbours *neighbours, enum carving carving,
                       struct maze_random random, struct walk *walk);

/* Fills in `room_of` for `count` rectangles: each that the walk reached is a room of its own. */
void mark_floor(const struct walk *walk, uint32_t count, uint32_t *room_of);

#endif
