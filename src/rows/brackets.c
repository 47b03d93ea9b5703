/* Sets cannot cross, so they nest like brackets, and two bits describe a cell: whether it has a
 * mate behind it, and one ahead. A set opens at its first cell and closes at its last, and the
 * depth at a cell is the number of sets that are open after it.
 *
 * All that Eller's algorithm asks can be answered by going along the row with one flag for each
 * depth. An addition carries such a flag through 64 cells, and few depths ever occur. Each pass
 * learns what lies on one side of a cell, so it runs both ways at once, in two vector lanes. */
#include "rows/brackets.h"
#include "core/compiler.h"
#include "core/simd.h"

#include <string.h>

/* A word of the row from the west, and one of its mirror image. */
typedef uint64_t both_ways __attribute__((vector_size(16)));
enum { EASTWARD, WESTWARD };

/* Of the depth, in binary. It grows with the logarithm of the grid's side. */
enum { USUAL_DIGITS = 2, MOST_DIGITS = 32 };

struct word {
    both_ways mate_behind, mate_ahead;
    both_ways joins, descends; /* the coins: on to the next cell, and south */
};

struct brackets {
    size_t word_count;
    both_ways *flags; /* 0 or 1 for each depth; they follow the words */
    struct word words[];
};

size_t brackets_bytes(uint32_t width, uint32_t height)
{
    /* A set takes two cells, and one row more than the sets within it, to add to the depth.
     * Rounding up to a power of two can double that. */
    size_t depths = MAX(2 * (size_t)MIN(width / 2, height), 1 << USUAL_DIGITS);
    return sizeof(struct brackets) + maze_row_words(width) * sizeof(struct word) +
           depths * sizeof(both_ways);
}

void reset_brackets(struct brackets *brackets, uint32_t width)
{
    brackets->word_count = maze_row_words(width);
    brackets->flags = (both_ways *)(brackets->words + brackets->word_count);
    memset(brackets->words, 0, brackets->word_count * sizeof *brackets->words);
}

/* Reverses all 128 bits, which turns what one way sees into what the other does. */
ALWAYS_INLINE both_ways mirror(both_ways bits)
{
    bits = (both_ways){__builtin_bswap64(bits[1]), __builtin_bswap64(bits[0])};
    bits = (bits >> 4 & 0x0f0f0f0f0f0f0f0f) | (bits & 0x0f0f0f0f0f0f0f0f) << 4;
    bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
    return (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
}

/* Each bit becomes the exclusive or of itself and all below it. */
ALWAYS_INLINE both_ways running_parities(both_ways bits)
{
#pragma GCC unroll 6
    for (unsigned shift = 1; shift < 64; shift *= 2)
        bits ^= bits << shift;
    return bits;
}

/* What a word's cells do to the depth, and then to the flag of their depth. */
struct events {
    both_ways opens, closes, raises, lowers;
};

/* The flag is the carry: a raise starts it, and all but a lowering hand it on. */
ALWAYS_INLINE both_ways pass_flag(both_ways *flag, struct events events, both_ways cells)
{
    both_ways starts = events.raises & cells, stops = events.lowers & cells;
    both_ways carries = (starts + ~stops + *flag) ^ starts ^ ~stops;
    *flag = (starts | (carries & ~stops)) >> 63;
    return carries & cells;
}

struct passed {
    both_ways found; /* the cells that found their flag raised; none is at depth 0 */
    both_ways depth; /* after the word */
};

/* Counts the depth at all 64 cells in binary, and fails if it takes more than `digits`. */
ALWAYS_INLINE bool pass_shallow(both_ways *flags, struct events events, unsigned digits,
                                struct passed *passed)
{
    both_ways planes[MOST_DIGITS], flips = events.opens | events.closes;
    struct passed after = {0};
#pragma GCC unroll USUAL_DIGITS + 1
    for (unsigned i = 0; i < digits; i++) {
        planes[i] = running_parities(flips) ^ -(passed->depth >> i & 1);
        flips &= planes[i] ^ events.opens;
        after.depth |= planes[i] >> 63 << i;
    }
    both_ways overflow = flips | passed->depth >> digits;
    if (UNLIKELY(overflow[EASTWARD] | overflow[WESTWARD]))
        return false;

    size_t depths = (size_t)1 << digits;
#pragma GCC unroll 2 << USUAL_DIGITS
    for (size_t depth = 1; depth < depths; depth++) {
        both_ways cells = ~(both_ways){0};
#pragma GCC unroll USUAL_DIGITS + 1
        for (unsigned i = 0; i < digits; i++)
            cells &= depth >> i & 1 ? planes[i] : ~planes[i];
        after.found |= pass_flag(&flags[depth], events, cells);
    }
    *passed = after;
    return true;
}

static NOINLINE struct passed pass_deep(both_ways *flags, struct events events,
                                        struct passed passed)
{
    for (unsigned digits = USUAL_DIGITS + 2; !pass_shallow(flags, events, digits, &passed);)
        digits++;
    return passed;
}

ALWAYS_INLINE both_ways pass_flags(both_ways *flags, struct events events, struct passed *passed)
{
    if (!pass_shallow(flags, events, USUAL_DIGITS, passed) &&
        !pass_shallow(flags, events, USUAL_DIGITS + 1, passed))
        *passed = pass_deep(flags, events, *passed);
    return passed->found;
}

ALWAYS_INLINE struct events events_of(const struct word *word, both_ways raises, both_ways lowers)
{
    return (struct events){word->mate_ahead & ~word->mate_behind,
                           word->mate_behind & ~word->mate_ahead, raises, lowers};
}

ALWAYS_INLINE void take_coins(struct word *words, size_t count, struct maze_row row)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t west = row.east[i] << 1 | (i ? row.east[i - 1] >> 63 : 0);
        both_ways mirrored = mirror((both_ways){row.south[i], west});
        words[i].joins[EASTWARD] = row.east[i];
        words[i].descends[EASTWARD] = row.south[i];
        words[count - 1 - i].joins[WESTWARD] = mirrored[0];
        words[count - 1 - i].descends[WESTWARD] = mirrored[1];
    }
}

