#include "support/mazes.h"
#include "support/verdicts.h"
#include "ways/compass.h"

/* Rows are padded at these widths: for the compass, and for the cache. */
static void mazes_are_valid_where_the_stride_jumps(void **state)
{
    (void)state;
    const char *const specs[] = {"hunt-and-kill", "growing-tree", "prim", "wilson"};
    const uint32_t middles[] = {128, 256, 1008, 1024, 1040};
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(middles); j++)
            for (uint32_t width = middles[j] - 3; width <= middles[j] + 2; width++) {
                struct maze *maze = make_maze(specs[i], width, 5, width);
                assert_valid_maze(maze);
                maze_free(maze);
            }
}

static void the_compass_has_every_order_once(void **state)
{
    (void)state;
    struct way_grid grid = {
        .steps = {[WAY_NORTH] = 1, [WAY_EAST] = 2, [WAY_SOUTH] = 4, [WAY_WEST] = 8}};
    struct compass compass;
    compass_init(&compass, &grid);
    for (size_t i = 0; i < ORDERS; i++) {
        const ptrdiff_t *steps = compass.orders[i].steps;
        assert_int_equal(steps[0] | steps[1] | steps[2] | steps[3], ANY_WAY);
        for (size_t j = 0; j < i; j++)
            assert_memory_not_equal(steps, compass.orders[j].steps, sizeof(struct order));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_are_valid_where_the_stride_jumps),
        cmocka_unit_test(the_compass_has_every_order_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
