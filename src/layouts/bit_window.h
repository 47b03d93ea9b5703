/* The visited flags of a grid that stores only its passages.
 *
 * A cell is visited if any of its four passages is open, but asking that of four neighbours at
 * each step is slow. So it is worked out a row at a time, into a byte for each cell of a small
 * window around the walk, and again when the walk reaches the window's edge. */
#ifndef MAZE_LAYOUTS_BIT_WINDOW_H
#define MAZE_LAYOUTS_BIT_WINDOW_H

#include "layouts/layout.h"

#include <endian.h>
#include <string.h>

/* A cell's place is y * stride + x. Adding an offset gives its bit in one of the planes. */
struct planes {
    uint8_t *bits;
    uint64_t stride;
    uint64_t passage[4], finished[4]; /* offsets, for the way and the neighbour in a direction */
    uint64_t self_finished, end;
    uint32_t width, height;
};

/* At least 57 bits. */
ALWAYS_INLINE uint64_t bits_from(const uint8_t *bits, uint64_t first)
{
    uint64_t word;
    memcpy(&word, bits + first / 8, sizeof word);
    return le64toh(word) >> first % 8;
}

enum {
    WINDOW = 56,
    /* The walk keeps this far inside. The outer column lacks the passages from beyond it. */
    MARGIN = 2,
    INSIDE = WINDOW - 2 * MARGIN,
    PITCH = 64,
    SPOTS = PITCH * PITCH,
};

/* Rows of `cell_id`s are a multiple of SPOTS plus PITCH apart. So the low bits of a cell's distance
 * from the corner are its spot in the window, y * PITCH + x, and the rest tell if it is inside. */
struct window {
    uint8_t flags[WINDOW][PITCH];
    struct planes planes;
    struct row_steps steps;
    cell_id corner;        /* the top left of the inside */
    uint64_t corner_place; /* the same cell's place */
    /* For each row, what a spot lacks of the distance from the corner. */
    uint64_t row_id[PITCH], row_place[PITCH];
};

/* PITCH is also the room that keeps a window over the right border from wrapping into cells. */
static inline uint64_t window_row_step(uint32_t width)
{
    return roundup(width, (uint64_t)SPOTS) + PITCH;
}

/* Opens the window on the top left of the grid. */
void window_begin(struct window *window, const struct planes *planes);

__attribute__((cold)) void window_centre(struct window *window, cell_id cell);

ALWAYS_INLINE size_t spot_of(const struct window *window, cell_id cell)
{
    return (cell - window->corner) % SPOTS;
}

ALWAYS_INLINE void window_follow(struct window *window, cell_id cell)
{
    size_t spot = spot_of(window, cell);
    if (UNLIKELY(spot % PITCH >= INSIDE) ||
        UNLIKELY(cell - window->corner - spot != window->row_id[spot / PITCH]))
        window_centre(window, cell);
}

/* This and the next are for a cell that the window has followed. */
ALWAYS_INLINE uint8_t *window_flag(struct window *window, cell_id cell)
{
    return (uint8_t *)window->flags + (MARGIN * PITCH + MARGIN) + spot_of(window, cell);
}

ALWAYS_INLINE uint64_t window_place(const struct window *window, cell_id cell)
{
    size_t spot = spot_of(window, cell);
    return window->corner_place + window->row_place[spot / PITCH] + spot;
}

#endif
