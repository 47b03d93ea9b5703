#include "generators/way_grid.h"

#include <string.h>

enum { N = WAY_NORTH, E = WAY_EAST, S = WAY_SOUTH, W = WAY_WEST };

#define TWELVE(a, b, c, d)                                                                         \
    {                                                                                              \
        a, b, c, d, a, b, c, d, a, b, c, d                                                         \
    }
#define ONE(a) [a] = TWELVE(a, a, a, a)
#define TWO(a, b) [(a) | (b)] = TWELVE(a, b, a, b)
#define THREE(a, b, c) [(a) | (b) | (c)] = {a, b, c, a, b, c, a, b, c, a, b, c}

const uint8_t way_choices[ANY_WAY + 1][16] = {
    ONE(N),         ONE(E),         ONE(S),         ONE(W),         TWO(N, E),
    TWO(N, S),      TWO(N, W),      TWO(E, S),      TWO(E, W),      TWO(S, W),
    THREE(N, E, S), THREE(N, E, W), THREE(N, S, W), THREE(E, S, W), [ANY_WAY] = TWELVE(N, E, S, W),
};

/* One border cell, for the north-west corner, comes before the border row. */
static uint64_t grid_bytes(uint64_t width, uint64_t height)
{
    return 1 + (width + 1) * (height + 2) + WAYS_OVERREAD;
}

uint64_t way_grid_memory(const struct maze_request *request)
{
    return grid_bytes(request->width, request->height) +
           2 * maze_plane_bytes(request->width, request->height);
}

enum maze_status way_grid_begin(struct maze_job *job, struct maze *maze, struct way_grid *grid)
{
    struct maze_bitmap *bitmap = maze_use_bitmap(job, maze);
    uint8_t *bytes = bitmap ? maze_alloc(job, grid_bytes(maze->width, maze->height), 1) : NULL;
    if (!bytes)
        return MAZE_OUT_OF_MEMORY;
    ptrdiff_t stride = (ptrdiff_t)maze->width + 1;
    *grid = (struct way_grid){
        .job = job,
        .bitmap = bitmap,
        .first = bytes + 1 + stride,
        .end = bytes + stride * (maze->height + 1),
        .stride = stride,
        .steps = {[N] = -stride, [E] = 1, [S] = stride, [W] = -1},
    };

    const uint8_t border = CELL_BORDER | CELL_TAKEN;
    memset(bytes, border, (size_t)stride + 1);
    memset(grid->end, border, (size_t)stride + 1);
    for (uint32_t y = 0; y < maze->height; y++) {
        if (way_grid_row_checkpoint(grid, y))
            return MAZE_CANCELLED;
        grid->first[y * stride + maze->width] = border;
    }
    return MAZE_OK;
}

enum maze_status way_grid_finish(const struct way_grid *grid)
{
    const struct maze_bitmap *bitmap = grid->bitmap;
    for (uint32_t y = 0; y < bitmap->height; y++) {
        if (way_grid_row_checkpoint(grid, y))
            return MAZE_CANCELLED;
        const uint8_t *cells = grid->first + y * grid->stride;
        struct maze_row row = maze_bitmap_row(bitmap, y);
        ways_pack_east(cells, bitmap->width, row.east);
        ways_pack_south(cells, (size_t)grid->stride, bitmap->width, row.south);
    }
    return MAZE_OK;
}

uint8_t *way_grid_random_cell(const struct way_grid *grid, uint64_t bits)
{
    uint64_t index = maze_scale(bits, way_grid_cells(grid));
    return grid->first + index + index / grid->bitmap->width;
}
