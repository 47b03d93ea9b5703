/* Dealing tiles out to vector lanes, and gathering their passages into rows of the maze. */

/* GCC would regroup the walk's long sums until they no longer fit in the registers. */
#ifndef __clang__
#pragma GCC optimize("no-tree-reassoc", "no-tree-ter")
#endif

#include "core/simd.h"
#include "tiles/sliced_walk.h"

#include <string.h>

/* The tiles from `first` up to `end`, and in which lanes they have each column and each row. */
struct batch {
    lanes has_column[LARGEST_SLICED_TILE], has_row[LARGEST_SLICED_TILE];
    size_t first, end;
};

/* Lanes are dealt so that `transpose_fields` leaves the tiles in order. */
ALWAYS_INLINE void add_lane(lanes *set, unsigned side, size_t tile)
{
    size_t fields = LANES / side, lane = tile % fields * side + tile / fields;
    (*set)[lane / 64] |= UINT64_C(1) << lane % 64;
}

ALWAYS_INLINE void measure(struct batch *batch, const struct tiling *tiling, unsigned side)
{
    lanes narrow = {0}, low = {0}, all = ~low;
    size_t columns = tiling->columns, last_row = columns * (tiling->rows - 1);
    for (size_t tile = roundup(batch->first + 1, columns) - 1; tile < batch->end; tile += columns)
        add_lane(&narrow, side, tile - batch->first);
    for (size_t tile = MAX(batch->first, last_row); tile < batch->end; tile++)
        add_lane(&low, side, tile - batch->first);
    for (unsigned i = 0; i < side; i++) {
        batch->has_column[i] = i < tile_width(tiling, tiling->columns - 1) ? all : ~narrow;
        batch->has_row[i] = i < tile_height(tiling, tiling->rows - 1) ? all : ~low;
    }
}

ALWAYS_INLINE void lay_out(struct walks *walks, const struct batch *batch, unsigned side)
{
    memset(walks, 0,
           offsetof(struct walks, cells) + sliced_cell(side, 0, side + 1) * sizeof(struct cell));
    for (unsigned y = 0; y < side; y++)
        for (unsigned x = 0; x < side; x++)
            walks->cells[sliced_cell(side, x, y)].free = batch->has_column[x] & batch->has_row[y];
}

/* A passage is the way back of one of the two cells that it joins. */
ALWAYS_INLINE void find_passages(const struct walks *walks, const struct batch *batch,
                                 unsigned side, unsigned y, lanes *east, lanes *south)
{
    for (unsigned x = 0; x < side; x++) {
        const struct cell *cell = &walks->cells[sliced_cell(side, x, y)];
        const struct way *back = &cell->back, *right = &cell[1].back, *below = &cell[side + 1].back;
        south[x] = (back->vertical & back->rising) | (below->vertical & ~below->rising);
        east[x] = ~back->vertical & back->rising;
        if (x + 1 < side)
            east[x] |=
                ~(right->vertical | right->rising) & batch->has_column[x + 1] & batch->has_row[y];
    }
    transpose_fields(east, side);
    transpose_fields(south, side);
}

ALWAYS_INLINE void copy_run(uint64_t *plane, struct tile_run run, const lanes *from, size_t lane,
                            size_t tile_bytes)
{
    uint8_t *to = (uint8_t *)plane + run.column * tile_bytes;
    const uint8_t *bytes = (const uint8_t *)from + lane * tile_bytes;
    if (run.count == 1) /* thin grids would spend their time in calls */
        memcpy(to, bytes, tile_bytes);
    else
        memcpy(to, bytes, run.count * tile_bytes);
}

ALWAYS_INLINE void store(const struct walks *walks, const struct batch *batch,
                         const struct tiling *tiling, unsigned side)
{
    struct tile_run first_run = run_of_tiles(tiling, batch->first, batch->end);
    for (unsigned y = 0; y < tile_height(tiling, 0); y++) {
        lanes east[LARGEST_SLICED_TILE], south[LARGEST_SLICED_TILE];
        find_passages(walks, batch, side, y, east, south);
        struct tile_run run = first_run;
        for (size_t lane = 0; run.count && y < tile_height(tiling, run.row);) {
            struct maze_row row = maze_bitmap_row(&tiling->bitmap, run.row * side + y);
            copy_run(row.east, run, east, lane, side / 8);
            copy_run(row.south, run, south, lane, side / 8);
            lane += run.count;
            run = next_run(tiling, run, batch->end - batch->first - lane);
        }
    }
}

ALWAYS_INLINE void carve_batch(struct tiling tiling, unsigned side, size_t first, size_t end)
{
    struct walks walks;
    struct batch batch = {.first = first, .end = end};
    measure(&batch, &tiling, side);
    lay_out(&walks, &batch, side);
    walk_lanes(&walks, side, tile_width(&tiling, 0), tile_height(&tiling, 0),
               (struct maze_random){tile_draw(tiling.random, first, 1)});
    store(&walks, &batch, &tiling, side);
}

/* With a constant side, the loops along a row unroll. */
ALWAYS_INLINE void carve(const struct tiling *tiling, size_t first, size_t end)
{
    if (tiling->side == SMALLEST_TILE)
        carve_batch(*tiling, SMALLEST_TILE, first, end);
    else
        carve_batch(*tiling, LARGEST_SLICED_TILE, first, end);
}

SIMD_VARIANTS(carve, (const struct tiling *tiling, size_t first, size_t end), (tiling, first, end));

void carve_sliced_tiles(const struct tiling *tiling, size_t first, size_t end, enum maze_simd simd)
{
    for (; first < end; first += LANES)
        carve_variants[simd](tiling, first, MIN(first + LANES, end));
}
