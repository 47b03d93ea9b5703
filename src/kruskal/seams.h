/* The cells that tiles share, and the walls that no tile could settle alone. */
#ifndef MAZE_KRUSKAL_SEAMS_H
#define MAZE_KRUSKAL_SEAMS_H

#include "kruskal/tiles.h"
#include "kruskal/weight_sort.h"

#include <maze/generator.h>

/* A wall that a tile put off. */
struct late_wall {
    uint32_t seam_cells[2]; /* one that is connected to each side */
    uint32_t weight;
    uint32_t wall; /* within its tile: twice the cell, plus 1 for the south wall */
};

struct late_walls {
    struct late_wall *slots; /* `most_late_walls` for each tile */
    uint32_t *counts;        /* how many of them each tile has used */
};

/* Seam cells are numbered along the rows between tiles, and then down the columns. */
static inline uint64_t seam_cell_count(const struct plan *plan)
{
    return (uint64_t)(plan->tiles_down - 1) * plan->width +
           (uint64_t)(plan->tiles_across - 1) * plan->height;
}

static inline uint32_t seam_cell(const struct plan *plan, const struct tile *tile, uint32_t cell)
{
    uint32_t x = tile->x + cell % tile->stride, y = tile->y + cell / tile->stride;
    if (y > 0 && y % TILE_SIDE == 0)
        return (y / TILE_SIDE - 1) * plan->width + x;
    return (plan->tiles_down - 1) * plan->width + (x / TILE_SIDE - 1) * plan->height + y;
}

static inline uint64_t late_wall_slots(const struct plan *plan)
{
    return (uint64_t)tile_count(plan) * plan->most_late_walls;
}

/* Returns false when memory runs out. */
bool late_walls_alloc(struct maze_job *job, const struct plan *plan, struct late_walls *late);

/* Kruskal's algorithm on the seam cells: opens those late walls that are in the maze. `sort` is
 * a workspace's, which saves a small grid from touching more memory. */
enum maze_status join_tiles(struct maze_job *job, const struct plan *plan, struct late_walls late,
                            struct weight_sort sort, struct maze_bitmap *bitmap);

/* About what these two take. */
uint64_t seams_bytes(const struct plan *plan);

#endif
