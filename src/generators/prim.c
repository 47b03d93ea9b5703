/* Prim's algorithm (1957), as maze makers know it: the maze grows from one random cell, each time
 * at a place drawn uniformly from its frontier. The frontier holds either the cells beside the
 * maze, each of which joins a random neighbour in it, or the edges that lead out of the maze. */
#include "generators/cell_list.h"

enum option { FRONTIER };
enum frontier { CELLS, EDGES };

/* An entry is a cell's offset, shifted. For an edge, the way back into the maze is below that. */
enum { WAY_BITS = 4, MOST_GROWTH = 2 };

struct prim {
    uint8_t *cells;
    ptrdiff_t stride;
    struct cell_list frontier;
    struct maze_random random;
    uint64_t joined;
};

/* The entry is always written, and counted only if it belongs: no branch to mispredict. */
ALWAYS_INLINE void offer(struct prim *prim, ptrdiff_t offset, enum way back, enum frontier kind)
{
    uint8_t cell = prim->cells[offset];
    prim->frontier.entries[prim->frontier.count] =
        kind == CELLS ? (size_t)offset : (size_t)offset << WAY_BITS | back;
    prim->frontier.count += !(cell & CELL_TAKEN);
    if (kind == CELLS)
        prim->cells[offset] = cell | CELL_TAKEN;
}

ALWAYS_INLINE void join(struct prim *prim, ptrdiff_t offset, uint8_t way, enum frontier kind)
{
    prim->cells[offset] = CELL_JOINED | way;
    prim->joined++;
    offer(prim, offset - prim->stride, WAY_SOUTH, kind);
    offer(prim, offset + 1, WAY_WEST, kind);
    offer(prim, offset + prim->stride, WAY_NORTH, kind);
    offer(prim, offset - 1, WAY_EAST, kind);
}

ALWAYS_INLINE ptrdiff_t offset_of(size_t entry, enum frontier kind)
{
    return (ptrdiff_t)(kind == CELLS ? entry : entry >> WAY_BITS);
}

ALWAYS_INLINE void grow_at(struct prim *prim, size_t pick, uint64_t bits, enum frontier kind)
{
    size_t entry = prim->frontier.entries[pick];
    prim->frontier.entries[pick] = prim->frontier.entries[--prim->frontier.count];
    ptrdiff_t offset = offset_of(entry, kind);
    const uint8_t *cell = prim->cells + offset;
    if (kind == CELLS)
        join(prim, offset, random_way(ways_to(cell, prim->stride, CELL_IN_MAZE), bits), kind);
    else if (!*cell)
        join(prim, offset, entry & ANY_WAY, kind);
}

ALWAYS_INLINE enum maze_status grow(const struct way_grid *grid, struct maze_random random,
                                    enum frontier kind)
{
    struct prim prim = {
        .cells = grid->first - grid->stride, .stride = grid->stride, .random = random};
    if (!cell_list_reserve(grid->job, &prim.frontier, 4))
        return MAZE_OUT_OF_MEMORY;
    join(&prim, way_grid_random_cell(grid, maze_random_next(&prim.random)) - prim.cells, 0, kind);

    for (uint64_t batch = 1; prim.frontier.count > 0; batch++) {
        size_t length = batch_length(prim.frontier.count);
        size_t bound = prim.frontier.count + MOST_GROWTH * (length - 1);
        if (!cell_list_reserve(grid->job, &prim.frontier, bound + 4))
            return MAZE_OUT_OF_MEMORY;
        if (batch % 1024 == 0 && maze_checkpoint(grid->job, prim.joined, way_grid_cells(grid)))
            return MAZE_CANCELLED;
        uint64_t draws[LONGEST_BATCH];
        for (size_t i = 0; i < length; i++) {
            draws[i] = maze_random_next(&prim.random);
            prefetch_neighbours(
                prim.cells + offset_of(prim.frontier.entries[maze_scale(draws[i], bound)], kind),
                prim.stride);
        }
        for (size_t i = 0; i < length; i++) {
            size_t pick = maze_scale(draws[i], bound);
            if (LIKELY(pick < prim.frontier.count))
                grow_at(&prim, pick, draws[i] * bound, kind);
        }
    }
    return MAZE_OK;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct maze_random random = maze_random_seeded(request->seed);
    struct way_grid grid;
    enum maze_status status = way_grid_begin(job, maze, &grid);
    if (!status)
        status = request->spec.options[FRONTIER] == CELLS ? grow(&grid, random, CELLS)
                                                          : grow(&grid, random, EDGES);
    return status ? status : way_grid_finish(&grid);
}

static const struct maze_option options[] = {
    [FRONTIER] = {.name = "frontier",
                  .summary =
                      "what is drawn at random: a cell beside the maze, or an edge out of it",
                  .type = MAZE_OPTION_CHOICE,
                  .choices = (const char *const[]){[CELLS] = "cell", [EDGES] = "edge", NULL}},
    {0},
};

const struct maze_generator prim_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "prim",
    .summary = "grows outwards from one cell, at a random place on its frontier",
    .options = options,
    .memory = way_grid_memory,
    .generate = generate,
};
