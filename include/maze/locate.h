/* Finding where a maze falls short of perfect. */
#ifndef MAZE_LOCATE_H
#define MAZE_LOCATE_H

#include <maze/solve.h>
#include <maze/verify.h>

MAZE_BEGIN_API

struct maze_flaws {
    /* If the maze has loops: the passage north from this cell closes the first of them. */
    struct maze_cell loop;
    /* If it has two regions or more: no way leads from `origin`, the first cell of floor, to
     * `unreachable`. */
    struct maze_cell origin, unreachable;
};

/* Finds the flaws that `verdict` counted. Reads rows in order, only as far as it must, in memory
 * that grows only with the width. */
enum maze_status maze_locate_flaws(const struct maze *maze, const struct maze_verdict *verdict,
                                   const struct maze_env *env, struct maze_flaws *flaws,
                                   struct maze_error *error);

/* The loop that `maze_locate_flaws` found at `cell`. Unlike `maze_solve_loop` it never settles for
 * four cells of open floor. Costs as much as `maze_solve`, and returns NULL on failure. */
struct maze_path *maze_trace_loop(const struct maze *maze, struct maze_cell cell,
                                  const struct maze_env *env, struct maze_error *error);

MAZE_END_API

#endif
