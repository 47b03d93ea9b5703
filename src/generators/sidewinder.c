/* Sidewinder: along each row a coin decides whether a run of cells goes on east, and each run opens
 * south at one random cell. The last row is a single run.
 *
 * One random word tosses 64 coins, and nearly all the runs within a word get their exits at once:
 * coins on a run's first three cells spell the exit's place in binary, and are tossed again if that
 * is past its end. Every place stays equally likely. */
#include "core/compiler.h"
#include "core/simd.h"
#include "rows/row_source.h"

enum { SHORT_RUN = 8, TOSSES = 3, DRAWS_PER_WORD = TOSSES + 2, BATCH = 4 };

/* A row of up to this many cells is quicker a cell at a time. */
enum { NARROW = 8 };

/* `over[n]` marks the first cell of each run of more than n cells. */
ALWAYS_INLINE uint64_t past_the_end(const uint64_t over[SHORT_RUN], uint64_t coins)
{
    uint64_t one = coins, two = coins >> 1, four = coins >> 2;
    return (over[2] & ~over[3] & one & two) |
           (over[4] & four & ((~over[5] & one) | (~over[6] & two) | (~over[7] & one & two)));
}

ALWAYS_INLINE uint64_t shift_some(uint64_t bits, uint64_t which, unsigned places)
{
    return (bits & ~which) | (bits & which) << places;
}

/* The exits of the runs that start after a set bit of `ends`. Leaves in `left_over` the starts of
 * those that are long, or unlucky, or do not end in this word. */
ALWAYS_INLINE uint64_t short_exits(uint64_t ends, struct maze_random *random, uint64_t *left_over)
{
    uint64_t over[SHORT_RUN + 1] = {ends << 1};
#pragma GCC unroll SHORT_RUN
    for (unsigned n = 0; n < SHORT_RUN; n++)
        over[n + 1] = over[n] & ~(ends >> n);

    uint64_t coins = maze_random_next(random);
#pragma GCC unroll TOSSES
    for (unsigned toss = 1; toss < TOSSES; toss++)
        coins ^= maze_random_next(random) & past_the_end(over, coins) * 7;
    *left_over = over[SHORT_RUN] | past_the_end(over, coins);

    uint64_t one = over[1] & coins, two = over[2] & coins >> 1, four = over[4] & coins >> 2;
    uint64_t exits = over[0] & ~*left_over;
    one = shift_some(one & exits, four, 4);
    two = shift_some(two & exits, four, 4);
    exits = shift_some(exits, four, 4);
    return shift_some(shift_some(exits, two, 2), shift_some(one, two, 2), 1);
}

/* Takes a number below `bound` from the top of `bits`, and leaves the rest for the next. The runs
 * in one word use 34 of the 64 bits at most, so the bias stays negligible. */
ALWAYS_INLINE uint64_t take_below(uint64_t *bits, uint64_t bound)
{
    uint64_t taken = maze_scale(*bits, bound);
    *bits *= bound;
    return taken;
}

struct winder {
    struct maze_random random;
    struct maze_row row;
    uint32_t width;
    size_t run_start;
};

/* Carves `count` words from `first` on. The first loop turns into vector code. */
ALWAYS_INLINE void wind_words(struct winder *winder, size_t first, size_t count, bool last)
{
    uint64_t cells = last ? maze_last_word_mask(winder->width) : UINT64_MAX;
    uint64_t ends[BATCH], exits[BATCH], left_over[BATCH], bits[BATCH];
    for (size_t i = 0; i < count; i++) {
        ends[i] = ~(maze_random_next(&winder->random) & cells >> last) & cells;
        exits[i] = short_exits(ends[i], &winder->random, &left_over[i]);
        bits[i] = maze_random_next(&winder->random);
    }
    for (size_t i = 0, word = first; i < count; i++, word++) {
        winder->row.east[word] = ~ends[i] & cells;
        winder->row.south[word] = exits[i];
        if (UNLIKELY(!ends[i]))
            continue;
        /* The first run to end here may have started in an earlier word. */
        size_t length = word * 64 + (size_t)__builtin_ctzll(ends[i]) + 1 - winder->run_start;
        maze_set_bit(winder->row.south, winder->run_start + take_below(&bits[i], length));
        unsigned unfinished = (unsigned)__builtin_clzll(ends[i]);
        winder->run_start = word * 64 + 64 - unfinished;

        for (uint64_t starts = left_over[i] & UINT64_MAX >> unfinished; starts;
             starts &= starts - 1) {
            unsigned start = (unsigned)__builtin_ctzll(starts);
            length = (size_t)__builtin_ctzll(ends[i] >> start) + 1;
            winder->row.south[word] |= UINT64_C(1) << (start + take_below(&bits[i], length));
        }
    }
}

ALWAYS_INLINE void wind(struct maze_random random, uint32_t width, struct maze_row row)
{
    struct winder winder = {random, row, width, 0};
    size_t word = 0, last = maze_row_words(width) - 1;
    for (; word + BATCH <= last; word += BATCH)
        wind_words(&winder, word, BATCH, false);
    for (; word < last; word++)
        wind_words(&winder, word, 1, false);
    wind_words(&winder, last, 1, true);
}

SIMD_VARIANTS(wind, (struct maze_random random, uint32_t width, struct maze_row row),
              (random, width, row));

/* Without a branch: a cell that ends no run draws a number below 1, which uses up no bits. */
static void wind_narrow(struct maze_random random, uint32_t width, const struct maze_row *row)
{
    uint64_t east = maze_random_next(&random) & maze_last_word_mask(width) >> 1;
    uint64_t bits = maze_random_next(&random), south = 0;
    for (uint64_t x = 0, start = 0; x < width; x++) {
        uint64_t ends = ~east >> x & 1, more = (x - start) & -ends;
        south |= ends << (start + take_below(&bits, 1 + more));
        start += more + ends;
    }
    *row->east = east;
    *row->south = south;
}

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct row_source *source = storage;
    if (y + 1 == source->height)
        open_corridor(row, source->width);
    else if (source->width <= NARROW)
        wind_narrow(draws_of_row(source, y, DRAWS_PER_WORD), source->width, row);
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
