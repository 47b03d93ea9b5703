/* A byte a cell, with a patch of 8 by 8 cells in each cache line. */
#include "layouts/patches.h"

static const struct patch_shape shape = {.side = 8, .y_bits = 7 << 3};

ALWAYS_INLINE cell_id neighbour(const void *storage, cell_id cell, enum maze_direction direction)
{
    const struct patch_grid *grid = storage;
    return patch_neighbour(cell, direction, shape.y_bits, grid->band_bytes);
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
    return patches_footprint(width, height, shape);
}

static enum maze_status carve(struct walk *walk)
{
    struct patch_grid *grid = patches_build(walk, shape);
    if (!grid)
        return MAZE_OUT_OF_MEMORY;
    struct patch_grid copy = *grid;
    return walk_grid(&ops, visit, grid, &copy, walk);
}

const struct layout blocked_layout = {.footprint = footprint, .carve = carve};
