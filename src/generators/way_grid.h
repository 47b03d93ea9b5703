/* The storage of the generators that wander from cell to cell: a byte for each cell, inside a
 * border that saves them from checking coordinates. A cell that nothing has reached is zero. */
#ifndef MAZE_GENERATORS_WAY_GRID_H
#define MAZE_GENERATORS_WAY_GRID_H

#include "core/compiler.h"
#include "generators/ways.h"

#include <maze/generator.h>

/* Flags above the bits of `enum way`. */
enum {
    CELL_TAKEN = 0x10, /* not to be entered: in the maze, on the border, or on a frontier */
    CELL_IN_MAZE = 0x20,
    CELL_BORDER = 0x40,
    CELL_JOINED = CELL_TAKEN | CELL_IN_MAZE,
};

enum { STEPS_BETWEEN_CHECKPOINTS = 1 << 16 };

struct way_grid {
    struct maze_job *job;
    struct maze_bitmap *bitmap;    /* where the finished maze goes */
    uint8_t *first, *end;          /* cell (0, 0), and just past the last cell */
    ptrdiff_t stride;              /* the width, and one border cell between rows */
    ptrdiff_t steps[WAY_WEST + 1]; /* from a cell to its neighbour, by `enum way` */
};

/* Makes a grid of unreached cells the size of `maze`, and gives `maze` a blank bitmap. */
enum maze_status way_grid_begin(struct maze_job *job, struct maze *maze, struct way_grid *grid);

/* Copies the ways of every cell into the bitmap. */
enum maze_status way_grid_finish(const struct way_grid *grid);

/* The bytes that the grid and the bitmap take: a generator's `memory` if it needs no more. */
uint64_t way_grid_memory(const struct maze_request *request);

static inline uint64_t way_grid_cells(const struct way_grid *grid)
{
    return (uint64_t)grid->bitmap->width * grid->bitmap->height;
}

/* For a pass over the rows: a checkpoint at about one row in each million cells. */
static inline enum maze_status way_grid_row_checkpoint(const struct way_grid *grid, uint32_t y)
{
    bool due = ((y + 1) * grid->stride & 0xfffff) < grid->stride;
    return due ? maze_checkpoint(grid->job, y, grid->bitmap->height) : MAZE_OK;
}

/* A checkpoint for a scan in row order that has got as far as `cell`. */
static inline enum maze_status way_grid_checkpoint_at(const struct way_grid *grid,
                                                      const uint8_t *cell)
{
    return maze_checkpoint(grid->job, (uint64_t)(cell - grid->first),
                           (uint64_t)(grid->end - grid->first));
}

/* The first cell from `cell` on, in row order, that is not taken; NULL if there is none. */
ALWAYS_INLINE uint8_t *way_grid_next_free(const struct way_grid *grid, uint8_t *cell)
{
    for (; cell < grid->end; cell += 8) {
        uint64_t free_cells = ~eight_cells(cell) & EACH_BYTE * CELL_TAKEN;
        if (free_cells) {
            cell += __builtin_ctzll(free_cells) / 8;
            break;
        }
    }
    return cell < grid->end ? cell : NULL;
}

/* A cell drawn uniformly. */
uint8_t *way_grid_random_cell(const struct way_grid *grid, uint64_t bits);

/* For each set of ways, twelve draws that share out evenly among its members. */
extern const uint8_t way_choices[ANY_WAY + 1][16];

/* A member of `ways` drawn uniformly with 64 random `bits`, or 0 if there is none. */
ALWAYS_INLINE uint8_t random_way(size_t ways, uint64_t bits)
{
    return way_choices[ways][maze_scale(bits, 12)];
}

/* The ways from `cell` to the neighbours that have `flag`. */
ALWAYS_INLINE size_t ways_to(const uint8_t *cell, ptrdiff_t stride, size_t flag)
{
    size_t ways = (cell[-stride] & flag) * WAY_NORTH + (cell[1] & flag) * WAY_EAST +
                  (cell[stride] & flag) * WAY_SOUTH + (cell[-1] & flag) * WAY_WEST;
    return ways / flag;
}

ALWAYS_INLINE size_t free_ways(const uint8_t *cell, ptrdiff_t stride)
{
    return ways_to(cell, stride, CELL_TAKEN) ^ ANY_WAY;
}

ALWAYS_INLINE uint8_t way_back(uint8_t way)
{
    return (uint8_t)((way << 2 | way >> 2) & ANY_WAY);
}

#endif
