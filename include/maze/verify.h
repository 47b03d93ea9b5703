/* Checking a maze, with code that shares nothing with the generators. Each function reads the rows
 * in memory that grows only with the width, does not recurse, and accepts a sequential source. */
#ifndef MAZE_VERIFY_H
#define MAZE_VERIFY_H

#include <maze/maze.h>
#include <maze/texture.h>

MAZE_BEGIN_API

/* The counts are exact, whatever the flaw. A passage through the border or into a solid cell is a
 * flaw, and joins nothing. */
struct maze_verdict {
    bool valid;         /* the border is closed, the floor is one region, and `promises` hold */
    bool border_closed; /* no bit of a row leads off the grid or lies past the width */
    uint64_t regions;   /* groups of floor cells that passages join; 0 if every cell is solid */
    /* The passages that could be closed without parting a region. In a maze with rooms or a `solid`
     * plane, a loop must go round a wall or a solid cell: four cells of open floor make none. */
    uint64_t loops;
    char flaw[256]; /* the first broken invariant, as one line; empty if `valid` */
};

/* Fills in `verdict`. An invalid maze is no failure: the status only says whether the check could
 * be made. A room maze is also held against its rooms and doors, which takes memory for each of
 * them and may take a second pass over the rows. */
enum maze_status maze_verify(const struct maze *maze, const struct maze_env *env,
                             struct maze_verdict *verdict, struct maze_error *error);

/* A hash of the size and the rows, the same for every layout, machine and `env`. */
enum maze_status maze_digest(const struct maze *maze, const struct maze_env *env, uint64_t *digest,
                             struct maze_error *error);

/* Does the work of `maze_verify`, `maze_digest` and `maze_measure_texture` together, reading a
 * sequential source only once. Any of the three results may be NULL, and is then not computed. */
enum maze_status maze_survey(const struct maze *maze, const struct maze_env *env,
                             struct maze_verdict *verdict, uint64_t *digest,
                             struct maze_texture *texture, struct maze_error *error);

MAZE_END_API

#endif
