/* A room maze from start to finish. */
#ifndef MAZE_ROOMS_BUILD_H
#define MAZE_ROOMS_BUILD_H

#include "rooms/carve.h"

#include <maze/maze.h>

struct recipe {
    struct maze_room_rules rules;
    enum carving carving;
    bool pruned;
};

/* Gives `maze` its rooms, its doors and its rows. */
enum maze_status build_rooms(struct maze_job *job, const struct recipe *recipe, uint64_t seed,
                             struct maze *maze);

/* The most memory that `build_rooms` is expected to use at once. */
uint64_t building_bytes(const struct recipe *recipe, uint32_t width, uint32_t height);

#endif
