/* The backtracker on tiles that are too large or too few to slice, with a byte for each cell. A
 * walk over n cells takes 2n - 2 steps, forwards or back. A step has no branch, so the processor
 * overlaps the steps of several tiles. */
#include "tiles/tiling.h"
#include "ways/ways.h"

#include <string.h>

/* A step chooses among at most three cells, so a digit in base 6 settles it. This many digits
 * come from one draw, with a bias below one in a million. */
#define STEPS_PER_DRAW 16U

/* Each walk has two grids: whether a cell is free, and BACK bytes further on, its way back. The
 * first cell has none, so a finished walk stays there. A margin that is never free surrounds each
 * grid. All lie side by side, so that small tiles touch few pages. */
enum { WALKS = 4, BACK = LARGEST_TILE + 1, PITCH = 2 * BACK * WALKS };

static const int16_t offset_of[] = {
    [WAY_NORTH] = -PITCH, [WAY_EAST] = 1, [WAY_SOUTH] = PITCH, [WAY_WEST] = -1};
static const uint8_t opposite_of[] = {
    [WAY_NORTH] = WAY_SOUTH, [WAY_EAST] = WAY_WEST, [WAY_SOUTH] = WAY_NORTH, [WAY_WEST] = WAY_EAST};

/* For each set of free neighbours, the way that each digit in base 6 takes. All four are never
 * free, since the walk starts in a corner. */
static const uint8_t way_for[16][8] = {
    {0, 0, 0, 0, 0, 0}, {1, 1, 1, 1, 1, 1}, {2, 2, 2, 2, 2, 2}, {1, 2, 1, 2, 1, 2},
    {4, 4, 4, 4, 4, 4}, {1, 4, 1, 4, 1, 4}, {2, 4, 2, 4, 2, 4}, {4, 4, 1, 2, 1, 2},
    {8, 8, 8, 8, 8, 8}, {1, 8, 1, 8, 1, 8}, {2, 8, 2, 8, 2, 8}, {8, 8, 1, 2, 1, 2},
    {4, 8, 4, 8, 4, 8}, {8, 8, 1, 4, 1, 4}, {8, 8, 2, 4, 2, 4},
};

static uint8_t *first_cell(uint8_t *grids, size_t walk)
{
    return grids + PITCH + walk * 2 * BACK;
}

/* Moves `cell`, and uses up the top digit of `dice`. Returns the way forward, if there was one. */
ALWAYS_INLINE unsigned step(uint8_t **cell, uint64_t *dice)
{
    const uint8_t *free = *cell;
    unsigned ways = free[-PITCH] + 2U * free[1] + 4U * (free[PITCH] + 2U * free[-1]);
    unsigned forward = way_for[ways][maze_scale(*dice, 6)], back = free[BACK];
    *dice *= 6;
    *cell += offset_of[forward ? forward : back];
    return forward;
}

static void lay_out(uint8_t *free, const struct tiling *tiling, struct tile_run tile)
{
    for (unsigned y = 0; y < tile_height(tiling, tile.row); y++)
        memset(free + y * PITCH, 1, tile_width(tiling, tile.column));
    *free = 0;
}

static void store(const uint8_t *ways_back, const struct tiling *tiling, struct tile_run tile)
{
    unsigned width = tile_width(tiling, tile.column);
    size_t first_byte = (size_t)tile.column * tiling->side / 8;
    for (unsigned y = 0; y < tile_height(tiling, tile.row); y++) {
        uint64_t east, south;
        ways_pack_east(ways_back + y * PITCH, width, &east);
        ways_pack_south(ways_back + y * PITCH, PITCH, width, &south);
        struct maze_row row = maze_bitmap_row(&tiling->bitmap, tile.row * tiling->side + y);
        memcpy((uint8_t *)row.east + first_byte, &east, howmany(width, 8));
        memcpy((uint8_t *)row.south + first_byte, &south, howmany(width, 8));
    }
}

static void walk(uint8_t *grids, const struct tiling *tiling, size_t first)
{
    unsigned steps = 2 * tile_width(tiling, 0) * tile_height(tiling, 0) - 2;
    uint8_t *cells[WALKS];
    for (size_t i = 0; i < WALKS; i++)
        cells[i] = first_cell(grids, i);
    for (unsigned draw = 1; draw <= howmany(steps, STEPS_PER_DRAW); draw++) {
        uint64_t dice[WALKS];
#pragma GCC unroll 4
        for (size_t i = 0; i < WALKS; i++)
            dice[i] = tile_draw(tiling->random, first + i, draw);
        for (unsigned digit = 0; digit < STEPS_PER_DRAW; digit++) {
            /* Some processors hold a load back until each earlier store has its address. */
            unsigned forward[WALKS];
#pragma GCC unroll 4
            for (size_t i = 0; i < WALKS; i++)
                forward[i] = step(&cells[i], &dice[i]);
#pragma GCC unroll 4
            for (size_t i = 0; i < WALKS; i++) {
                *cells[i] = 0;
                cells[i][BACK] |= opposite_of[forward[i]];
            }
        }
    }
}

void carve_byte_tiles(const struct tiling *tiling, size_t first, size_t end)
{
    uint8_t grids[PITCH * (LARGEST_TILE + 2) + WAYS_OVERREAD];
    for (; first < end; first += WALKS) {
        memset(grids, 0, PITCH * (tile_height(tiling, 0) + 2) + WAYS_OVERREAD);
        /* A walk with no tile of its own goes over the last one again, and is not stored. */
        for (size_t i = 0; i < WALKS; i++)
            lay_out(first_cell(grids, i), tiling,
                    run_of_tiles(tiling, MIN(first + i, end - 1), end));
        walk(grids, tiling, first);
        for (size_t i = 0; i < WALKS && first + i < end; i++)
            store(first_cell(grids, i) + BACK, tiling, run_of_tiles(tiling, first + i, end));
    }
}
