/* The backtracker in 256 tiles at once, bit-sliced: each bit of the state is a vector, with one
 * lane for each tile. No lane needs an address or a branch of its own. A step goes over the cells,
 * and each takes effect in just the lanes whose walk stands there.
 *
 * A walk over n cells takes 2n - 2 steps, forwards or back, so all lanes keep in step. Every step
 * changes colour on a chessboard, so it need only go over half of the cells. */
#ifndef MAZE_TILES_SLICED_WALK_H
#define MAZE_TILES_SLICED_WALK_H

#include "tiles/lanes.h"
#include "tiles/tiling.h"

/* West is all zeros. A finished walk leaves its first cell that way, and is then in no column. */
struct way {
    lanes vertical, rising; /* `rising` is east or south */
};

/* A margin that is never free surrounds the tile. */
enum { SLICED_CELLS = (LARGEST_SLICED_TILE + 1) * (LARGEST_SLICED_TILE + 2) };

struct cell {
    lanes free;
    struct way back;
};

struct walks {
    lanes in_column[LARGEST_SLICED_TILE], in_row[LARGEST_SLICED_TILE];
    struct cell cells[SLICED_CELLS];
};

/* What each walk sees from where it stands. */
struct view {
    lanes north, east, south, west; /* whether that neighbour is free */
    struct way back;
};

ALWAYS_INLINE size_t sliced_cell(unsigned side, size_t x, size_t y)
{
    return (y + 1) * (side + 1) + x;
}

/* Marks the cell where each walk stands, adds `back` to it, and looks around. */
ALWAYS_INLINE void visit(struct walks *walks, unsigned side, unsigned height, unsigned step,
                         const struct way *back, struct view *view)
{
    *view = (struct view){0};
    for (size_t y = 0; y < height; y++) {
        size_t first = (y + step) % 2;
        const lanes in_row = walks->in_row[y], *in_column = walks->in_column + first;
        struct cell *cell = walks->cells + sliced_cell(side, first, y);
#pragma GCC unroll 8
        for (unsigned x = 0; x < side; x += 2, cell += 2) {
            lanes here = in_row & in_column[x];
            cell->free &= ~here;
            view->back.vertical |= here & (cell->back.vertical |= here & back->vertical);
            view->back.rising |= here & (cell->back.rising |= here & back->rising);
            view->north |= here & (cell - side - 1)->free;
            view->east |= here & (cell + 1)->free;
            view->south |= here & (cell + side + 1)->free;
            view->west |= here & (cell - 1)->free;
        }
    }
}

/* One of the free neighbours, each as likely, or zeros. A walk starts in a corner, so all four are
 * never free. */
ALWAYS_INLINE void choose(const struct view *view, struct coins *coins, struct way *way)
{
    lanes upright = view->north | view->south, both_upright = view->north & view->south;
    lanes level = view->east | view->west, both_level = view->east & view->west;
    lanes three = (both_upright & level) | (both_level & upright);

    /* With three to choose from, two tails are tossed again. Two heads then take the odd one out,
     * and otherwise the first coin decides, as it does between two. */
    lanes first = {0}, second = {0}, again = ~first;
    do {
        lanes heads;
        toss(coins, &heads), first |= heads & again;
        toss(coins, &heads), second |= heads & again;
        again = three & ~(first | second);
    } while (any_lane(&again));

    way->vertical = upright & (~level | ((first & (second | ~three)) ^ both_upright));
    way->rising = (way->vertical & view->south & (first | ~view->north)) |
                  (~way->vertical & view->east & (first | ~view->west));
}

/* Moves the lanes of `moving` by one place along a row or a column. */
ALWAYS_INLINE void move(lanes *in, unsigned side, const lanes *moving, const lanes *rising)
{
    lanes up = *moving & *rising, down = *moving & ~*rising, arriving = {0};
#pragma GCC unroll 16
    for (unsigned i = 0; i < side; i++) {
        lanes stood = in[i];
        in[i] = (stood & ~*moving) | arriving;
        if (i + 1 < side)
            in[i] |= in[i + 1] & down;
        arriving = stood & up;
    }
}

/* Walks from the top left cell of tiles of up to `width` by `height` cells. Takes `walks` with
 * only `free` set, and leaves each cell's way back. */
ALWAYS_INLINE void walk_lanes(struct walks *walks, unsigned side, unsigned width, unsigned height,
                              struct maze_random random)
{
    struct coins coins;
    seed_coins(&coins, random);
    struct way back = {0};
    walks->in_column[0] = walks->in_row[0] = ~back.vertical;
    for (unsigned step = 0; step < 2 * width * height - 2; step++) {
        struct view view;
        struct way way;
        visit(walks, side, height, step, &back, &view);
        choose(&view, &coins, &way);
        lanes forward = view.north | view.east | view.south | view.west;
        back = (struct way){way.vertical, forward & ~way.rising};

        way.vertical |= view.back.vertical & ~forward;
        way.rising |= view.back.rising & ~forward;
        lanes horizontal = ~way.vertical;
        move(walks->in_column, side, &horizontal, &way.rising);
        move(walks->in_row, side, &way.vertical, &way.rising);
    }
}

#endif
