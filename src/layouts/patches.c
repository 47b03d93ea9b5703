#include "layouts/patches.h"

ALWAYS_INLINE cell_id neighbour(const void *storage, cell_id cell, enum maze_direction direction)
{
    const struct patch_grid *grid = storage;
    return patch_neighbour(cell, direction, grid->shape.y_bits, grid->band_bytes);
}

/* The cell at the left of row `y`. Both count the border. */
static cell_id row_start(const struct patch_grid *grid, uint32_t y)
{
    cell_id cell = y / grid->shape.side * grid->band_bytes;
    for (uint64_t bits = grid->shape.y_bits; bits; bits &= bits - 1, y /= 2)
        cell += y % 2 * (bits & -bits);
    return cell;
}

ALWAYS_INLINE bool is_open(const void *grid, cell_id cell, enum maze_direction direction)
{
    const uint8_t *cells = cells_of(grid);
    return open_bytes(cells[cell], cells[neighbour(grid, cell, direction)], direction) != 0;
}

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    static const struct grid_ops ops = {.neighbour = neighbour};
    const struct patch_grid *grid = storage;
    cell_id first = neighbour(grid, row_start(grid, y + 1), MAZE_EAST);
    read_cell_by_cell(&ops, is_open, grid, first, grid->width, row);
    return MAZE_OK;
}

static uint64_t with_border(uint32_t length, struct patch_shape shape)
{
    return roundup((uint64_t)length + 2, shape.side);
}

struct footprint patches_footprint(uint32_t width, uint32_t height, struct patch_shape shape)
{
    uint64_t bytes = with_border(width, shape) * with_border(height, shape);
    return (struct footprint){bytes, bytes > UINT32_MAX};
}

/* Once round the maze, clockwise from the top left. */
static void mark_border(struct patch_grid *grid, uint32_t height)
{
    static const enum maze_direction sides[] = {MAZE_EAST, MAZE_SOUTH, MAZE_WEST, MAZE_NORTH};
    cell_id cell = 0;
    for (size_t side = 0; side < COUNT_OF(sides); side++)
        for (uint32_t left = (side % 2 ? height : grid->width) + 1; left; left--) {
            grid->cells[cell] = VISITED;
            cell = neighbour(grid, cell, sides[side]);
        }
}

struct patch_grid *patches_build(struct walk *walk, struct patch_shape shape)
{
    uint32_t width = walk->maze->width, height = walk->maze->height;
    struct patch_grid *grid = maze_alloc_kept(walk->job, 1, sizeof *grid);
    uint8_t *cells = maze_alloc_kept(walk->job, patches_footprint(width, height, shape).bytes, 1);
    if (!grid || !cells)
        return NULL;

    *grid = (struct patch_grid){cells, shape, with_border(width, shape) * shape.side, width};
    mark_border(grid, height);
    walk->start = neighbour(grid, row_start(grid, 1), MAZE_EAST);
    walk->maze->source = (struct maze_source){.read_row = read_row, .storage = grid};
    return grid;
}
