/* Rows of bits, the form in which every maze can be read, and a bitmap that holds them all.
 * Cell x of a row is bit x % 64 of word x / 64. Bits past the width are zero. */
#ifndef MAZE_BITMAP_H
#define MAZE_BITMAP_H

#include <maze/api.h>

MAZE_BEGIN_API

/* North is towards row 0, and west towards column 0. `direction ^ 2` is the opposite. */
enum maze_direction { MAZE_NORTH, MAZE_EAST, MAZE_SOUTH, MAZE_WEST };

struct maze_row {
    uint64_t *east;  /* set where a passage leads to the next cell of the row */
    uint64_t *south; /* set where a passage leads to the cell below */
    uint64_t *solid; /* set where the cell is not floor; used only if the maze `has_solid` */
};

struct maze_bitmap {
    uint32_t width, height;
    struct maze_row top; /* row 0; `top.solid` is NULL if no cell can be solid */
    size_t stride;       /* words from one row of a plane to the next */
};

/* The words in one plane of one row. */
static inline size_t maze_row_words(uint32_t width)
{
    return ((size_t)width + 63) / 64;
}

/* The bits of a row's last word that stand for cells. */
static inline uint64_t maze_last_word_mask(uint32_t width)
{
    return UINT64_MAX >> (-width & 63);
}

static inline bool maze_bit(const uint64_t *plane, size_t x)
{
    return (plane[x / 64] >> (x % 64) & 1) != 0;
}

static inline void maze_set_bit(uint64_t *plane, size_t x)
{
    plane[x / 64] |= UINT64_C(1) << (x % 64);
}

/* Row `y` in place: writing through it changes the bitmap. */
static inline struct maze_row maze_bitmap_row(const struct maze_bitmap *bitmap, uint32_t y)
{
    size_t offset = y * bitmap->stride;
    struct maze_row row = {bitmap->top.east + offset, bitmap->top.south + offset,
                           bitmap->top.solid ? bitmap->top.solid + offset : NULL};
    return row;
}

/* Whether a passage leads from cell (x, y) in `direction`. */
static inline bool maze_is_open(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y,
                                enum maze_direction direction)
{
    const uint64_t *plane = direction & 1 ? bitmap->top.east : bitmap->top.south;
    if ((direction == MAZE_NORTH && y-- == 0) || (direction == MAZE_WEST && x-- == 0))
        return false;
    return maze_bit(plane + y * bitmap->stride, x);
}

/* The passages that lead from cell (x, y): 1 at a dead end, 4 at a crossroads. */
static inline int maze_count_ways(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y)
{
    return maze_is_open(bitmap, x, y, MAZE_NORTH) + maze_is_open(bitmap, x, y, MAZE_EAST) +
           maze_is_open(bitmap, x, y, MAZE_SOUTH) + maze_is_open(bitmap, x, y, MAZE_WEST);
}

/* Opens the passage from cell (x, y) in `direction`, where there must be another cell. */
static inline void maze_carve(struct maze_bitmap *bitmap, uint32_t x, uint32_t y,
                              enum maze_direction direction)
{
    uint64_t *plane = direction & 1 ? bitmap->top.east : bitmap->top.south;
    maze_set_bit(plane + (y - (direction == MAZE_NORTH)) * bitmap->stride,
                 x - (direction == MAZE_WEST));
}

MAZE_END_API

#endif
