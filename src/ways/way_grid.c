#include "ways/way_grid.h"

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

/* Rows that lie nearly a multiple of 1024 bytes apart would compete for the same cache sets. And
 * the low byte of a step must tell which way it goes. */
static ptrdiff_t stride_for(uint32_t width)
{
    bool would_compete = width > 512 && (width + 16) % 1024 < 32;
    ptrdiff_t stride = (ptrdiff_t)width + (would_compete ? 81 : 1);
    return (stride + 1) % 128 <= 2 ? stride + 3 : stride;
}

static uint64_t grid_bytes(const struct maze_request *request)
{
    return (uint64_t)stride_for(request->width) * (request->height + 3) + 1 + WAYS_OVERREAD;
}

uint64_t way_grid_memory_with(const struct maze_request *request, uint64_t extra)
{
    return grid_bytes(request) + MAX(extra, 2 * maze_plane_bytes(request->width, request->height));
}

uint64_t way_grid_memory(const struct maze_request *request)
{
    return way_grid_memory_with(request, 0);
}

/* For a pass over the rows: a checkpoint at about one row in each million cells. */
static enum maze_status row_checkpoint(const struct way_grid *grid, uint32_t y)
{
    bool due = ((y + 1) * grid->stride & 0xfffff) < grid->stride;
    return due ? maze_checkpoint(grid->job, y, grid->request->height) : MAZE_OK;
}

enum maze_status way_grid_fence(const struct way_grid *grid, uint32_t width, uint32_t height)
{
    for (uint32_t y = 0; y < grid->request->height; y++) {
        if (row_checkpoint(grid, y))
            return MAZE_CANCELLED;
        uint8_t *row = grid->first + y * grid->stride;
        memset(row + width, CELL_FENCE, (size_t)grid->stride - width);
    }
    memset(grid->nowhere - grid->stride, CELL_FENCE, 2 * (size_t)grid->stride + 1);
    memset(grid->first + height * grid->stride, CELL_FENCE, (size_t)grid->stride);
    return MAZE_OK;
}

uint8_t *way_grid_random_cell(const struct way_grid *grid, uint64_t bits)
{
    uint32_t width = grid->request->width;
    uint64_t index = maze_scale(bits, way_grid_cells(grid));
    return grid->first + index / width * (size_t)grid->stride + index % width;
}

void way_grid_pack_passages(const struct way_grid *grid, uint32_t y, const struct maze_row *row)
{
    const uint8_t *cells = grid->first + y * grid->stride;
    ways_pack_east(cells, grid->request->width, row->east);
    ways_pack_south(cells, (size_t)grid->stride, grid->request->width, row->south);
}

/* The bitmap comes last, so that it can take the place of the carver's own memory. */
static enum maze_status pack_rows(const struct way_grid *grid, struct maze *maze,
                                  way_grid_packer *pack)
{
    const struct maze_bitmap *bitmap = maze_use_bitmap(grid->job, maze);
    if (!bitmap)
        return MAZE_OUT_OF_MEMORY;
    for (uint32_t y = 0; y < bitmap->height; y++) {
        if (row_checkpoint(grid, y))
            return MAZE_CANCELLED;
        struct maze_row row = maze_bitmap_row(bitmap, y);
        pack(grid, y, &row);
    }
    return MAZE_OK;
}

enum maze_status way_grid_generate(struct maze_job *job, const struct maze_request *request,
                                   struct maze *maze, way_grid_carver *carve, way_grid_packer *pack)
{
    uint8_t *bytes = maze_alloc(job, grid_bytes(request), 1);
    if (!bytes)
        return MAZE_OUT_OF_MEMORY;
    ptrdiff_t stride = stride_for(request->width);
    struct way_grid grid = {
        .job = job,
        .request = request,
        .nowhere = bytes + stride,
        .first = bytes + 2 * stride + 1,
        .end = bytes + (request->height + 2) * stride + 1,
        .stride = stride,
        .steps = {[N] = -stride, [E] = 1, [S] = stride, [W] = -1},
    };
    enum maze_status status = way_grid_fence(&grid, request->width, request->height);
    if (!status)
        status = carve(&grid, maze_random_seeded(request->seed));
    return status ? status : pack_rows(&grid, maze, pack);
}
