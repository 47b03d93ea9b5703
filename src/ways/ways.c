#include "ways/ways.h"

ALWAYS_INLINE uint64_t pack_word(const uint8_t *cells, const uint8_t *neighbours,
                                 enum maze_direction direction, unsigned count)
{
    uint64_t word = 0;
#pragma GCC unroll 8
    for (unsigned x = 0; x < count; x += 8) {
        uint64_t there = eight_cells(cells + x) >> direction;
        uint64_t back = eight_cells(neighbours + x) >> (direction ^ 2);
        word |= gather_low_bits(there | back) << x;
    }
    return word;
}

ALWAYS_INLINE void pack(const uint8_t *cells, const uint8_t *neighbours,
                        enum maze_direction direction, uint32_t count, uint64_t *plane)
{
    uint32_t x = 0;
    for (; x + 64 <= count; x += 64)
        *plane++ = pack_word(cells + x, neighbours + x, direction, 64);
    if (x < count)
        *plane =
            pack_word(cells + x, neighbours + x, direction, count - x) & maze_last_word_mask(count);
}

void ways_pack_east(const uint8_t *cells, uint32_t count, uint64_t *plane)
{
    pack(cells, cells + 1, MAZE_EAST, count, plane);
}

void ways_pack_south(const uint8_t *cells, size_t stride, uint32_t count, uint64_t *plane)
{
    pack(cells, cells + stride, MAZE_SOUTH, count, plane);
}
