/* Sidewinder: along each row a coin decides whether a run of cells goes on east, and each run opens
 * south at one random cell. The last row is a single run. One random word tosses 64 coins, and
 * the runs of one or two cells, which are three in four, get their exits a word at a time. */
#include "core/compiler.h"
#include "core/simd.h"
#include "generators/row_source.h"

enum { DRAWS_PER_WORD = 3 };

/* Takes a number below `bound` from the top of `bits`, and leaves the rest for the next. The runs
 * in one word use 34 of the 64 bits at most, so the bias stays negligible. */
ALWAYS_INLINE uint64_t take_below(uint64_t *bits, uint64_t bound)
{
    uint64_t taken = maze_scale(*bits, bound);
    *bits *= bound;
    return taken;
}

/* The exits of the runs that lie between the set bits of `ends`. */
ALWAYS_INLINE uint64_t inner_exits(uint64_t ends, uint64_t coins, uint64_t bits)
{
    uint64_t starts = ends << 1;
    uint64_t singles = starts & ends, pairs = starts & ~ends & ends >> 1;
    uint64_t exits = singles | (pairs + (pairs & coins));
    starts ^= singles | pairs;
    ends = (ends & (ends - 1)) ^ (singles | pairs << 1);
    for (; ends; starts &= starts - 1, ends &= ends - 1) {
        unsigned start = (unsigned)__builtin_ctzll(starts), end = (unsigned)__builtin_ctzll(ends);
        exits |= UINT64_C(1) << (start + take_below(&bits, end + 1 - start));
    }
    return exits;
}

ALWAYS_INLINE void wind(struct maze_random random, uint32_t width, struct maze_row row)
{
    size_t words = maze_row_words(width), run_start = 0;
    uint64_t last_cells = maze_last_word_mask(width);
    for (size_t word = 0; word < words; word++)
        row.east[word] = maze_random_next(&random);
    row.east[words - 1] &= last_cells >> 1;

    for (size_t word = 0; word < words; word++) {
        uint64_t coins = maze_random_next(&random), bits = maze_random_next(&random);
        uint64_t ends = ~row.east[word] & (word == words - 1 ? last_cells : UINT64_MAX);
        row.south[word] = 0;
        if (!ends)
            continue;
        /* The first run to end here may have started in an earlier word. */
        size_t length = word * 64 + (size_t)__builtin_ctzll(ends) + 1 - run_start;
        size_t exit = run_start + take_below(&bits, length);
        row.south[word] = inner_exits(ends, coins, bits);
        maze_set_bit(row.south, exit);
        run_start = word * 64 + 64 - (size_t)__builtin_clzll(ends);
    }
}

SIMD_VARIANTS(wind, (struct maze_random random, uint32_t width, struct maze_row row),
              (random, width, row));

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct row_source *source = storage;
    if (y + 1 == source->height)
        open_corridor(row, source->width);
    else
        wind_variants[source->simd](draws_of_row(source, y, DRAWS_PER_WORD), source->width, *row);
    return MAZE_OK;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return use_row_source(job, request, read_row, maze) ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

const struct maze_generator sidewinder_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_STREAMS | MAZE_USES_THREADS,
    .name = "sidewinder",
    .summary = "runs of cells to the east, each with one way south",
    .memory = row_source_memory,
    .generate = generate,
};
