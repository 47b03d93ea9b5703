#include "reading/two_tone.h"
#include "core/simd.h"

ALWAYS_INLINE void reverse_bytes(const uint8_t *from, size_t words, uint64_t flip, uint64_t *to)
{
    for (size_t i = 0; i < words; i += 4) {
        four_words bits = *(const four_words *)(from + 8 * i) ^ flip;
        bits = (bits & 0x0f0f0f0f0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0f);
        bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
        *(four_words *)(to + i) = (bits & EVEN_BITS) << 1 | (bits >> 1 & EVEN_BITS);
    }
}

SIMD_VARIANTS(reverse_bytes, (const uint8_t *from, size_t words, uint64_t flip, uint64_t *to),
              (from, words, flip, to));

void unpack_bits(const struct stencil *stencil, const uint8_t *packed, bool invert, uint64_t *walls)
{
    reverse_bytes_variants[maze_job_simd(stencil->job)](packed, maze_row_words(stencil->width),
                                                        invert ? UINT64_MAX : 0, walls);
}
