/* An array of structs, row after row, inside a border of visited cells. */
#include "layouts/struct_cells.h"

struct grid {
    struct cell *cells;
    struct row_steps steps;
    uint32_t width;
};

ALWAYS_INLINE struct cell *cell_at(const void *grid, cell_id cell)
{
    return ((const struct grid *)grid)->cells + cell;
}

ALWAYS_INLINE cell_id neighbour(const void *grid, cell_id cell, enum maze_direction direction)
{
    return row_major_neighbour(&((const struct grid *)grid)->steps, cell, direction);
}

ALWAYS_INLINE const uint8_t *flag(void *grid, cell_id cell)
{
    return (const uint8_t *)cell_at(grid, cell) + offsetof(struct cell, visited);
}

ALWAYS_INLINE ptrdiff_t flag_offset(const void *grid, enum maze_direction direction)
{
    return (ptrdiff_t)(neighbour(grid, 0, direction) * sizeof(struct cell));
}

ALWAYS_INLINE void enter(void *grid, cell_id cell, enum maze_direction back)
{
    prefetch_rows(&((const struct grid *)grid)->steps, cell_at(grid, cell), sizeof(struct cell));
    enter_from(cell_at(grid, cell), cell_at(grid, neighbour(grid, cell, back)), back);
}

ALWAYS_INLINE enum maze_direction way_back(void *grid, cell_id cell)
{
    return cell_at(grid, cell)->back;
}

ALWAYS_INLINE bool is_open(const void *grid, cell_id cell, enum maze_direction direction)
{
    return cell_at(grid, cell)->open[direction];
}

static const struct grid_ops ops = {
    .neighbour = neighbour,
    .has_flags = true,
    .flag = flag,
    .flag_offset = flag_offset,
    .enter = enter,
    .way_back = way_back,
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
    read_cell_by_cell(&ops, is_open, grid, (y + 1) * stride, grid->width, row);
    return MAZE_OK;
}

static struct footprint footprint(uint32_t width, uint32_t height, enum walk_stack stack)
{
    (void)stack;
    uint64_t cells = bordered_stride(width) * (height + 2);
    return (struct footprint){cells * sizeof(struct cell), cells > UINT32_MAX};
}

static enum maze_status carve(struct walk *walk)
{
    uint32_t width = walk->maze->width, height = walk->maze->height;
    struct grid *grid = maze_alloc_kept(walk->job, 1, sizeof *grid);
    struct cell *cells = maze_alloc_kept(walk->job, footprint(width, height, walk->stack).bytes, 1);
    if (!grid || !cells)
        return MAZE_OUT_OF_MEMORY;

    size_t stride = bordered_stride(width);
    for (size_t x = 0; x < width; x++)
        cells[x].visited = cells[(height + 1) * stride + x].visited = true;
    for (size_t y = 1; y <= height; y++)
        cells[y * stride - 1].visited = cells[y * stride + width].visited = true;
    walk->start = stride;

    struct grid copy = *grid = (struct grid){cells, row_steps_for(stride), width};
    walk->maze->source = (struct maze_source){.read_row = read_row, .storage = grid};
    return walk_grid(&ops, visit, grid, &copy, walk);
}

const struct layout struct_layout = {.footprint = footprint, .carve = carve};
