#include "support/mazes.h"
#include "support/verdicts.h"

static const int step_x[] = {0, 1, 0, -1}, step_y[] = {-1, 0, 1, 0};

static bool is_solid(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y)
{
    return bitmap->top.solid && maze_bit(maze_bitmap_row(bitmap, y).solid, x);
}

/* Each passage between floor cells is open, and each cell solid, with a chance in percent. */
static struct maze *random_walls(uint32_t width, uint32_t height, unsigned open, unsigned solid,
                                 struct maze_random *random, struct maze_bitmap **bitmap)
{
    struct maze *maze = blank_maze(width, height, solid > 0, bitmap);
    for (uint32_t y = 0; y < height; y++)
        for (uint32_t x = 0; x < width; x++) {
            if (maze_random_below(random, 100) < solid) {
                maze_set_bit(maze_bitmap_row(*bitmap, y).solid, x);
                continue;
            }
            if (x && !is_solid(*bitmap, x - 1, y) && maze_random_below(random, 100) < open)
                maze_carve(*bitmap, x, y, MAZE_WEST);
            if (y && !is_solid(*bitmap, x, y - 1) && maze_random_below(random, 100) < open)
                maze_carve(*bitmap, x, y, MAZE_NORTH);
        }
    return maze;
}

static bool is_open_square(const struct maze_bitmap *bitmap, uint32_t x, uint32_t y)
{
    return maze_is_open(bitmap, x, y, MAZE_EAST) && maze_is_open(bitmap, x, y, MAZE_SOUTH) &&
           maze_is_open(bitmap, x + 1, y, MAZE_SOUTH) && maze_is_open(bitmap, x, y + 1, MAZE_EAST);
}

/* A plain breadth-first search from every cell. */
static struct maze_verdict search(const struct maze_bitmap *bitmap)
{
    uint32_t width = bitmap->width, cells = width * bitmap->height, head = 0, tail = 0;
    g_autofree uint32_t *queue = g_new(uint32_t, cells);
    g_autofree bool *seen = g_new0(bool, cells);
    uint64_t regions = 0, ends = 0, squares = 0;
    for (uint32_t start = 0; start < cells; start++) {
        if (seen[start] || is_solid(bitmap, start % width, start / width))
            continue;
        regions++;
        for (seen[queue[tail++] = start] = true; head < tail; head++) {
            uint32_t x = queue[head] % width, y = queue[head] / width;
            squares += bitmap->top.solid && is_open_square(bitmap, x, y);
            for (enum maze_direction way = 0; way < 4; way++) {
                uint32_t next = (y + (uint32_t)step_y[way]) * width + x + (uint32_t)step_x[way];
                if (!maze_is_open(bitmap, x, y, way))
                    continue;
                ends++;
                if (!seen[next])
                    seen[queue[tail++] = next] = true;
            }
        }
    }
    return (struct maze_verdict){.regions = regions, .loops = ends / 2 + regions - tail - squares};
}

static void agrees_with_a_search_on_random_walls(void **state)
{
    (void)state;
    struct maze_random random = maze_random_seeded(1);
    for (unsigned trial = 0; trial < 2000; trial++) {
        struct maze_bitmap *bitmap;
        uint32_t width = 1 + (uint32_t)maze_random_below(&random, 140);
        struct maze *maze =
            random_walls(width, 1 + trial % 23, trial % 101, trial % 3 * 20, &random, &bitmap);
        struct maze_verdict verdict = verdict_of(maze), expected = search(bitmap);
        assert_int_equal(verdict.regions, expected.regions);
        assert_int_equal(verdict.loops, expected.loops);
        assert_int_equal(verdict.valid, expected.regions == 1 && expected.loops == 0);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_a_search_on_random_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
