#include "support/patterns.h"

static bool is_floor(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y)
{
    return !bitmap->top.solid || !maze_bit(maze_bitmap_row(bitmap, y).solid, x);
}

void make_solid(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y)
{
    maze_set_bit(bitmap->top.solid + y * bitmap->stride, x);
}

struct maze *scattered_maze(uint32_t width, uint32_t height, unsigned open_percent,
                            unsigned solid_percent, uint64_t seed)
{
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(width, height, solid_percent > 0, &bitmap);
    struct maze_random random = maze_random_seeded(seed);
    for (uint32_t y = 0; y < height; y++)
        for (uint32_t x = 0; x < width; x++) {
            if (maze_random_below(&random, 100) < solid_percent) {
                make_solid(bitmap, x, y);
                continue;
            }
            if (x && is_floor(bitmap, x - 1, y) && maze_random_below(&random, 100) < open_percent)
                maze_carve(bitmap, x, y, MAZE_WEST);
            if (y && is_floor(bitmap, x, y - 1) && maze_random_below(&random, 100) < open_percent)
                maze_carve(bitmap, x, y, MAZE_NORTH);
        }
    return maze;
}
