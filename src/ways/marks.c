#include "ways/marks.h"

static void mark_line(uint8_t *cell, ptrdiff_t step, uint32_t count, enum way way)
{
    for (ptrdiff_t i = 0; i < count; i++)
        cell[i * step] |= (uint8_t)(way << MARKS_SHIFT);
}

static void mark_border(const struct way_grid *grid)
{
    uint32_t width = grid->request->width, height = grid->request->height;
    mark_line(grid->first, 1, width, WAY_NORTH);
    mark_line(grid->first + width - 1, grid->stride, height, WAY_EAST);
    mark_line(grid->end - grid->stride, 1, width, WAY_SOUTH);
    mark_line(grid->first, grid->stride, height, WAY_WEST);
    *grid->nowhere = ALL_MARKS;
}

void begin_marks(const struct way_grid *grid, uint8_t *start, struct free_ways *table)
{
    mark_border(grid);
    mark_neighbours(start, grid->stride);
    for (size_t marks = 0; marks < ANY_WAY; marks++)
        for (size_t toss = 0; toss < WAY_DRAWS; toss++) {
            uint8_t way = way_choices[marks ^ ANY_WAY][toss];
            table->ways[(marks << MARKS_SHIFT) + toss] =
                (struct free_way){grid->steps[way], (way << 2 | way >> 2) & ANY_WAY};
        }
}
