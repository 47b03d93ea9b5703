#include "analysis/census.h"
#include "core/simd.h"

/* Down the columns, so that the inner loop is long even in a narrow maze. */
ALWAYS_INLINE uint64_t ones_in(const uint64_t *plane, const struct maze_bitmap *rows)
{
    uint64_t ones = 0;
    for (size_t i = 0; i < maze_row_words(rows->width); i++)
#pragma GCC unroll 4
        for (size_t y = 0; y < rows->height; y++)
            ones += count_ones(plane[y * rows->stride + i]);
    return ones;
}

ALWAYS_INLINE void passages(struct maze_bitmap rows, struct maze_texture *totals)
{
    totals->cells += (uint64_t)rows.width * rows.height;
    if (rows.top.solid)
        totals->cells -= ones_in(rows.top.solid, &rows);
    totals->horizontal += ones_in(rows.top.east, &rows);
    totals->vertical += ones_in(rows.top.south, &rows);
}

ALWAYS_INLINE void ways_out(struct maze_bitmap rows, struct maze_texture *restrict totals)
{
    for (uint32_t y = 0; y < rows.height; y++) {
        struct maze_row row = maze_bitmap_row(&rows, y);
        const uint64_t *above = row.south - rows.stride;
        for (size_t i = 0; i < maze_row_words(rows.width); i++) {
            uint64_t north = above[i], south = row.south[i];
            uint64_t east = row.east[i], west = to_the_west(row.east + i);
            /* Of an odd number of ways, three include two opposite ones and one does not. */
            uint64_t odd = north ^ south ^ east ^ west, opposite = (north & south) | (east & west);
            totals->dead_ends += count_ones(odd & ~opposite);
            totals->junctions += count_ones(odd & opposite);
            totals->crossroads += count_ones(north & south & east & west);
        }
    }
}

ALWAYS_INLINE void open_squares(struct maze_bitmap rows, uint64_t *restrict closed)
{
    for (uint32_t y = 0; y < rows.height; y++) {
        struct maze_row row = maze_bitmap_row(&rows, y);
        const uint64_t *below = row.east + rows.stride;
        for (size_t i = 0; i < maze_row_words(rows.width); i++) {
            uint64_t squares = row.east[i] & row.south[i] & to_the_east(row.south + i) & below[i];
            row.east[i] ^= squares;
            *closed += count_ones(squares);
        }
    }
}

SIMD_VARIANTS(passages, (const struct slab *slab, struct maze_texture *totals),
              (slab->rows, totals));
SIMD_VARIANTS(ways_out, (const struct slab *slab, struct maze_texture *totals),
              (slab->rows, totals));
SIMD_VARIANTS(open_squares, (const struct slab *slab, uint64_t *closed), (slab->rows, closed));

void count_passages(const struct slab *slab, struct maze_texture *totals, enum maze_simd simd)
{
    passages_variants[simd](slab, totals);
}

void count_ways_out(const struct slab *slab, struct maze_texture *totals, enum maze_simd simd)
{
    ways_out_variants[simd](slab, totals);
}

void close_open_squares(struct slab *slab, uint64_t *closed, enum maze_simd simd)
{
    open_squares_variants[simd](slab, closed);
}
