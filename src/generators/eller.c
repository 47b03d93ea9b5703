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

/* Joins cell x to the next, and returns whether they were in different sets. Splicing a ring with
 * itself changes nothing, which saves a branch. */
ALWAYS_INLINE bool join_east(struct ring *rings, size_t x)
{
    uint32_t after = rings[x].next, before = rings[x + 1].previous;
    rings[before].next = after;
    rings[after].previous = before;
    rings[x].next = (uint32_t)x + 1;
    rings[x + 1].previous = (uint32_t)x;
    return before != x;
}

/* Takes cell x out of its set, and returns whether it had company. If not, nothing changes. */
ALWAYS_INLINE bool wall_south(struct ring *rings, size_t x)
{
    uint32_t before = rings[x].previous, after = rings[x].next;
    rings[before].next = after;
    rings[after].previous = before;
    rings[x] = (struct ring){(uint32_t)x, (uint32_t)x};
    return before != x;
}

/* One word's cells, from `first` on: those that a coin chose, and those where the action took. */
struct tosses {
    size_t first;
    uint64_t chosen, done;
};

ALWAYS_INLINE void act_on_next(struct ring *rings, struct tosses *tosses,
                               bool (*action)(struct ring *, size_t))
{
    unsigned bit = (unsigned)__builtin_ctzll(tosses->chosen);
    tosses->done |= (uint64_t)action(rings, tosses->first + bit) << bit;
    tosses->chosen &= tosses->chosen - 1;
}

/* Each action waits for the last of its kind, so the two kinds take turns, with the walls a word
 * behind. The result is the same: a join further east cannot reach a cell that is alone. */
ALWAYS_INLINE void act_on_all(struct ring *rings, struct tosses *joins, struct tosses *walls)
{
    while (joins->chosen && walls->chosen) {
        act_on_next(rings, joins, join_east);
        act_on_next(rings, walls, wall_south);
    }
    while (joins->chosen)
        act_on_next(rings, joins, join_east);
    while (walls->chosen)
        act_on_next(rings, walls, wall_south);
}

ALWAYS_INLINE void carve_row(const struct row_source *source, uint32_t y, struct maze_row row)
{
    struct maze_random random = draws_of_row(source, y, DRAWS_PER_WORD);
    size_t last = maze_row_words(source->width) - 1;
    uint64_t last_cells = maze_last_word_mask(source->width);
    uint64_t bottom = y + 1 == source->height ? UINT64_MAX : 0;
    struct tosses walls = {0};
    for (size_t word = 0; word <= last; word++) {
        struct tosses joins = {word * 64, maze_random_next(&random) | bottom, 0};
        if (word == last)
            joins.chosen &= last_cells >> 1;
        act_on_all(source->state, &joins, &walls);
        row.east[word] = joins.done;
        if (word > 0)
            row.south[word - 1] = ~(walls.done | bottom);
        walls = (struct tosses){word * 64, maze_random_next(&random), 0};
    }
    walls.chosen &= last_cells;
    act_on_all(source->state, &(struct tosses){0}, &walls);
    row.south[last] = ~(walls.done | bottom) & last_cells;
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
