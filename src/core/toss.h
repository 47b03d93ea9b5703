/* Small random choices, made without delay. */
#ifndef MAZE_CORE_TOSS_H
#define MAZE_CORE_TOSS_H

#include "core/compiler.h"

#include <maze/random.h>

/* Eight tosses of up to 24 sides take 37 of a draw's 64 bits: a bias under 1 in 100 million. */
enum { TOSSES_IN_A_DRAW = 8 };

/* Takes a number below `sides` from the top of `bits`, and leaves the rest for the next toss. */
ALWAYS_INLINE uint64_t toss_from(uint64_t *bits, uint64_t sides)
{
    __extension__ unsigned __int128 product = (unsigned __int128)*bits * sides;
    *bits = (uint64_t)product;
    return (uint64_t)(product >> 64);
}

/* Draws `count` numbers below `sides`, rounded up to a multiple of TOSSES_IN_A_DRAW. */
ALWAYS_INLINE void toss_ahead(struct maze_random *random, uint64_t sides, uint8_t *tosses,
                              size_t count)
{
    for (size_t first = 0; first < count; first += TOSSES_IN_A_DRAW) {
        uint64_t bits = maze_random_next(random);
#pragma GCC unroll 8
        for (size_t i = 0; i < TOSSES_IN_A_DRAW; i++)
            tosses[first + i] = (uint8_t)toss_from(&bits, sides);
    }
}

/* A choice that is a toss-up. Compilers for x86 like to make a branch of it, which would be
 * mispredicted half of the time. */
ALWAYS_INLINE ptrdiff_t either(size_t condition, ptrdiff_t if_true, ptrdiff_t if_false)
{
#ifdef __x86_64__
    __asm__("test %1, %1; cmovnz %2, %0" : "+r"(if_false) : "r"(condition), "r"(if_true) : "cc");
    return if_false;
#else
    return condition ? if_true : if_false;
#endif
}

#endif
