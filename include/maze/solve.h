/* Ways through a maze, with or without loops and solid cells. Each call reads the rows once, in
 * order, does not recurse, and needs about 1.1 bytes a cell, plus two bits for each move of a path
 * that it returns. A cell that is outside the maze or solid is MAZE_BAD_ARGUMENT. */
#ifndef MAZE_SOLVE_H
#define MAZE_SOLVE_H

#include <maze/maze.h>

MAZE_BEGIN_API

struct maze_cell {
    uint32_t x, y;
};

/* The neighbour of `cell` in `direction`. */
static inline struct maze_cell maze_step(struct maze_cell cell, enum maze_direction direction)
{
    cell.x += (uint32_t)((direction == MAZE_EAST) - (direction == MAZE_WEST));
    cell.y += (uint32_t)((direction == MAZE_SOUTH) - (direction == MAZE_NORTH));
    return cell;
}

/* A walk from cell to cell. One that comes back to its first cell is a loop. */
struct maze_path {
    struct maze_cell from, to;
    uint64_t length; /* in cells, both ends included; 0 if no way leads from `from` to `to` */
    uint8_t *moves;  /* `length - 1` directions, four to a byte */
};

static inline enum maze_direction maze_path_move(const struct maze_path *path, uint64_t index)
{
    return (enum maze_direction)(path->moves[index / 4] >> index % 4 * 2 & 3);
}

/* For building a path of one's own, in `moves` that start out zero. */
static inline void maze_path_set_move(struct maze_path *path, uint64_t index,
                                      enum maze_direction direction)
{
    path->moves[index / 4] |= (uint8_t)(direction << index % 4 * 2);
}

/* A shortest path, of length 0 if there is none. Returns NULL on failure. */
struct maze_path *maze_solve(const struct maze *maze, struct maze_cell from, struct maze_cell to,
                             const struct maze_env *env, struct maze_error *error);

/* The same, to whichever of `count` ends is nearest; of equals, or if none can be reached, to the
 * first. No end at all is MAZE_BAD_ARGUMENT. */
struct maze_path *maze_solve_nearest(const struct maze *maze, struct maze_cell from,
                                     const struct maze_cell *ends, size_t count,
                                     const struct maze_env *env, struct maze_error *error);

/* A shortest loop through the passage that leads from `cell` towards `side`, of length 0 if the
 * passage is on none. Returns NULL on failure, and if there is no such passage. */
struct maze_path *maze_solve_loop(const struct maze *maze, struct maze_cell cell,
                                  enum maze_direction side, const struct maze_env *env,
                                  struct maze_error *error);

/* Frees a path that libmaze returned. Accepts NULL. */
void maze_path_free(struct maze_path *path);

/* In cells, both ends included. */
struct maze_path_lengths {
    uint64_t shortest; /* from `from` to `to`; 0 if there is no way */
    uint64_t longest;  /* between any two cells if the floor is one tree; otherwise 0 */
};

/* Finds both lengths, without keeping either path. */
enum maze_status maze_measure_paths(const struct maze *maze, struct maze_cell from,
                                    struct maze_cell to, const struct maze_env *env,
                                    struct maze_path_lengths *lengths, struct maze_error *error);

#define MAZE_UNREACHED UINT32_MAX

/* Sets `distances[y * width + x]` to the moves from `from` to each cell, or to MAZE_UNREACHED.
 * The maze must have fewer than 2^32 cells. */
enum maze_status maze_measure_distances(const struct maze *maze, struct maze_cell from,
                                        const struct maze_env *env, uint32_t *distances,
                                        struct maze_error *error);

/* Where a walk starts and ends if nobody says: the middles of a room maze's entrance and exit, and
 * otherwise the first and the last floor cell in reading order. Needs memory for one row. Fails
 * with MAZE_BAD_ARGUMENT if the maze has no floor. */
enum maze_status maze_default_ends(const struct maze *maze, const struct maze_env *env,
                                   struct maze_cell *from, struct maze_cell *to,
                                   struct maze_error *error);

MAZE_END_API

#endif
