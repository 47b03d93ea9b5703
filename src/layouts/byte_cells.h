/* A byte for each cell, in whatever order. A cell holds only its own way back, so a step is one
 * store, and a passage is open if either of its cells leads back through it.
 * These operations take any grid that begins with the pointer to its cells. */
#ifndef MAZE_LAYOUTS_BYTE_CELLS_H
#define MAZE_LAYOUTS_BYTE_CELLS_H

#include "layouts/layout.h"

#include <endian.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Visited is both bit 0 and the sign, for the two ways to ask. The way back is bit 1 + direction.
 */
enum { VISITED = 0x81 };

ALWAYS_INLINE uint8_t *cells_of(const void *grid)
{
    return *(uint8_t *const *)grid;
}

ALWAYS_INLINE int64_t byte_visited(const void *grid, cell_id cell)
{
    int64_t visited = (int64_t)(int8_t)cells_of(grid)[cell];
    OPAQUE(visited); /* or gcc extends the sign in a step of its own */
    return visited;
}

ALWAYS_INLINE uint8_t entered_byte(enum maze_direction back)
{
    static const uint8_t entered[] = {VISITED | 2, VISITED | 4, VISITED | 8, VISITED | 16};
    return entered[back];
}

ALWAYS_INLINE enum maze_direction way_back_in(uint8_t entered)
{
    return (enum maze_direction)__builtin_ctz(entered >> 1);
}

ALWAYS_INLINE void byte_enter(void *grid, cell_id cell, enum maze_direction back)
{
    cells_of(grid)[cell] = entered_byte(back);
}

ALWAYS_INLINE enum maze_direction byte_way_back(void *grid, cell_id cell)
{
    return way_back_in(cells_of(grid)[cell]);
}

/* Which of 16 cells in a row lead back in `direction`. */
ALWAYS_INLINE uint64_t lead_back(const uint8_t *cells, enum maze_direction direction)
{
#ifdef __SSE2__
    __m128i sixteen = _mm_loadu_si128((const __m128i *)cells);
    return (uint64_t)_mm_movemask_epi8(_mm_slli_epi64(sixteen, 6 - (int)direction));
#else
    uint64_t eights[2];
    memcpy(eights, cells, sizeof eights);
    for (size_t i = 0; i < 2;
         i++) /* the multiplication gathers bit 0 of each byte in the top one */
        eights[i] = (le64toh(eights[i]) >> (1 + direction) & UINT64_C(0x0101010101010101)) *
                        UINT64_C(0x0102040810204080) >>
                    56;
    return eights[0] | eights[1] << 8;
#endif
}

/* Reads one word of a row from 65 `cells` and the 64 `below` them, even past the row's end. */
ALWAYS_INLINE void read_word(const uint8_t *cells, const uint8_t *below, size_t word,
                             uint32_t width, const struct maze_row *row)
{
    uint64_t east = 0, south = 0;
#pragma GCC unroll 4
    for (unsigned x = 0; x < 64; x += 16) {
        east |= (lead_back(cells + x, MAZE_EAST) | lead_back(cells + x + 1, MAZE_WEST)) << x;
        south |= (lead_back(cells + x, MAZE_SOUTH) | lead_back(below + x, MAZE_NORTH)) << x;
    }
    uint64_t mask = word + 1 < maze_row_words(width) ? UINT64_MAX : maze_last_word_mask(width);
    row->east[word] = east & mask;
    row->south[word] = south & mask;
}

#endif
