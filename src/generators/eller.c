/* Eller's algorithm keeps one row, whose cells are in sets that the rows above connect. A coin
 * joins each cell to the next unless they are in one set. Then, from west to east, a coin walls
 * each cell off from the row below unless it is the last way down for its set. The last row joins
 * all the sets that are left.
 *
 * A set is a ring of columns in order, so there are no set numbers to run out of. Sets cannot
 * cross, so two adjacent cells are in one set exactly if one follows the other in its ring. */
#include "core/compiler.h"
#include "core/simd.h"
#include "generators/row_source.h"

enum { DRAWS_PER_WORD = 2 };

struct ring {
    uint32_t previous, next;
};

/* Joins each of the `chosen` cells of a word to the next, and returns those that made a passage.
 * Splicing a ring with itself changes nothing, which saves a branch. */
ALWAYS_INLINE uint64_t join_east(struct ring *rings, uint32_t first, uint64_t chosen)
{
    uint64_t joined = 0;
    for (; chosen; chosen &= chosen - 1) {
        unsigned bit = (unsigned)__builtin_ctzll(chosen);
        size_t x = first + bit;
        uint32_t after = rings[x].next, before = rings[x + 1].previous;
        rings[before].next = after;
        rings[after].previous = before;
        rings[x].next = (uint32_t)x + 1;
        rings[x + 1].previous = (uint32_t)x;
        joined |= (uint64_t)(before != x) << bit;
    }
    return joined;
}

/* Takes each of the `chosen` cells out of its set, and returns those that were not alone in it.
 * For one that is alone this changes nothing either. */
ALWAYS_INLINE uint64_t wall_south(struct ring *rings, uint32_t first, uint64_t chosen)
{
    uint64_t walled = 0;
    for (; chosen; chosen &= chosen - 1) {
        unsigned bit = (unsigned)__builtin_ctzll(chosen);
        uint32_t x = first + bit, before = rings[x].previous, after = rings[x].next;
        rings[before].next = after;
        rings[after].previous = before;
        rings[x] = (struct ring){x, x};
        walled |= (uint64_t)(before != x) << bit;
    }
    return walled;
}

ALWAYS_INLINE void carve_row(const struct row_source *source, uint32_t y, struct maze_row row)
{
    struct ring *rings = source->state;
    struct maze_random random = draws_of_row(source, y, DRAWS_PER_WORD);
    uint32_t last = (source->width - 1) / 64;
    uint64_t last_cells = maze_last_word_mask(source->width);
    bool bottom = y + 1 == source->height;
    for (uint32_t word = 0; word <= last; word++) {
        uint64_t coins = bottom ? UINT64_MAX : maze_random_next(&random);
        row.east[word] = join_east(rings, word * 64, word < last ? coins : coins & last_cells >> 1);
    }
    for (uint32_t word = 0; word <= last; word++) {
        uint64_t cells = bottom ? 0 : word < last ? UINT64_MAX : last_cells;
        row.south[word] = cells ^ wall_south(rings, word * 64, maze_random_next(&random) & cells);
    }
}

SIMD_VARIANTS(carve_row, (const struct row_source *source, uint32_t y, struct maze_row row),
              (source, y, row));

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct row_source *source = storage;
    struct ring *rings = source->state;
    if (y == 0)
        for (uint32_t x = 0; x < source->width; x++)
            rings[x] = (struct ring){x, x};
    carve_row_variants[source->simd](source, y, *row);
    return MAZE_OK;
}

static uint64_t memory(const struct maze_request *request)
{
    return row_source_memory(request) + request->width * sizeof(struct ring);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct row_source *source = use_row_source(job, request, read_row, maze);
    if (!source)
        return MAZE_OUT_OF_MEMORY;
    maze->source.sequential = true;
    source->state = maze_alloc_kept(job, request->width, sizeof(struct ring));
    return source->state ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

const struct maze_generator eller_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_STREAMS,
    .name = "eller",
    .summary = "one row at a time, joining sets of cells at random",
    .memory = memory,
    .generate = generate,
};
