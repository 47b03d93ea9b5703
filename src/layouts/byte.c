/* A byte a cell, row after row, inside a border of visited cells. */
#include "layouts/byte_cells.h"

/* A row is read 64 cells at a time, past its end. */
enum { OVERREAD_BYTES = 64 };

struct grid {
    uint8_t *cells;
    struct row_steps steps;
    uint32_t width;
};

ALWAYS_INLINE cell_id neighbour(const void *grid, cell_id cell, enum maze_direction direction)
{
    return row_major_neighbour(&((const struct grid *)grid)->steps, cell, direction);
}

ALWAYS_INLINE const uint8_t *flag(void *grid, cell_id cell)
{
    return cells_of(grid) + cell;
}

ALWAYS_INLINE ptrdiff_t flag_offset(const void *grid, enum maze_direction direction)
{
    return (ptrdiff_t)neighbour(grid, 0, direction);
}

ALWAYS_INLINE void enter(void *storage, cell_id cell, enum maze_direction back)
{
    const struct grid *grid = storage;
    prefetch_rows(&grid->steps, grid->cells + cell, 1);
    byte_enter(storage, cell, back);
}

static const struct grid_ops ops = {
    .neighbour = neighbour,
    .has_flags = true,
    .flag = flag,
    .flag_offset = flag_offset,
    .enter = enter,
    .way_back = byte_way_back,
};

DEEPLY_RECURSIVE static struct recursion *visit(struct recursion *recursion, struct step step)
{
    return visit_cell(&ops, visit, recursion, step);
}

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct grid *grid = storage;
    size_t stride = grid->steps.towards[MAZE_SOUTH];
    const uint8_t *cells = grid->cells + (y + 1) * stride;
    uint32_t width = grid->width;
    for (size_t word = 0; word < maze_row_words(width); word++, cells += 64)
        read_word(cells, cells + stride, word, width, row);
    return MAZE_OK;
}

static struct footprint footprint(uint32_t width, uint32_t height, enum walk_stack stack)
{
    (void)stack;
    uint64_t bytes = bordered_stride(width) * (height + 2) + OVERREAD_BYTES;
    return (struct footprint){bytes, bytes > UINT32_MAX};
}

static enum maze_status carve(struct walk *walk)
{
    uint32_t width = walk->maze->width, height = walk->maze->height;
    struct grid *grid = maze_alloc_kept(walk->job, 1, sizeof *grid);
    uint8_t *cells = maze_alloc_kept(walk->job, footprint(width, height, walk->stack).bytes, 1);
    if (!grid || !cells)
        return MAZE_OUT_OF_MEMORY;

    size_t stride = bordered_stride(width);
    memset(cells, VISITED, width);
    memset(cells + (height + 1) * stride, VISITED, width);
    for (size_t y = 1; y <= height; y++)
        cells[y * stride - 1] = cells[y * stride + width] = VISITED;
    walk->start = stride;

    struct grid copy = *grid = (struct grid){cells, row_steps_for(stride), width};
    walk->maze->source = (struct maze_source){.read_row = read_row, .storage = grid};
    return walk_grid(&ops, visit, grid, &copy, walk);
}

const struct layout byte_layout = {.footprint = footprint, .carve = carve};
