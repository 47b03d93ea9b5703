#include "support/tilings.h"

#include "rooms/partition.h"

static const struct maze_room_rules usual = {.min_side = 4, .max_side = 10, .overlap = 3};

/* Laying the rectangles down in order must cover each cell once, after its west and north. */
static void assert_tiles_in_order(const struct plot *plot)
{
    size_t width = plot->tiling.width, height = plot->tiling.height, cells = 0;
    g_autofree bool *covered = g_new0(bool, width *height);
    for (uint32_t r = 0; r < plot->tiling.count; r++) {
        const struct maze_room *each = &plot->tiling.rectangles[r];
        assert_in_range(each->width, MIN(plot->rules.min_side, width), plot->rules.max_side);
        assert_in_range(each->height, MIN(plot->rules.min_side, height), plot->rules.max_side);
        assert_true(each->x + each->width <= width && each->y + each->height <= height);
        for (size_t y = each->y; y < each->y + each->height; y++) {
            for (size_t x = each->x; x < each->x + each->width; x++, cells++) {
                bool *cell = &covered[y * width + x];
                assert_true(!*cell && (x == 0 || cell[-1]) && (y == 0 || *(cell - width)));
                *cell = true;
            }
        }
    }
    assert_int_equal(cells, width * height);
}

static void rectangles_tile_the_grid_within_both_limits(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct plot plot = random_plot(seed);
        assert_tiles_in_order(&plot);
        job_end(&plot.job, MAZE_OK);
    }
}

static void patches_fit_together(void **state)
{
    (void)state;
    const uint32_t sizes[][2] = {{1500, 1400}, {400000, 1}, {3, 400000}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        struct plot plot = make_plot(sizes[i][0], sizes[i][1], usual, i);
        assert_tiles_in_order(&plot);
        double expected = (double)expected_rectangles(&usual, sizes[i][0], sizes[i][1]);
        assert_near(plot.tiling.count / expected, 1, 0.03);
        job_end(&plot.job, MAZE_OK);
    }
}

static void the_usual_rules_make_about_370_rectangles_of_no_favoured_shape(void **state)
{
    (void)state;
    enum { SEEDS = 200 };
    double count = 0, widths = 0, heights = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct plot plot = make_plot(128, 128, usual, seed);
        count += plot.tiling.count;
        for (uint32_t r = 0; r < plot.tiling.count; r++) {
            widths += plot.tiling.rectangles[r].width;
            heights += plot.tiling.rectangles[r].height;
        }
        job_end(&plot.job, MAZE_OK);
    }
    assert_near(count / SEEDS, 370, 10);
    assert_near(widths / heights, 1, 0.01);
}

static void a_cut_can_fall_anywhere_that_leaves_two_rooms(void **state)
{
    (void)state;
    unsigned widths_seen = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct plot plot = make_plot(12, 5, usual, seed);
        widths_seen |= 1U << plot.tiling.rectangles[0].width;
        job_end(&plot.job, MAZE_OK);
    }
    assert_int_equal(widths_seen, 0x1f0); /* 4 to 8 */
}

/* If patches shared their draws, two of the same size would be cut alike. */
static void no_long_run_of_shapes_repeats(void **state)
{
    (void)state;
    struct plot plot = make_plot(2000, 2000, (struct maze_room_rules){1, 2, 1, false, false}, 1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    uint64_t widths = 0, heights = 0;
    for (uint32_t r = 0; r < plot.tiling.count; r++) {
        widths = widths << 1 | (plot.tiling.rectangles[r].width - 1);
        heights = heights << 1 | (plot.tiling.rectangles[r].height - 1);
        uint64_t run = maze_mix(maze_mix(widths) + heights);
        if (run % 256 == 0)
            assert_true(g_hash_table_add(seen, g_memdup2(&run, sizeof run)));
    }
    job_end(&plot.job, MAZE_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_tile_the_grid_within_both_limits),
        cmocka_unit_test(patches_fit_together),
        cmocka_unit_test(no_long_run_of_shapes_repeats),
        cmocka_unit_test(the_usual_rules_make_about_370_rectangles_of_no_favoured_shape),
        cmocka_unit_test(a_cut_can_fall_anywhere_that_leaves_two_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
