#include "analysis/slab.h"

#include <string.h>

bool slab_alloc_rows(struct maze_job *job, bool has_solid, size_t group, struct maze_bitmap *rows)
{
    size_t pitch = roundup(maze_row_words(rows->width), group) + 1;
    rows->stride = pitch * (has_solid ? 3 : 2);
    uint64_t *words = maze_alloc(job, 1 + rows->stride * (rows->height + 2), sizeof *words);
    if (!words)
        return false;
    uint64_t *top = words + 1 + rows->stride;
    rows->top = (struct maze_row){top, top + pitch, has_solid ? top + 2 * pitch : NULL};
    return true;
}

/* Clears `bits` in word `i` of a plane. */
ALWAYS_INLINE void close_strays(struct stray *first, struct maze_row row, uint32_t y,
                                enum plane plane, size_t i, uint64_t bits)
{
    uint64_t *word = (plane == PLANE_EAST    ? row.east
                      : plane == PLANE_SOUTH ? row.south
                                             : row.solid) +
                     i;
    bits &= *word;
    if (LIKELY(!bits))
        return;
    *word ^= bits;
    if (!first->found)
        *first =
            (struct stray){true, (uint32_t)(64 * i) + (uint32_t)__builtin_ctzll(bits), y, plane};
}

static void close_border(struct slab *slab, struct maze_bitmap rows, uint32_t first)
{
    struct stray *stray = &slab->through_border;
    size_t last = maze_row_words(rows.width) - 1;
    uint64_t cells = maze_last_word_mask(rows.width);
    for (uint32_t i = 0; i < rows.height; i++) {
        struct maze_row row = maze_bitmap_row(&rows, i);
        close_strays(stray, row, first + i, PLANE_EAST, last, ~(cells >> 1));
        close_strays(stray, row, first + i, PLANE_SOUTH, last, ~cells);
        if (row.solid)
            close_strays(stray, row, first + i, PLANE_SOLID, last, ~cells);
    }
    uint32_t bottom = slab->maze->height - 1;
    for (size_t i = 0; bottom - first < rows.height && i <= last; i++)
        close_strays(stray, maze_bitmap_row(&rows, bottom - first), bottom, PLANE_SOUTH, i,
                     UINT64_MAX);
}

static void close_solid(struct slab *slab, struct maze_row row, uint32_t y)
{
    const uint64_t *below = row.solid + slab->rows.stride;
    for (size_t i = 0; i < maze_row_words(slab->rows.width); i++) {
        uint64_t solid = row.solid[i];
        close_strays(&slab->into_solid, row, y, PLANE_EAST, i, solid | to_the_east(row.solid + i));
        close_strays(&slab->into_solid, row, y, PLANE_SOUTH, i, solid | below[i]);
    }
}

ALWAYS_INLINE enum maze_status read_row(struct slab *slab, uint32_t y, uint32_t place,
                                        struct maze_error *error)
{
    struct maze_row row = maze_bitmap_row(&slab->rows, place);
    if (y < slab->maze->height)
        return maze_read_row(slab->maze, y, &row, error);
    memset(row.east, 0, slab->rows.stride * sizeof *row.east);
    return MAZE_OK;
}

enum maze_status slab_start(struct slab *slab, uint32_t y, struct maze_error *error)
{
    slab->next_y = y;
    return read_row(slab, y, slab->rows.height, error);
}

enum maze_status slab_advance(struct slab *slab, struct maze_error *error)
{
    struct maze_bitmap *rows = &slab->rows;
    uint32_t first = slab->next_y, held = rows->height;
    uint64_t *before = rows->top.east - rows->stride;
    memmove(before, before + held * rows->stride, 2 * rows->stride * sizeof *before);
    for (uint32_t i = 1; i <= held; i++) {
        enum maze_status status = read_row(slab, first + i, i, error);
        if (status)
            return status;
    }

    slab->next_y += SLAB_ROWS;
    rows->height = MIN(SLAB_ROWS, slab->maze->height - MIN(first, slab->maze->height));
    close_border(slab, *rows, first);
    for (uint32_t i = 0; i < rows->height && rows->top.solid; i++)
        close_solid(slab, maze_bitmap_row(rows, i), first + i);
    return MAZE_OK;
}
