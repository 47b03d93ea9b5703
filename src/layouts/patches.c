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

/* Lines the cells up first, a word's worth at a time. */
static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct patch_grid grid = *(const struct patch_grid *)storage;
    const uint8_t *this_row = grid.cells + row_start(&grid, y + 1);
    const uint8_t *next_row = grid.cells + row_start(&grid, y + 2);
    uint64_t x_bits = ~grid.shape.y_bits, column = 1;
    for (size_t word = 0; word < maze_row_words(grid.width); word++) {
        uint8_t cells[64 + 1] = {0}, below[64] = {0};
        size_t count = MIN(64, grid.width - word * 64);
        for (size_t x = 0; x < count; x++, column = (column - x_bits) & x_bits) {
            cells[x] = this_row[column];
            below[x] = next_row[column];
        }
        cells[count] = this_row[column];
        read_word(cells, below, word, grid.width, row);
    }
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
