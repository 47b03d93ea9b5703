/* The backtracker on 8x8 tiles, one in each vector lane. A set of a tile's cells is one word, with
 * cell (x, y) as bit 8y + x, so no lane ever needs an address of its own.
 *
 * There is no stack. Backtracking stops at the newest visited cell that still has a free
 * neighbour, so each step goes straight there and carves: all lanes finish in 63 steps. To find the
 * newest of a set, the step at which each cell was visited is kept as six planes of binary digits.
 *
 * The loops over lanes are plain C without branches, which the compiler turns into vectors. */
#include "core/simd.h"
#include "core/spread.h"
#include "generators/tiling.h"

#include <stdalign.h>
#include <string.h>

/* A step is a long chain of dependent operations; several vectors at once keep the processor
 * busy. Lanes are worked in groups of the widest vector. */
enum { LANES = 64, GROUP = 8, AGE_DIGITS = 6 };

#define WEST_EDGE EVERY_BYTE
#define EAST_EDGE (EVERY_BYTE << 7)

struct boards {
    alignas(64) uint64_t free[LANES];
    uint64_t visited_at[AGE_DIGITS][LANES];
    uint64_t east[LANES], south[LANES];
    uint64_t cells[LANES], from[LANES], dice[LANES];
};

ALWAYS_INLINE uint64_t neighbours(uint64_t cells)
{
    return (cells << 1 & ~WEST_EDGE) | (cells >> 1 & ~EAST_EDGE) | cells << 8 | cells >> 8;
}

/* The cell to carve from, or none once the tile is finished. */
ALWAYS_INLINE uint64_t newest_open_cell(const struct boards *boards, size_t lane)
{
    uint64_t free = boards->free[lane];
    uint64_t open = neighbours(free) & ~free & boards->cells[lane];
#pragma GCC unroll 6
    for (int digit = AGE_DIGITS - 1; digit >= 0; digit--) {
        uint64_t newer = open & boards->visited_at[digit][lane];
        open = newer ? newer : open;
    }
    return open;
}

/* One of up to three cells, each as likely: the second takes over half of the time, and the
 * third a third of the time. Reads the top digit of `dice` in base 6. */
ALWAYS_INLINE uint64_t choose(uint64_t cells, uint64_t dice)
{
    uint64_t from_second = cells & (cells - 1), from_third = from_second & (from_second - 1);
    from_second = (int64_t)(dice * 3) < 0 ? from_second : 0;
    from_third = dice < UINT64_MAX / 3 ? from_third : 0;
    cells = from_second ? from_second : cells;
    cells = from_third ? from_third : cells;
    return cells & -cells;
}

ALWAYS_INLINE void carve(struct boards *boards, size_t lane, unsigned step)
{
    uint64_t from = boards->from[lane];
    uint64_t to = choose(neighbours(from) & boards->free[lane], boards->dice[lane]);
    uint64_t pair = from | to;
    boards->dice[lane] *= 6;
    boards->free[lane] ^= to;
    boards->east[lane] |= pair & pair >> 1;
    boards->south[lane] |= pair & pair >> 8;
#pragma GCC unroll 6
    for (int digit = 0; digit < AGE_DIGITS; digit++)
        boards->visited_at[digit][lane] |= to & -(uint64_t)(step >> digit & 1);
}

ALWAYS_INLINE void walk(struct boards *boards, const struct tiling *tiling, size_t first,
                        size_t lanes)
{
    struct maze_random random = tiling->random;
    unsigned cells = tile_width(tiling, 0) * tile_height(tiling, 0);
    for (unsigned step = 1; step < cells; step++) {
        for (size_t group = 0; group < lanes && step % STEPS_PER_DRAW == 1; group += GROUP)
            for (size_t i = 0; i < GROUP; i++)
                boards->dice[group + i] =
                    tile_draw(random, first + group + i, 1 + step / STEPS_PER_DRAW);
        for (size_t group = 0; group < lanes; group += GROUP)
            for (size_t i = 0; i < GROUP; i++)
                boards->from[group + i] = newest_open_cell(boards, group + i);
        for (size_t group = 0; group < lanes; group += GROUP)
            for (size_t i = 0; i < GROUP; i++)
                carve(boards, group + i, step);
    }
}

static uint64_t rectangle(unsigned width, unsigned height)
{
    return (EVERY_BYTE >> (64 - 8 * height)) * ((1U << width) - 1);
}

ALWAYS_INLINE void lay_out(struct boards *boards, const struct tiling *tiling, size_t first,
                           size_t end)
{
    memset(boards, 0, sizeof *boards);
    for (size_t lane = 0; first + lane < end;) {
        struct tile_run run = run_of_tiles(tiling, first + lane, end);
        unsigned height = tile_height(tiling, run.row);
        for (uint32_t i = 0; i < run.count; i++)
            boards->cells[lane++] = rectangle(SMALL_TILE, height);
        boards->cells[lane - 1] = rectangle(tile_width(tiling, run.column + run.count - 1), height);
    }
    for (size_t lane = 0; lane < LANES; lane++)
        boards->free[lane] = boards->cells[lane] & ~UINT64_C(1);
}

/* Row `y` of each board becomes one byte of a row of the maze. */
ALWAYS_INLINE void store_row(uint8_t *restrict row, const uint64_t *boards, unsigned y,
                             size_t count)
{
    for (size_t i = 0; i < count; i++)
        row[i] = (uint8_t)(boards[i] >> 8 * y);
}

ALWAYS_INLINE void store(const struct boards *boards, const struct tiling *tiling, size_t first,
                         size_t end)
{
    for (size_t lane = 0; first + lane < end;) {
        struct tile_run run = run_of_tiles(tiling, first + lane, end);
        for (unsigned y = 0; y < tile_height(tiling, run.row); y++) {
            struct maze_row row = maze_bitmap_row(&tiling->bitmap, run.row * SMALL_TILE + y);
            store_row((uint8_t *)row.east + run.column, boards->east + lane, y, run.count);
            store_row((uint8_t *)row.south + run.column, boards->south + lane, y, run.count);
        }
        lane += run.count;
    }
}

ALWAYS_INLINE void carve_lanes(const struct tiling *tiling, size_t first, size_t end)
{
    struct boards boards;
    lay_out(&boards, tiling, first, end);
    walk(&boards, tiling, first, end - first);
    store(&boards, tiling, first, end);
}

SIMD_VARIANTS(carve_lanes, (const struct tiling *tiling, size_t first, size_t end),
              (tiling, first, end));

void carve_small_tiles(const struct tiling *tiling, size_t first, size_t end, enum maze_simd simd)
{
    for (; first < end; first += LANES)
        carve_lanes_variants[simd](tiling, first, MIN(first + LANES, end));
}
