/* Prim's algorithm (1957), as maze makers know it: the maze grows from one random cell, each time
 * at a place drawn uniformly from its frontier. The frontier holds either the cells beside the
 * maze, each of which joins a random neighbour in it, or the edges that lead out of the maze. */
#include "ways/cell_list.h"
#include "ways/marks.h"

enum option { FRONTIER };
enum frontier { CELLS, EDGES };

/* The entry for an edge is the cell that it leads to, shifted, above the way back. */
enum { WAY_BITS = 4, MOST_GROWTH_IN_A_STEP = 2 };

static const size_t entries_per_side[] = {[CELLS] = 12, [EDGES] = 24};

struct neighbours {
    size_t north, east, south, west;
};

struct prim {
    uint8_t *cells;
    ptrdiff_t stride;
    struct cell_list frontier;
    uint64_t joined;
};

ALWAYS_INLINE struct neighbours neighbours_of(const uint8_t *cell, ptrdiff_t stride)
{
    return (struct neighbours){cell[-stride], cell[1], cell[stride], cell[-1]};
}

ALWAYS_INLINE ptrdiff_t offset_of(ptrdiff_t entry, enum frontier kind)
{
    return kind == CELLS ? entry : entry >> WAY_BITS;
}

/* The entry is always written, and counted only if it belongs: no branch to mispredict. A cell
 * is on the frontier from its first mark. */
ALWAYS_INLINE void offer(struct prim *prim, ptrdiff_t offset, size_t cell, enum way back,
                         enum frontier kind)
{
    ptrdiff_t entry = kind == CELLS ? offset : offset * (1 << WAY_BITS) + back;
    prim->frontier.entries[prim->frontier.count] = entry;
    prim->frontier.count += !cell;
    if (kind == CELLS)
        prim->cells[offset] = (uint8_t)(cell | back << MARKS_SHIFT);
}

ALWAYS_INLINE void join(struct prim *prim, ptrdiff_t offset, struct neighbours around, uint8_t way,
                        enum frontier kind)
{
    prim->cells[offset] = CELL_JOINED | way;
    prim->joined++;
    offer(prim, offset - prim->stride, around.north, WAY_SOUTH, kind);
    offer(prim, offset + 1, around.east, WAY_WEST, kind);
    offer(prim, offset + prim->stride, around.south, WAY_NORTH, kind);
    offer(prim, offset - 1, around.west, WAY_EAST, kind);
}

ALWAYS_INLINE void grow_at(struct prim *prim, struct draw draw, enum frontier kind)
{
    ptrdiff_t *entries = prim->frontier.entries, entry = entries[draw.index];
    ptrdiff_t offset = offset_of(entry, kind);
    struct neighbours around = neighbours_of(prim->cells + offset, prim->stride);
    entries[draw.index] = entries[--prim->frontier.count];
    if (kind == CELLS)
        join(prim, offset, around, random_way(prim->cells[offset] >> MARKS_SHIFT, draw.bits), kind);
    else if (!prim->cells[offset])
        join(prim, offset, around, entry & ANY_WAY, kind);
}

ALWAYS_INLINE enum maze_status grow(const struct way_grid *grid, struct maze_random random,
                                    enum frontier kind)
{
    struct prim prim = {.cells = grid->first,
                        .stride = grid->stride,
                        .frontier = cell_list_open(grid, entries_per_side[kind])};
    if (!prim.frontier.entries)
        return MAZE_OUT_OF_MEMORY;
    const uint8_t *start = way_grid_random_cell(grid, maze_random_next(&random));
    join(&prim, start - prim.cells, neighbours_of(start, prim.stride), 0, kind);

    while (prim.frontier.count > 0) {
        size_t length = batch_length(prim.frontier.count);
        size_t bound = prim.frontier.count + MOST_GROWTH_IN_A_STEP * (length - 1);
        enum maze_status status = begin_batch(grid, &prim.frontier, bound, prim.joined);
        if (status)
            return status;
        struct draw draws[LONGEST_BATCH];
        for (size_t i = 0; i < length; i++) {
            draws[i] = draw_below(&random, bound);
            ptrdiff_t likely = offset_of(prim.frontier.entries[draws[i].index], kind);
            prefetch_neighbours(prim.cells + likely, prim.stride);
        }
        for (size_t i = 0; i < length; i++)
            if (LIKELY(draws[i].index < prim.frontier.count))
                grow_at(&prim, draws[i], kind);
    }
    cell_list_close(grid, &prim.frontier);
    return MAZE_OK;
}

static enum maze_status carve(const struct way_grid *grid, struct maze_random random)
{
    if (grid->request->spec.options[FRONTIER] == CELLS)
        return grow(grid, random, CELLS);
    return grow(grid, random, EDGES);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return way_grid_generate(job, request, maze, carve, way_grid_pack_passages);
}

static uint64_t memory(const struct maze_request *request)
{
    return cell_list_memory(request, entries_per_side[request->spec.options[FRONTIER]]);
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
    .memory = memory,
    .generate = generate,
};
