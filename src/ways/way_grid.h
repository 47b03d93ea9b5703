/* The storage of the generators that wander from cell to cell: a byte for each cell, inside a
 * border that saves them from checking coordinates. A cell that nothing has reached is zero. */
#ifndef MAZE_WAYS_WAY_GRID_H
#define MAZE_WAYS_WAY_GRID_H

#include "ways/ways.h"

#include <maze/generator.h>

/* Flags above the bits of `enum way`. */
enum {
    CELL_TAKEN = 0x10, /* not to be entered: in the maze or on the border */
    CELL_IN_MAZE = 0x20,
    CELL_FENCE = CELL_TAKEN | 0x40, /* a cell of the border */
    CELL_JOINED = CELL_TAKEN | CELL_IN_MAZE,
};

enum { STEPS_BETWEEN_CHECKPOINTS = 1 << 16 };

struct way_grid {
    struct maze_job *job;
    const struct maze_request *request;
    uint8_t *nowhere;              /* a border cell before the first, with only border round it */
    uint8_t *first, *end;          /* cell (0, 0), and the row past the last */
    ptrdiff_t stride;              /* the width, and the border between rows */
    ptrdiff_t steps[WAY_WEST + 1]; /* from a cell to its neighbour, by `enum way`; 0 stays put */
};

typedef enum maze_status way_grid_carver(const struct way_grid *grid, struct maze_random random);
typedef void way_grid_packer(const struct way_grid *grid, uint32_t y, const struct maze_row *row);

/* Does the work of a generator's `generate`: makes a grid, lets `carve` fill it in, and has `pack`
 * turn it into each blank row of the maze's bitmap. */
enum maze_status way_grid_generate(struct maze_job *job, const struct maze_request *request,
                                   struct maze *maze, way_grid_carver *carve,
                                   way_grid_packer *pack);

/* The packer for a grid whose ways are passages. */
void way_grid_pack_passages(const struct way_grid *grid, uint32_t y, const struct maze_row *row);

/* What `way_grid_generate` takes, if the carver needs no memory of its own. */
uint64_t way_grid_memory(const struct maze_request *request);

/* The same, if the carver takes `extra` bytes and releases them before it returns. */
uint64_t way_grid_memory_with(const struct maze_request *request, uint64_t extra);

/* Draws the border round the first `width` by `height` cells. */
enum maze_status way_grid_fence(const struct way_grid *grid, uint32_t width, uint32_t height);

/* A cell drawn uniformly. */
uint8_t *way_grid_random_cell(const struct way_grid *grid, uint64_t bits);

static inline uint64_t way_grid_cells(const struct way_grid *grid)
{
    return (uint64_t)grid->request->width * grid->request->height;
}

/* The first cell from `cell` on, in row order, that is not taken; NULL if there is none. */
ALWAYS_INLINE uint8_t *way_grid_next_free(const struct way_grid *grid, uint8_t *cell)
{
    for (; cell < grid->end; cell += 8) {
        uint64_t free_cells = ~eight_cells(cell) & EVERY_BYTE * CELL_TAKEN;
        if (free_cells) {
            cell += __builtin_ctzll(free_cells) / 8;
            break;
        }
    }
    return cell < grid->end ? cell : NULL;
}

/* The row that a walk will look at two steps later, if it goes straight on. */
ALWAYS_INLINE void prefetch_ahead(const uint8_t *cell, ptrdiff_t step)
{
    __builtin_prefetch(cell + 3 * step);
}

enum { WAY_DRAWS = 12 };

/* For each set of ways, WAY_DRAWS draws that share out evenly among its members. */
extern const uint8_t way_choices[ANY_WAY + 1][16];

/* A member of `ways` drawn uniformly with 64 random `bits`, or 0 if there is none. */
ALWAYS_INLINE uint8_t random_way(size_t ways, uint64_t bits)
{
    return way_choices[ways][maze_scale(bits, WAY_DRAWS)];
}

#endif