/* The flag says that joins lead back to a cell of the innermost open set. If the next cell has a
 * mate behind it, that is its set too, and to join it would close a loop. */
ALWAYS_INLINE void join_sets(struct word *words, size_t count, both_ways *flags, uint64_t *east)
{
    struct passed passed = {0};
    for (size_t i = 0; i < count; i++) {
        struct word *word = &words[i];
        struct events events = events_of(word, word->mate_ahead & word->joins, ~word->joins);
        both_ways in_open_set = word->mate_ahead | pass_flags(flags, events, &passed);
        uint64_t next_has_mate = word->mate_behind[EASTWARD] >> 1 |
                                 (i + 1 < count ? word[1].mate_behind[EASTWARD] << 63 : 0);
        east[i] &= ~(in_open_set[EASTWARD] & next_has_mate);
        word->mate_ahead = in_open_set | word->joins;
    }
    for (size_t i = 0; i < count; i++)
        words[i].mate_behind = mirror(words[count - 1 - i].mate_ahead);
}

/* The flag says that a cell of the innermost open set has gone south. */
ALWAYS_INLINE void descend(struct word *words, size_t count, both_ways *flags, uint64_t *south)
{
    struct passed passed = {0};
    both_ways carry = {0};
    for (size_t i = 0; i < count; i++) {
        struct word *word = &words[i];
        struct events events = events_of(word, word->mate_ahead & word->descends,
                                         word->mate_ahead & ~word->mate_behind & ~word->descends);
        both_ways raised = events.raises | (pass_flags(flags, events, &passed) & ~events.lowers);
        both_ways mate_went = word->mate_behind & (raised << 1 | carry);
        carry = raised >> 63;
        south[i] |= ~(mate_went | word->mate_ahead)[EASTWARD];
        word->mate_behind = mate_went & word->descends;
    }
    for (size_t i = 0; i < count; i++)
        words[i].mate_ahead = mirror(words[count - 1 - i].mate_behind);
}

ALWAYS_INLINE void settle(struct brackets *brackets, struct maze_row row)
{
    take_coins(brackets->words, brackets->word_count, row);
    join_sets(brackets->words, brackets->word_count, brackets->flags, row.east);
    descend(brackets->words, brackets->word_count, brackets->flags, row.south);
}

SIMD_VARIANTS(settle, (struct brackets * brackets, struct maze_row row), (brackets, row));

void settle_with_brackets(struct brackets *brackets, struct maze_row row, enum maze_simd simd)
{
    settle_variants[simd](brackets, row);
}
