/* Whole numbers as text, which is most of the work of writing SVG and JSON. */
#ifndef MAZE_FORMATS_DECIMAL_H
#define MAZE_FORMATS_DECIMAL_H

#include "core/compiler.h"
#include "core/spread.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define DECIMAL_ROOM sizeof "18446744073709551615"

/* The eight digits of a number below 10^8, the first in the lowest byte. Each step halves every
 * field at once, dividing by multiplication. */
static inline uint64_t eight_digits(uint64_t number)
{
    uint64_t fours = number / 10000 | number % 10000 << 32;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000f000f000f000f);
    return tens | (twos - 10 * tens) << 8;
}

/* Returns the end of the digits, and may scribble on the rest of DECIMAL_ROOM. */
static inline char *put_decimal(char *out, uint64_t number)
{
    if (UNLIKELY(number >= 100000000))
        return out + snprintf(out, DECIMAL_ROOM, "%" PRIu64, number);
    uint64_t digits = eight_digits(number);
    unsigned zeros = (unsigned)__builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    uint64_t text = (digits + '0' * EVERY_BYTE) >> 8 * zeros;
    memcpy(out, &text, sizeof text);
    return out + sizeof text - zeros;
}

#endif
