/* Each region has one outline round its outside and one inside each loop, and its cells outnumber
 * its passages by one, less one for each loop. So over the whole maze
 *
 *     2 * loops = outlines + passages - cells.
 *
 * A passage south carries both outlines of its column straight down and adds one passage and one
 * cell, so it needs no work. Only two things do. A passage east joins the outlines on either side
 * of the wall that ends there, and counts as a passage. A south wall joins the two outlines of its
 * column, and counts as a cell. A corridor from west to east counts as one passage, and cells that
 * stand alone are never looked at. */
#include "analysis/outlines.h"
#include "core/simd.h"

#include <string.h>

_Static_assert(MAZE_MAX_SIDE <= UINT32_MAX / 4, "every end has a 32-bit number");

bool outlines_begin(struct maze_job *job, uint32_t width, bool open_top, struct outlines *outlines)
{
    uint32_t ends = 2 * width, *partner = maze_alloc(job, ends << open_top, sizeof *partner);
    size_t words = maze_row_words(width);
    uint64_t *north = partner ? maze_alloc(job, words, sizeof *north) : NULL;
    if (!north)
        return false;
    *outlines = (struct outlines){.width = width, .partner = partner, .north = north};
    if (!open_top) {
        for (uint32_t end = 0; end < ends; end++)
            partner[end] = end ^ 1;
        return true;
    }
    for (uint32_t end = 0; end < ends; end++)
        partner[end] = ends + end, partner[ends + end] = end;
    memset(north, 0xff, words * sizeof *north);
    north[words - 1] = maze_last_word_mask(width);
    return true;
}

/* Ties two ends together, and starts a new outline in their place. Returns whether that finished
 * an outline. */
ALWAYS_INLINE bool join(uint32_t *partner, size_t left, size_t right)
{
    uint32_t of_left = partner[left], of_right = partner[right];
    partner[of_left] = of_right, partner[of_right] = of_left;
    partner[left] = (uint32_t)right, partner[right] = (uint32_t)left;
    return of_left == right;
}

ALWAYS_INLINE size_t lowest(uint64_t bits)
{
    return (size_t)__builtin_ctzll(bits);
}

ALWAYS_INLINE int64_t trace_row(uint32_t *partner, const uint64_t *north, struct maze_row row,
                                size_t words)
{
    int64_t twice_loops = 0;
    size_t last_stop = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t east = row.east[i], west = to_the_west(row.east + i), south = row.south[i];
        uint64_t stops = (east & ~west) | (west & (north[i] | south)) | (north[i] & ~south);
        for (uint64_t bits = stops & west; bits; bits &= bits - 1) {
            uint64_t before = stops & ~bits & (bits - 1);
            size_t from = before ? 64 * i + 63 - (size_t)__builtin_clzll(before) : last_stop;
            twice_loops += 1 + join(partner, 2 * from + 1, 2 * (64 * i + lowest(bits)));
        }
        last_stop = stops ? 64 * i + 63 - (size_t)__builtin_clzll(stops) : last_stop;
    }
    for (size_t i = 0; i < words; i++) {
        uint64_t east = row.east[i], west = to_the_west(row.east + i), south = row.south[i];
        for (uint64_t bits = ((east & ~west) | north[i]) & ~south; bits; bits &= bits - 1) {
            size_t x = 64 * i + lowest(bits);
            twice_loops += join(partner, 2 * x, 2 * x + 1) - 1;
        }
    }
    return twice_loops;
}

ALWAYS_INLINE void trace(struct outlines *outlines, struct maze_bitmap rows)
{
    size_t words = maze_row_words(rows.width);
    const uint64_t *north = outlines->north;
    for (uint32_t y = 0; y < rows.height; y++) {
        struct maze_row row = maze_bitmap_row(&rows, y);
        outlines->twice_loops += trace_row(outlines->partner, north, row, words);
        north = row.south;
    }
    memmove(outlines->north, north, words * sizeof *north);
}

SIMD_VARIANTS(trace, (struct outlines * outlines, const struct maze_bitmap *rows),
              (outlines, *rows));

void trace_outlines(struct outlines *outlines, const struct maze_bitmap *rows, enum maze_simd simd)
{
    trace_variants[simd](outlines, rows);
}

void stack_outlines(const struct outlines *above, struct outlines *band)
{
    size_t ends = 2 * (size_t)band->width;
    band->twice_loops += above->twice_loops;
    for (size_t end = 0; end < ends; end++)
        if (end < above->partner[end])
            band->twice_loops += join(band->partner, ends + end, ends + above->partner[end]);
}
