/* A maze read a few rows at a time, with every passage that leads nowhere noted and closed. */
#ifndef MAZE_ANALYSIS_SLAB_H
#define MAZE_ANALYSIS_SLAB_H

#include "core/compiler.h"
#include "core/job.h"

#define SLAB_ROWS 32U

enum plane { PLANE_EAST, PLANE_SOUTH, PLANE_SOLID };

/* A bit that should not be set, from the first row that has one of its kind. */
struct stray {
    bool found;
    uint32_t x, y;
    enum plane plane;
};

struct slab {
    const struct maze *maze;
    /* `rows.height` is the number in use: SLAB_ROWS, or fewer at the bottom of the maze. The rest
     * are blank. The row before them is there too, and the one after them as it was read. */
    struct maze_bitmap rows;
    uint32_t next_y;
    struct stray through_border, into_solid;
};

/* Lays out `rows->height` blank rows of `rows->width` cells, with one more before and after. Each
 * plane of a row is padded to a multiple of `group` words, and has a zero word on either side.
 * Returns false when memory runs out. */
bool slab_alloc_rows(struct maze_job *job, bool has_solid, size_t group, struct maze_bitmap *rows);

/* Reads row `y`, where the first slab will start. `slab->maze` and `slab->rows` must be set. */
enum maze_status slab_start(struct slab *slab, uint32_t y, struct maze_error *error);

/* Moves down by SLAB_ROWS. Each row of the maze is read once, in order. */
enum maze_status slab_advance(struct slab *slab, struct maze_error *error);

/* For each cell of a word, the bit of the cell to its west, and of the cell to its east. */
ALWAYS_INLINE uint64_t to_the_west(const uint64_t *word)
{
    return word[0] << 1 | word[-1] >> 63;
}

ALWAYS_INLINE uint64_t to_the_east(const uint64_t *word)
{
    return word[0] >> 1 | word[1] << 63;
}

ALWAYS_INLINE uint64_t count_ones(uint64_t bits)
{
    return (uint64_t)__builtin_popcountll(bits);
}

#endif
