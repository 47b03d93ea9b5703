/* Sidewinder: along each row a coin decides whether a run of cells goes on east, and each run opens
 * south at one random cell. The last row is a single run. One random word tosses 64 coins, and
 * nine runs in ten, all of four cells or fewer, get their exits a word at a time. */
#include "core/compiler.h"
#include "core/simd.h"
#include "rows/row_source.h"

#define TOP_BIT (UINT64_C(1) << 63)

enum { DRAWS_PER_WORD = 3, USUAL_LEFT_OVER = 3 };

/* Takes a number below `bound` from the top of `bits`, and leaves the rest for the next. The runs
 * in one word use 34 of the 64 bits at most, so the bias stays negligible. */
ALWAYS_INLINE uint64_t take_below(uint64_t *bits, uint64_t bound)
{
    uint64_t taken = maze_scale(*bits, bound);
    *bits *= bound;
    return taken;
}

/* The exit of the run at the lowest of `starts`, or none if there is no start. */
ALWAYS_INLINE uint64_t take_exit(uint64_t *starts, uint64_t ends, uint64_t *bits)
{
    uint64_t start = *starts & -*starts;
    unsigned length =
        1 + (unsigned)__builtin_ctzll(ends >> __builtin_ctzll(start | TOP_BIT) | TOP_BIT);
    *starts ^= start;
    return start << take_below(bits, length);
}

/* The exits of the runs that lie between the set bits of `ends`. The coins of a short run's first
 * two cells are the binary digits of its exit's place. If that is past its end, it draws again. */
ALWAYS_INLINE uint64_t inner_exits(uint64_t ends, uint64_t coins, uint64_t bits)
{
    uint64_t starts = ends << 1 & UINT64_MAX >> __builtin_clzll(ends);
    uint64_t over_1 = starts & ~ends, over_2 = over_1 & ~ends >> 1;
    uint64_t over_3 = over_2 & ~ends >> 2, over_4 = over_3 & ~ends >> 3;
    uint64_t one = over_1 & coins, two = over_2 & coins >> 1;
    uint64_t left_over = over_4 | (one & two & ~over_3);
    uint64_t near = starts & ~(left_over | two), far = two & ~left_over;
    uint64_t exits = (near + (near & one)) | (far + (far & one)) << 2;

    /* A loop of fixed length is quicker, even if idle, than one whose end cannot be predicted. */
#pragma GCC unroll USUAL_LEFT_OVER
    for (size_t i = 0; i < USUAL_LEFT_OVER; i++)
        exits |= take_exit(&left_over, ends, &bits);
    while (left_over)
        exits |= take_exit(&left_over, ends, &bits);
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
