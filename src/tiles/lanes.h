/* 256 lanes of one bit each. The compiler maps the type to whichever registers it has, so every
 * instruction set runs the same source. Functions take pointers, since how a vector is passed by
 * value depends on the instruction set. */
#ifndef MAZE_TILES_LANES_H
#define MAZE_TILES_LANES_H

#include "core/compiler.h"

#include <maze/random.h>

enum { LANES = 256, LANE_WORDS = LANES / 64 };

typedef uint64_t lanes __attribute__((vector_size(LANES / 8), aligned(LANES / 8)));

ALWAYS_INLINE bool any_lane(const lanes *set)
{
    return ((*set)[0] | (*set)[1] | (*set)[2] | (*set)[3]) != 0;
}

/* Doty-Humphrey's SFC64 in each word. Unlike SplitMix64, it needs no 64-bit multiplication, which
 * AVX2 lacks. */
struct coins {
    lanes a, b, c, count;
};

ALWAYS_INLINE void seed_coins(struct coins *coins, struct maze_random random)
{
    *coins = (struct coins){0};
    for (int i = 0; i < LANE_WORDS; i++) {
        coins->a[i] = maze_random_next(&random);
        coins->b[i] = maze_random_next(&random);
        coins->c[i] = maze_random_next(&random);
    }
}

/* A fair coin for each lane. */
ALWAYS_INLINE void toss(struct coins *coins, lanes *heads)
{
    *heads = coins->a + coins->b + coins->count;
    coins->count += 1;
    coins->a = coins->b ^ coins->b >> 11;
    coins->b = coins->c + (coins->c << 3);
    coins->c = (coins->c << 24 | coins->c >> 40) + *heads;
}

/* Cuts `side` vectors into fields of `side` bits, and swaps bit b of each field of vector v with
 * bit v of the same field of vector b. `side` is a power of two below 64. */
ALWAYS_INLINE void transpose_fields(lanes *vectors, unsigned side)
{
#pragma GCC unroll 5
    for (unsigned gap = 1; gap < side; gap *= 2) {
        uint64_t low = UINT64_MAX / ((UINT64_C(1) << gap) + 1);
        for (unsigned v = 0; v < side; v = (v + gap + 1) & ~gap) {
            lanes differ = (vectors[v] >> gap ^ vectors[v + gap]) & low;
            vectors[v] ^= differ << gap;
            vectors[v + gap] ^= differ;
        }
    }
}

#endif
