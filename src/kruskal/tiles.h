/* How Kruskal's algorithm cuts a grid into tiles. */
#ifndef MAZE_KRUSKAL_TILES_H
#define MAZE_KRUSKAL_TILES_H

#include "core/compiler.h"

#include <stddef.h>
#include <stdint.h>

enum {
    TILE_SIDE = 128, /* whole words of the bitmap, so that no two threads write to the same one */
    LANES = 64,      /* inner loops of this fixed length are what compilers vectorise at -O2 */
};

struct plan {
    uint32_t width, height;
    uint32_t tiles_across, tiles_down;
    uint32_t stride;          /* of a tile, with one more column for the seam on its east */
    uint32_t tile_cells;      /* with that column and the like row, in whole groups of lanes */
    uint32_t most_late_walls; /* in one tile */
};

/* A tile owns the east and south walls of its cells. */
struct tile {
    uint32_t x, y, width, height;
    uint32_t stride, cells;
};

static inline uint32_t whole_lanes(uint32_t cells)
{
    return howmany(cells, LANES) * LANES;
}

static inline struct plan plan_for(uint32_t width, uint32_t height)
{
    uint32_t tile_width = MIN(width, TILE_SIDE), tile_height = MIN(height, TILE_SIDE);
    return (struct plan){
        .width = width,
        .height = height,
        .tiles_across = howmany(width, TILE_SIDE),
        .tiles_down = howmany(height, TILE_SIDE),
        .stride = tile_width + 1,
        .tile_cells = whole_lanes((tile_width + 1) * (tile_height + 1)),
        .most_late_walls =
            (width > TILE_SIDE ? 2 * tile_height : 0) + (height > TILE_SIDE ? 2 * tile_width : 0),
    };
}

static inline size_t tile_count(const struct plan *plan)
{
    return (size_t)plan->tiles_across * plan->tiles_down;
}

static inline struct tile tile_at(const struct plan *plan, size_t index)
{
    struct tile tile = {.x = (uint32_t)(index % plan->tiles_across) * TILE_SIDE,
                        .y = (uint32_t)(index / plan->tiles_across) * TILE_SIDE};
    tile.width = MIN(plan->width - tile.x, TILE_SIDE);
    tile.height = MIN(plan->height - tile.y, TILE_SIDE);
    tile.stride = tile.width + 1;
    tile.cells = whole_lanes(tile.stride * (tile.height + 1));
    return tile;
}

#endif
