/* From a bit a cell to a byte a cell, eight cells at a time. */
#ifndef MAZE_CORE_SPREAD_H
#define MAZE_CORE_SPREAD_H

#include <stdint.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "planes are also read as bytes");

#define EVERY_BYTE UINT64_C(0x0101010101010101)

/* Byte i of the result is bit i of `bits`. The top bit goes apart, or the product would carry. */
static inline uint64_t spread_to_bytes(uint8_t bits)
{
    return ((bits & 0x7fU) * UINT64_C(0x0002040810204081) & EVERY_BYTE) | (uint64_t)(bits >> 7)
                                                                              << 56;
}

#endif
