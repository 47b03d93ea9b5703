/* A round makes two changes, each everywhere at once, and neither makes or breaks a way round.
 *
 * A cell with no passage north or west is cut off. If it was a bend, the bend moves across:
 *
 *     o--o      .  o
 *     |     ->     |
 *     o  .      o--o
 *
 * The cell that it moves to is either joined to the bend already, or has no passage north or west
 * and is being cut off too. If both new passages were there, a loop has shrunk away. This is the
 * shrinking of Levialdi (1972), on passages in place of pixels. It eats into the maze from the
 * north-west; the second change closes the dead ends that point south or east.
 *
 * A round carries news one cell sideways. So a word holds 32 cells and 16 more on either side,
 * which go stale one by one, and no bit has to cross between words. The loops over these windows
 * are plain C, which the compiler turns into vectors. */

/* Before version 12, GCC makes no vectors at -O2 unless it is asked. */
#if !defined(__clang__) && __GNUC__ < 12
#pragma GCC optimize("tree-vectorize")
#endif

#include "analysis/thinning.h"
#include "core/simd.h"

#include <stdalign.h>

enum { WINDOWS = 2 * THINNING_GROUP, MARGIN = 16 };

#define MIDDLE (UINT64_C(0xffffffff) << MARGIN)

_Static_assert(THINNING_ROUNDS < MARGIN, "the first round spoils two cells of the west margin");
_Static_assert(2 * THINNING_ROUNDS < SLAB_ROWS, "a round looks back two rows, the first three");

/* What one round remembers of the row above, in each window of one group of words. */
struct held_rows {
    alignas(64) uint64_t north[WINDOWS]; /* its south passages as they came in */
    uint64_t bends[WINDOWS];
    uint64_t east[WINDOWS], south[WINDOWS]; /* as they go out, but for dead ends in this row */
};

struct windows {
    alignas(64) uint64_t east[SLAB_ROWS][WINDOWS];
    uint64_t south[SLAB_ROWS][WINDOWS];
    uint64_t vanished[SLAB_ROWS][WINDOWS], any_vanished[WINDOWS];
};

bool thinning_begin(struct maze_job *job, uint32_t width, struct thinning *thinning)
{
    size_t groups = howmany(maze_row_words(width), THINNING_GROUP);
    thinning->rows = (struct maze_bitmap){.width = width, .height = SLAB_ROWS};
    thinning->held = maze_alloc(job, groups * THINNING_ROUNDS, sizeof *thinning->held);
    return thinning->held && slab_alloc_rows(job, false, THINNING_GROUP, &thinning->rows);
}

ALWAYS_INLINE void thin_window(struct windows *restrict rows, struct held_rows *restrict held,
                               size_t i)
{
    uint64_t north = held->north[i], bends_above = held->bends[i];
    uint64_t east_above = held->east[i], south_above = held->south[i], any_vanished = 0;
#pragma GCC unroll 32
    for (size_t y = 0; y < SLAB_ROWS; y++) {
        uint64_t east = rows->east[y][i], south = rows->south[y][i];
        uint64_t stays = north | east << 1, bends = east & south & ~stays;
        any_vanished |= rows->vanished[y][i] = bends_above & east & north >> 1;
        north = south;
        east = (east & stays) | bends_above;
        south = (south & stays) | bends << 1;
        bends_above = bends;

        rows->east[y][i] = east_above;
        rows->south[y][i] = south_above & (east | south | east << 1);
        east_above = east & (east | south | south_above) >> 1;
        south_above = south;
    }
    held->north[i] = north, held->bends[i] = bends_above;
    held->east[i] = east_above, held->south[i] = south_above;
    rows->any_vanished[i] = any_vanished;
}

ALWAYS_INLINE uint64_t count_vanished(const struct windows *rows)
{
    uint64_t any = 0, loops = 0;
    for (size_t i = 0; i < WINDOWS; i++)
        any |= rows->any_vanished[i];
    for (size_t y = 0; y < SLAB_ROWS && any & MIDDLE; y++)
        for (size_t i = 0; i < WINDOWS; i++)
            loops += count_ones(rows->vanished[y][i] & MIDDLE);
    return loops;
}

ALWAYS_INLINE void to_windows(uint64_t *restrict windows, const uint64_t *restrict words)
{
    const uint64_t *before = words - 1, *after = words + 1;
    for (size_t i = 0; i < THINNING_GROUP; i++) {
        windows[i] = words[i] << MARGIN | before[i] >> (64 - MARGIN);
        windows[THINNING_GROUP + i] = words[i] >> MARGIN | after[i] << (64 - MARGIN);
    }
}

ALWAYS_INLINE void from_windows(uint64_t *restrict words, const uint64_t *restrict windows)
{
    for (size_t i = 0; i < THINNING_GROUP; i++)
        words[i] = (windows[i] & MIDDLE) >> MARGIN | (windows[THINNING_GROUP + i] & MIDDLE)
                                                         << MARGIN;
}

ALWAYS_INLINE void thin(struct maze_bitmap from, struct maze_bitmap to, struct held_rows *held,
                        uint64_t *loops)
{
    struct windows rows;
    for (size_t word = 0; word < maze_row_words(from.width); word += THINNING_GROUP) {
        for (size_t y = 0; y < SLAB_ROWS; y++) {
            to_windows(rows.east[y], from.top.east + y * from.stride + word);
            to_windows(rows.south[y], from.top.south + y * from.stride + word);
        }
        for (unsigned round = 0; round < THINNING_ROUNDS; round++, held++) {
            for (size_t i = 0; i < WINDOWS; i++)
                thin_window(&rows, held, i);
            *loops += count_vanished(&rows);
        }
        for (size_t y = 0; y < SLAB_ROWS; y++) {
            from_windows(to.top.east + y * to.stride + word, rows.east[y]);
            from_windows(to.top.south + y * to.stride + word, rows.south[y]);
        }
    }
}

SIMD_VARIANTS(thin, (struct thinning * thinning, const struct slab *slab, uint64_t *loops),
              (slab->rows, thinning->rows, thinning->held, loops));

void thin_slab(struct thinning *thinning, const struct slab *slab, uint64_t *loops,
               enum maze_simd simd)
{
    thin_variants[simd](thinning, slab, loops);
}
