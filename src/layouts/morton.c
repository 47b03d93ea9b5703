/* A byte a cell in Morton order: the bits of x and y alternate in the address, so that cells near
 * each other share a cache line, a page, and so on at every scale.
 *
 * One curve over the whole grid would round it up to a square whose side is a power of two. The
 * curve therefore covers patches of at most an eighth of the shorter side. */
#include "layouts/patches.h"

enum { LARGEST_SIDE = 256 };

static struct patch_shape shape_for(uint32_t width, uint32_t height)
{
    struct patch_shape shape = {.side = 2, .y_bits = 2};
    while (shape.side < LARGEST_SIDE && shape.side * 2 <= MIN(width, height) / 8)
        shape = (struct patch_shape){shape.side * 2, shape.y_bits << 2 | 2};
    return shape;
}

ALWAYS_INLINE cell_id neighbour(const void *storage, cell_id cell, enum maze_direction direction)
{
    const struct patch_grid *grid = storage;
    return patch_neighbour(cell, direction, grid->shape.y_bits, grid->band_bytes);
}

static const struct grid_ops ops = {
    .neighbour = neighbour,
    .visited = byte_visited,
    .enter = byte_enter,
    .way_back = byte_way_back,
};

DEEPLY_RECURSIVE static struct recursion *visit(struct recursion *recursion, struct step step)
{
    return visit_cell(&ops, visit, recursion, step);
}

static struct footprint footprint(uint32_t width, uint32_t height, enum walk_stack stack)
{
    (void)stack;
    return patches_footprint(width, height, shape_for(width, height));
}

static enum maze_status carve(struct walk *walk)
{
    struct patch_grid *grid = patches_build(walk, shape_for(walk->maze->width, walk->maze->height));
    if (!grid)
        return MAZE_OUT_OF_MEMORY;
    struct patch_grid copy = *grid;
    return walk_grid(&ops, visit, grid, &copy, walk);
}

const struct layout morton_layout = {.footprint = footprint, .carve = carve};
