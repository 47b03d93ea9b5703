/* Eller's algorithm keeps one row, whose cells are in sets that the rows above connect. A coin
 * joins each cell to the next unless they are in one set. Then, from west to east, a coin walls
 * each cell off from the row below unless it is the last way down for its set. The last row joins
 * all the sets that are left.
 *
 * A narrow row is settled here, a cell at a time. A set is a ring of columns in order, so there are
 * no set numbers to run out of. Sets cannot cross, so two adjacent cells are in one set exactly if
 * one follows the other in its ring. For wider rows, rows/brackets.c gets the same answers for 64
 * cells at once. */
#include "rows/brackets.h"
#include "rows/row_source.h"

#include <string.h>

enum { DRAWS_PER_WORD = 2, NARROW = 12 };

struct ring {
    uint32_t previous, next;
};

static void link_cells(struct ring *rings, uint32_t from, uint32_t to)
{
    rings[from].next = to;
    rings[to].previous = from;
}

/* `east` and `south` hold the passages that the coins chose. Where the rules forbid a join or a
 * wall, its links are there already, which saves a branch. */
static void settle_with_rings(struct ring *rings, uint32_t width, uint64_t *east, uint64_t *south)
{
    for (uint64_t joins = *east; joins; joins &= joins - 1) {
        uint32_t x = (uint32_t)__builtin_ctzll(joins);
        *east ^= (uint64_t)(rings[x].next == x + 1) << x;
        link_cells(rings, rings[x + 1].previous, rings[x].next);
        link_cells(rings, x, x + 1);
    }
    for (uint64_t walls = ~*south & maze_last_word_mask(width); walls; walls &= walls - 1) {
        uint32_t x = (uint32_t)__builtin_ctzll(walls);
        *south |= (uint64_t)(rings[x].next == x) << x;
        link_cells(rings, rings[x].previous, rings[x].next);
        link_cells(rings, x, x);
    }
}

static void part_all_cells(const struct row_source *source)
{
    if (source->width > NARROW)
        reset_brackets(source->state, source->width);
    else
        for (uint32_t x = 0; x < source->width; x++)
            link_cells(source->state, x, x);
}

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct row_source *source = storage;
    if (y == 0)
        part_all_cells(source);

    struct maze_random random = draws_of_row(source, y, DRAWS_PER_WORD);
    size_t last = maze_row_words(source->width) - 1;
    for (size_t word = 0; word <= last; word++) {
        row->east[word] = maze_random_next(&random);
        row->south[word] = ~maze_random_next(&random);
    }
    bool last_row = y + 1 == source->height;
    if (last_row)
        open_corridor(row, source->width);
    row->east[last] &= maze_last_word_mask(source->width) >> 1;

    if (source->width > NARROW)
        settle_with_brackets(source->state, *row, source->simd);
    else
        settle_with_rings(source->state, source->width, row->east, row->south);
    row->south[last] &= maze_last_word_mask(source->width);
    if (last_row)
        memset(row->south, 0, (last + 1) * sizeof *row->south);
    return MAZE_OK;
}

static size_t state_bytes(const struct maze_request *request)
{
    return request->width > NARROW ? brackets_bytes(request->width, request->height)
                                   : request->width * sizeof(struct ring);
}

static uint64_t memory(const struct maze_request *request)
{
    return row_source_memory(request) + state_bytes(request);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct row_source *source = use_row_source(job, request, read_row, maze);
    if (!source)
        return MAZE_OUT_OF_MEMORY;
    maze->source.sequential = true;
    source->state = maze_alloc_kept(job, state_bytes(request), 1);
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
