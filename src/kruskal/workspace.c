#include "kruskal/workspace.h"

/* Each array has a margin before and after it, for the neighbours of the first and last rows. */
static size_t margin_of(const struct plan *plan)
{
    return whole_lanes(plan->stride);
}

static size_t padded_cells(const struct plan *plan)
{
    return plan->tile_cells + 2 * margin_of(plan);
}

#define WORKSPACE_CELL_BYTES (2 * sizeof(uint32_t) + 2 * sizeof(uint8_t))

bool workspace_alloc(struct maze_job *job, const struct plan *plan, struct workspace *work)
{
    size_t cells = padded_cells(plan), margin = margin_of(plan);
    uint32_t *weights = maze_alloc(job, cells, WORKSPACE_CELL_BYTES);
    if (!weights)
        return false;
    work->east = weights + margin;
    work->south = work->east + cells;
    work->open = (uint8_t *)(weights + 2 * cells) + margin;
    work->heaviest = work->open + cells;
    work->sets = (struct sets){weights, (uint8_t *)(weights + cells)};
    return weight_sort_alloc(job, plan->tile_cells, weights, &work->sort);
}

uint64_t workspace_bytes(const struct plan *plan)
{
    return padded_cells(plan) * WORKSPACE_CELL_BYTES + weight_sort_bytes(plan->tile_cells);
}
