/* The few compiler hints and one-liners that libmaze uses everywhere. */
#ifndef MAZE_CORE_COMPILER_H
#define MAZE_CORE_COMPILER_H

#include <stdint.h>
#include <sys/param.h> /* MIN, MAX, howmany, roundup */

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Hides from the optimiser how a variable got its value, so that it cannot regroup the terms. */
#define OPAQUE(variable) __asm__("" : "+r"(variable))

/* `flag & 1 ? if_set : if_clear`, for a flag that no processor could predict. Given that in C,
 * compilers for x86 are apt to branch. */
ALWAYS_INLINE uint64_t select_by_flag(uint8_t flag, uint64_t if_set, uint64_t if_clear)
{
#ifdef __x86_64__
    __asm__("test $1, %1; cmovnz %2, %0" : "+r"(if_clear) : "q"(flag), "rm"(if_set) : "cc");
    return if_clear;
#else
    return flag & 1 ? if_set : if_clear;
#endif
}

#endif
