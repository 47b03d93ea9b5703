/* A grid cut into square tiles, and the two ways to carve them. Tiles are numbered in row order;
 * those in the last column and the last row may be cut short. */
#ifndef MAZE_TILES_TILING_H
#define MAZE_TILES_TILING_H

#include "core/compiler.h"

#include <maze/generator.h>

#define SMALLEST_TILE 8U
#define LARGEST_SLICED_TILE 16U
#define LARGEST_TILE 64U

struct tiling {
    struct maze_bitmap bitmap;
    unsigned side; /* a multiple of 8, so that no two tiles share a byte of the bitmap */
    uint32_t columns, rows;
    struct maze_random random;
};

/* Tiles that follow each other in one row. */
struct tile_run {
    uint32_t column, row, count;
};

/* As many of the tiles from `first` up to `end` as lie in the row of `first`. */
static inline struct tile_run run_of_tiles(const struct tiling *tiling, size_t first, size_t end)
{
    uint32_t column = (uint32_t)(first % tiling->columns);
    return (struct tile_run){column, (uint32_t)(first / tiling->columns),
                             (uint32_t)MIN(end - first, tiling->columns - column)};
}

/* The run that follows `run`, when `left` tiles remain. */
static inline struct tile_run next_run(const struct tiling *tiling, struct tile_run run,
                                       size_t left)
{
    return (struct tile_run){0, run.row + 1, (uint32_t)MIN(left, tiling->columns)};
}

static inline unsigned tile_width(const struct tiling *tiling, uint32_t column)
{
    return MIN(tiling->side, tiling->bitmap.width - column * tiling->side);
}

static inline unsigned tile_height(const struct tiling *tiling, uint32_t row)
{
    return MIN(tiling->side, tiling->bitmap.height - row * tiling->side);
}

/* Each tile has draws of its own: number 0 places its doors, and the rest steer its walk. */
static inline uint64_t tile_draw(struct maze_random random, size_t tile, unsigned number)
{
    return maze_random_at(random, tile << 10 | number);
}

/* Each runs the backtracker from the top left cell of every tile from `first` up to `end`, and
 * writes only those tiles' bytes of the bitmap. The two draw differently, and the sliced walk's
 * draws depend on which tiles it is given together. */
void carve_sliced_tiles(const struct tiling *tiling, size_t first, size_t end, enum maze_simd simd);
void carve_byte_tiles(const struct tiling *tiling, size_t first, size_t end);

#endif
