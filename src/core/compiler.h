/* The few compiler hints and one-liners that libmaze uses everywhere. */
#ifndef MAZE_CORE_COMPILER_H
#define MAZE_CORE_COMPILER_H

#include <sys/param.h> /* MIN, MAX, howmany, roundup */

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Hides from the optimiser how a variable got its value, so that it cannot regroup the terms. */
#define OPAQUE(variable) __asm__("" : "+r"(variable))

#endif
