/* A layout is one way for the backtracker's grid to lie in memory. It never changes the maze. */
#ifndef MAZE_LAYOUTS_LAYOUT_H
#define MAZE_LAYOUTS_LAYOUT_H

#include "walk/walk.h"

struct footprint {
    uint64_t bytes;
    bool wide_ids; /* some `cell_id` takes more than 32 bits */
};

struct layout {
    struct footprint (*footprint)(uint32_t width, uint32_t height, enum walk_stack stack);
    /* Builds the grid, makes it the maze's source, sets `walk->start`, and calls `walk_grid`. */
    enum maze_status (*carve)(struct walk *walk);
};

#define LAYOUT(name) extern const struct layout name##_layout;
#include "layouts/layouts.def"
#undef LAYOUT

/* A row's length with a little slack. At a power of two, the cells of a column would all compete
 * for one set of the cache. */
static inline size_t spread_width(uint32_t width)
{
    return (size_t)width + width / 127;
}

/* With one column of border, which serves as the right of a row and as the left of the next. */
static inline size_t bordered_stride(uint32_t width)
{
    return spread_width(width) + 1;
}

/* The way from a cell to each neighbour, in any layout whose rows are `stride` apart. */
struct row_steps {
    uint64_t towards[4];
};

static inline struct row_steps row_steps_for(uint64_t stride)
{
    return (struct row_steps){{-stride, 1, stride, -UINT64_C(1)}};
}

ALWAYS_INLINE cell_id row_major_neighbour(const struct row_steps *steps, cell_id cell,
                                          enum maze_direction direction)
{
    if (__builtin_constant_p(direction) && direction & 1)
        return direction == MAZE_EAST ? cell + 1 : cell - 1;
    return cell + steps->towards[direction];
}

/* A step up or down is a step to another cache line. This asks for those a few rows away. */
ALWAYS_INLINE void prefetch_rows(const struct row_steps *steps, const void *cell, size_t cell_bytes)
{
    uintptr_t distance = 8 * steps->towards[MAZE_SOUTH] * cell_bytes;
    // NOLINTBEGIN(performance-no-int-to-ptr): the addresses may lie outside the grid
    __builtin_prefetch((const void *)((uintptr_t)cell - distance));
    __builtin_prefetch((const void *)((uintptr_t)cell + distance));
    // NOLINTEND(performance-no-int-to-ptr)
}

/* Reads a row, from its first `cell`, where there is no quicker way than a cell at a time. */
ALWAYS_INLINE void read_cell_by_cell(const struct grid_ops *ops,
                                     bool (*is_open)(const void *, cell_id, enum maze_direction),
                                     const void *grid, cell_id cell, uint32_t width,
                                     const struct maze_row *row)
{
    for (size_t word = 0; word < maze_row_words(width); word++) {
        uint64_t east = 0, south = 0;
        for (size_t bit = 0; bit < MIN(64, width - word * 64); bit++) {
            east |= (uint64_t)is_open(grid, cell, MAZE_EAST) << bit;
            south |= (uint64_t)is_open(grid, cell, MAZE_SOUTH) << bit;
            cell = ops->neighbour(grid, cell, MAZE_EAST);
        }
        row->east[word] = east;
        row->south[word] = south;
    }
}

#endif
