#include "reading/eraser.h"

#include <stdio.h>
#include <string.h>

static uint32_t size_of(const char *digits)
{
    uint64_t size;
    return maze_parse_count(digits, &size) ? (uint32_t)size : 0;
}

void eraser_read_comment(struct eraser *eraser, struct bytes start)
{
    char copy[64] = "", margin[5], wall[5], cell[5];
    memcpy(copy, start.at, MIN(start.count, sizeof copy - 1));
    if (sscanf(copy, "P4 # marked tiles: margin %4[0-9], wall %4[0-9], cell %4[0-9]", margin, wall,
               cell) == 3)
        *eraser = (struct eraser){size_of(margin), size_of(wall), size_of(cell), NULL};
}

static bool is_whole_tiles(const struct eraser *eraser, uint32_t side)
{
    uint32_t rest = (side - 2 * eraser->margin) % (eraser->wall + eraser->cell);
    return side > 2 * eraser->margin && (rest == 0 || rest == eraser->wall);
}

enum maze_status eraser_begin(struct eraser *eraser, const struct stencil *stencil)
{
    if (!eraser->wall || !eraser->cell || !is_whole_tiles(eraser, stencil->width) ||
        !is_whole_tiles(eraser, stencil->height))
        return MAZE_OK;
    eraser->clean = stencil_alloc_row(stencil->job, stencil->width);
    return eraser->clean ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

void eraser_clean_row(const struct eraser *eraser, const struct stencil *stencil, uint32_t y,
                      uint64_t *walls)
{
    uint32_t margin = eraser->margin;
    if (!eraser->clean || y < margin || y >= stencil->height - margin)
        return;
    size_t bytes = maze_row_words(stencil->width) * sizeof *walls;
    uint32_t phase = (y - margin) % (eraser->wall + eraser->cell);
    if (phase == 0 || phase == eraser->wall) {
        memset(eraser->clean, 0, bytes);
        if (maze_bit(walls, 0)) /* with light walls, so is the margin */
            set_bit_range(eraser->clean, 0, margin);
        if (maze_bit(walls, stencil->width - 1))
            set_bit_range(eraser->clean, stencil->width - margin, stencil->width);
        const uint32_t sizes[] = {eraser->wall, eraser->cell};
        for (uint32_t x = margin, tile = 0; x < stencil->width - margin; x += sizes[tile++ % 2])
            if (maze_bit(walls, x))
                set_bit_range(eraser->clean, x, x + sizes[tile % 2]);
    }
    memcpy(walls, eraser->clean, bytes);
}
