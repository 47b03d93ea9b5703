/* What the backtracker needs of a layout. A layout fills in one constant `grid_ops`, and the walk
 * is compiled around it, so no call through it is left at run time. */
#ifndef MAZE_WALK_GRID_H
#define MAZE_WALK_GRID_H

#include "core/compiler.h"

#include <maze/generator.h>

/* A layout's own name for a cell: an index, a pair of coordinates or an address. */
typedef uint64_t cell_id;
enum { CELL_BITS = 60 };

struct grid_ops {
    /* Every cell has four. */
    cell_id (*neighbour)(const void *grid, cell_id cell, enum maze_direction direction);

    /* Which cells has the walk entered? Those beyond the border count too. A layout whose
     * neighbours lie at fixed distances gives the address of a byte with the answer in bit 0, and
     * the distance to each neighbour's. */
    bool has_flags;
    const uint8_t *(*flag)(void *grid, cell_id cell);
    ptrdiff_t (*flag_offset)(const void *grid, enum maze_direction direction);
    /* Any other layout answers for one cell: 0 for no, and from -128 to -1 for yes. */
    int64_t (*visited)(const void *grid, cell_id cell);

    /* Marks `cell`, the last one asked about, visited, and opens the passage that leads `back` to
     * where the walk was. The first cell is entered from the north, a way that no row shows. */
    void (*enter)(void *grid, cell_id cell, enum maze_direction back);
    /* That passage again. Called once for a cell, as a walk without a stack leaves it for good. */
    enum maze_direction (*way_back)(void *grid, cell_id cell);
};

enum walk_stack { STACK_PATH, STACK_FORKS, STACK_MOVES, STACK_NONE, STACK_CALLS };

/* One walk to be made. */
struct walk {
    struct maze_job *job;
    struct maze *maze;
    uint64_t seed;
    enum walk_stack stack;
    uint64_t call_stack_bytes; /* for STACK_CALLS; MAZE_AUTO for as much as it takes */
    cell_id start;             /* the top left cell */
    bool wide_ids;             /* some `cell_id` takes more than 32 bits */
};

/* Forward steps between two checkpoints: about half a millisecond. */
enum { CHECKPOINT_STEPS = 1 << 16 };

static inline uint64_t walk_cells(const struct walk *walk)
{
    return (uint64_t)walk->maze->width * walk->maze->height;
}

#endif
