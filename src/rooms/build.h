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

/* Whether some cells can end up in no room. */
static inline bool leaves_solid(const struct recipe *recipe)
{
    return recipe->carving != CARVE_ALL || recipe->pruned;
}

/* Gives `maze` its rooms, its doors and its rows. */
enum maze_status build_rooms(struct maze_job *job, const struct recipe *recipe, uint64_t seed,
                             struct maze *maze);

#endif
