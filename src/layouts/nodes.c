/* A heap object for each cell, with pointers to its neighbours. They are allocated in row order,
 * which is the kindest to the cache. Beyond the border lies one visited node. */
#include "core/heap.h"
#include "layouts/struct_cells.h"

#include <stdalign.h>

struct node {
    struct node *neighbours[4];
    struct cell cell;
};

struct grid {
    struct maze_allocator allocator;
    uint32_t width, height;
    struct node outside;
    struct node *rows[]; /* the first node of each; NULL where building stopped */
};

ALWAYS_INLINE struct node *node_at(cell_id cell)
{
    return (struct node *)cell; // NOLINT(performance-no-int-to-ptr)
}

ALWAYS_INLINE cell_id neighbour(const void *grid, cell_id cell, enum maze_direction direction)
{
    (void)grid;
    return (cell_id)node_at(cell)->neighbours[direction];
}

ALWAYS_INLINE int64_t visited(const void *grid, cell_id cell)
{
    (void)grid;
    return -(int64_t)node_at(cell)->cell.visited;
}

ALWAYS_INLINE void enter(void *grid, cell_id cell, enum maze_direction back)
{
    (void)grid;
    enter_from(&node_at(cell)->cell, &node_at(cell)->neighbours[back]->cell, back);
}

ALWAYS_INLINE enum maze_direction way_back(void *grid, cell_id cell)
{
    (void)grid;
    return node_at(cell)->cell.back;
}

ALWAYS_INLINE bool is_open(const void *grid, cell_id cell, enum maze_direction direction)
{
    (void)grid;
    return node_at(cell)->cell.open[direction];
}

static const struct grid_ops ops = {
    .neighbour = neighbour,
    .visited = visited,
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
    read_cell_by_cell(&ops, is_open, grid, (cell_id)grid->rows[y], grid->width, row);
    return MAZE_OK;
}

static void release(void *storage)
{
    struct grid *grid = storage;
    for (uint32_t y = 0; y < grid->height && grid->rows[y]; y++)
        for (struct node *node = grid->rows[y], *next; node != &grid->outside; node = next) {
            next = node->neighbours[MAZE_EAST];
            grid->allocator.release(grid->allocator.context, node, sizeof *node);
        }
}

/* Straight from the allocator: the job's record of a block would double the cost of a node. */
static enum maze_status build_row(const struct walk *walk, struct grid *grid, uint32_t y)
{
    struct node *outside = &grid->outside;
    struct node *left = outside, *above = y ? grid->rows[y - 1] : outside;
    for (uint32_t x = 0; x < grid->width; x++) {
        uint64_t built = (uint64_t)y * grid->width + x;
        if (built % CHECKPOINT_STEPS == 0 && maze_checkpoint(walk->job, built, walk_cells(walk)))
            return MAZE_CANCELLED;
        struct node *node =
            grid->allocator.allocate(grid->allocator.context, sizeof *node, alignof(struct node));
        if (!node)
            return heap_exhausted(walk->job, sizeof *node);
        *node = (struct node){.neighbours = {above, outside, outside, left}};
        *(x ? &left->neighbours[MAZE_EAST] : &grid->rows[y]) = node;
        if (y) {
            above->neighbours[MAZE_SOUTH] = node;
            above = above->neighbours[MAZE_EAST];
        }
        left = node;
    }
    return MAZE_OK;
}

static size_t grid_bytes(uint32_t height)
{
    return sizeof(struct grid) + height * sizeof(struct node *);
}

static struct footprint footprint(uint32_t width, uint32_t height, enum walk_stack stack)
{
    (void)stack;
    /* An allocator rounds each node up, and at this count that is not small change. */
    size_t node_bytes = roundup(sizeof(struct node), alignof(max_align_t));
    return (struct footprint){grid_bytes(height) + node_bytes * width * height, true};
}

static enum maze_status carve(struct walk *walk)
{
    struct grid *grid = maze_alloc_kept(walk->job, 1, grid_bytes(walk->maze->height));
    if (!grid || heap_charge(walk->job, walk_cells(walk) * sizeof(struct node)))
        return MAZE_OUT_OF_MEMORY;
    grid->allocator = walk->job->env.allocator;
    grid->width = walk->maze->width;
    grid->height = walk->maze->height;
    grid->outside.cell.visited = true;
    walk->maze->source =
        (struct maze_source){.read_row = read_row, .release = release, .storage = grid};

    for (uint32_t y = 0; y < grid->height; y++) {
        enum maze_status status = build_row(walk, grid, y);
        if (status)
            return status;
    }
    walk->start = (cell_id)grid->rows[0];
    return walk_grid(&ops, visit, grid, grid, walk);
}

const struct layout nodes_layout = {.footprint = footprint, .carve = carve};
