#include "support/tilings.h"

#include "rooms/merge.h"

static void assert_rooms_are_their_rectangles(const struct tiling *merged,
                                              const struct maze_room *before,
                                              const uint32_t *room_of)
{
    g_autofree uint32_t *areas = g_new0(uint32_t, merged->count);
    for (uint32_t r = 0; r < merged->count; r++) {
        if (room_of[r] == SOLID)
            continue;
        const struct maze_room *room = &merged->rectangles[room_of[r]], *part = &before[r];
        assert_int_equal(room_of[room_of[r]], room_of[r]);
        assert_true(covers_cell(room, part->x, part->y));
        assert_true(covers_cell(room, part->x + part->width - 1, part->y + part->height - 1));
        areas[room_of[r]] += part->width * part->height;
    }
    for (uint32_t r = 0; r < merged->count; r++)
        if (room_of[r] == r)
            assert_int_equal(areas[r], merged->rectangles[r].width * merged->rectangles[r].height);
}

static void the_floor_stays_the_same_and_no_matching_pair_is_left(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct plot plot = random_plot(seed);
        struct walk walk = walk_over(&plot, seed % 3, seed);
        uint32_t count = plot.tiling.count, *room_of = floor_of(&plot, &walk);
        const struct maze_room *all = plot.tiling.rectangles;
        g_autofree struct maze_room *before = g_memdup2(all, count * sizeof *all);
        assert_int_equal(
            merge(&plot.job, &plot.tiling, &plot.adjacency, seed % 3 == CARVE_ALL, room_of),
            MAZE_OK);

        assert_rooms_are_their_rectangles(&plot.tiling, before, room_of);
        const uint32_t *was_floor = floor_of(&plot, &walk);
        for (uint32_t a = 0; a < count; a++) {
            assert_int_equal(room_of[a] == SOLID, was_floor[a] == SOLID);
            for (uint32_t b = 0; b < a && room_of[a] == a; b++)
                assert_false(room_of[b] == b && sides_match(&all[a], &all[b]));
        }
        job_end(&plot.job, MAZE_OK);
    }
}

static void a_row_of_rectangles_becomes_one_corridor(void **state)
{
    (void)state;
    struct maze_room_rules rules = {.min_side = 4, .max_side = 10, .overlap = 3};
    struct plot plot = make_plot(100000, 7, rules, 1);
    struct walk walk = walk_over(&plot, CARVE_ALL, 1);
    uint32_t *room_of = floor_of(&plot, &walk);
    assert_int_equal(merge(&plot.job, &plot.tiling, &plot.adjacency, true, room_of), MAZE_OK);
    assert_int_equal(plot.tiling.rectangles[0].width, 100000);
    assert_int_equal(room_of[plot.tiling.count - 1], 0);
    job_end(&plot.job, MAZE_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_stays_the_same_and_no_matching_pair_is_left),
        cmocka_unit_test(a_row_of_rectangles_becomes_one_corridor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
