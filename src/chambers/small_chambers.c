#include "chambers/small_chambers.h"
#include "core/compiler.h"
#include "core/simd.h"

#include <string.h>

enum { BATCH = 16 };

/* A group's lines are numbered through: SMALL columns and then SMALL rows for each chamber. An
 * extent packs a first line and a count of lines in 16 bits, and a part is two extents. */
enum { LINES = GROUP_CHAMBERS * 2 * SMALL };

ALWAYS_INLINE uint32_t extent(uint32_t first_line, uint32_t lines)
{
    return first_line + lines * LINES;
}

ALWAYS_INLINE uint32_t lines_in(uint32_t extent)
{
    return (extent & 0xffff) / LINES;
}

/* What becomes of a batch of parts. */
struct cuts {
    uint32_t line[BATCH];                          /* the wall runs after this line, */
    uint32_t start[BATCH], end[BATCH], gap[BATCH]; /* along these cells */
    uint32_t halves[2][BATCH];
    uint32_t is_wide[2][BATCH]; /* 1 if the half is still to be divided */
};

/* 32 random bits for each part of a batch. */
ALWAYS_INLINE void draw_batch(struct maze_random *random, uint32_t draws[BATCH])
{
    uint64_t words[BATCH / 2];
    for (size_t i = 0; i < BATCH / 2; i++)
        words[i] = maze_random_next(random);
    for (size_t i = 0; i < BATCH / 2; i++) {
        draws[i] = (uint32_t)words[i];
        draws[BATCH / 2 + i] = (uint32_t)(words[i] >> 32);
    }
}

/* A loop of a fixed length and with no branch, which compilers turn into vector code. The top bits
 * of a draw place the wall, and what the scaling leaves of them places the gap. Each pair of places
 * is as likely as any other to within one part in 16,000, and far closer in all but a few parts. */
ALWAYS_INLINE void cut_parts(const uint32_t *restrict parts, const uint32_t *restrict draws,
                             struct cuts *restrict cuts)
{
    for (size_t i = 0; i < BATCH; i++) {
        uint32_t part = parts[i];
        /* Put the longer extent first. The lowest bit drawn settles a tie. */
        uint32_t turn = -(uint32_t)(lines_in(part) + (draws[i] & 1) <= lines_in(part >> 16));
        part ^= (part ^ (part << 16 | part >> 16)) & turn;
        uint32_t length = lines_in(part), breadth = lines_in(part >> 16);
        uint32_t start = (part >> 16) % SMALL;
        uint32_t scaled = (draws[i] >> 6) * (length - 1), cut = 1 + (scaled >> 26);
        cuts->line[i] = part % LINES + cut - 1;
        cuts->start[i] = start;
        cuts->end[i] = start + breadth - 1;
        cuts->gap[i] = start + (scaled % (1 << 26) * breadth >> 26);
        cuts->halves[0][i] = part - extent(0, length - cut);
        cuts->halves[1][i] = part + extent(cut, 0) - extent(0, cut);
        cuts->is_wide[0][i] = cut > 1;
        cuts->is_wide[1][i] = length - cut > 1;
    }
}

/* Sets in `walls[line]` the cells that have a wall between that line and the next. Parts wait in a
 * queue, so that there are many to cut at once. */
ALWAYS_INLINE void build_walls(const struct group *group, uint64_t *walls)
{
    uint32_t queue[GROUP_CELLS + BATCH], draws[BATCH];
    for (uint32_t i = 0; i < group->count; i++)
        queue[i] = extent(2 * i * SMALL, group->chambers[i].length[X]) |
                   extent((2 * i + 1) * SMALL, group->chambers[i].length[Y]) << 16;
    struct maze_random random = group->random;
    draw_batch(&random, draws);
    for (size_t head = 0, tail = group->count; head < tail;) {
        size_t count = MIN(tail - head, BATCH);
        if (count < BATCH)
            memset(queue + tail, 0, BATCH * sizeof *queue);
        struct cuts cuts;
        const uint32_t *drawn = draws;
        OPAQUE(drawn); /* clang would carry the first draw in a register, and make no vector code */
        cut_parts(queue + head, drawn, &cuts);
        draw_batch(&random, draws); /* ready by the time they are needed */
        head += count;
        for (size_t i = 0; i < count; i++) {
            queue[tail] = cuts.halves[0][i];
            tail += cuts.is_wide[0][i];
            queue[tail] = cuts.halves[1][i];
            tail += cuts.is_wide[1][i];
            walls[cuts.line[i]] += (UINT64_C(2) << cuts.end[i]) - (UINT64_C(1) << cuts.start[i]) -
                                   (UINT64_C(1) << cuts.gap[i]);
        }
    }
}

/* Mirrors a square of bits in its diagonal, by swapping ever smaller quarters. */
ALWAYS_INLINE void transpose(uint64_t words[SMALL])
{
    uint64_t mask = UINT32_MAX;
#pragma GCC unroll 6
    for (size_t half = SMALL / 2; half > 0; half /= 2, mask ^= mask << half) {
        for (size_t block = 0; block < SMALL; block += 2 * half) {
            for (size_t i = block; i < block + half; i++) {
                uint64_t swapped = (words[i] >> half ^ words[i + half]) & mask;
                words[i] ^= swapped << half;
                words[i + half] ^= swapped;
            }
        }
    }
}

/* Opens, in `rows` rows of a plane from the chamber's corner, the `cells` that have no wall. */
ALWAYS_INLINE void open_rows(const struct tile *tile, uint64_t *plane, struct chamber chamber,
                             uint32_t rows, uint64_t cells, const uint64_t *walls)
{
    uint32_t x = chamber.start[X], top = chamber.start[Y], shift = x % 64;
    bool left = x >= tile->start[X];
    bool right = shift + chamber.length[X] > 64 && x - shift + 64 < tile->end[X];
    size_t stride = tile->bitmap->stride, bottom = MIN(top + rows, tile->end[Y]);
    for (size_t y = MAX(top, tile->start[Y]); y < bottom; y++) {
        uint64_t open = cells & ~walls[y - top], *words = plane + y * stride + x / 64;
        if (left)
            words[0] |= open << shift;
        if (right)
            words[1] |= open >> (64 - shift);
    }
}

ALWAYS_INLINE void divide_small(const struct tile *tile, const struct group *group)
{
    uint64_t walls[GROUP_CHAMBERS * 2 * SMALL];
    memset(walls, 0, group->count * sizeof *walls * 2 * SMALL);
    build_walls(group, walls);
    for (size_t i = 0; i < group->count; i++) {
        struct chamber chamber = group->chambers[i];
        uint64_t *east = walls + 2 * i * SMALL, *south = east + SMALL;
        uint64_t cells = maze_last_word_mask(chamber.length[X]);
        transpose(east);
        open_rows(tile, tile->bitmap->top.east, chamber, chamber.length[Y], cells >> 1, east);
        open_rows(tile, tile->bitmap->top.south, chamber, chamber.length[Y] - 1, cells, south);
    }
}

SIMD_VARIANTS(divide_small, (const struct tile *tile, const struct group *group), (tile, group));

void divide_group(const struct tile *tile, const struct group *group)
{
    divide_small_variants[tile->simd](tile, group);
}
