/* The texture of a maze: counts that tell one algorithm's mazes from another's. */
#ifndef MAZE_TEXTURE_H
#define MAZE_TEXTURE_H

#include <maze/maze.h>

MAZE_BEGIN_API

/* A passage through the border or into a solid cell is not counted. */
struct maze_texture {
    uint64_t cells;      /* of floor */
    uint64_t dead_ends;  /* cells with one way out */
    uint64_t junctions;  /* with three */
    uint64_t crossroads; /* with four */
    uint64_t horizontal; /* passages between east and west */
    uint64_t vertical;   /* passages between north and south */
};

/* Reads the rows once, in memory that grows only with the width. */
enum maze_status maze_measure_texture(const struct maze *maze, const struct maze_env *env,
                                      struct maze_texture *texture, struct maze_error *error);

MAZE_END_API

#endif
