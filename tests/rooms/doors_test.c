#include "support/tilings.h"

#include "rooms/doors.h"
#include "rooms/merge.h"

static unsigned times_linked(struct links links, const uint32_t *room_of, uint32_t a, uint32_t b)
{
    unsigned times = 0;
    for (uint32_t i = 0; i < links.count; i++) {
        uint32_t from = room_of[links.pairs[i].from], to = room_of[links.pairs[i].to];
        times += (from == a && to == b) || (from == b && to == a);
    }
    return times;
}

static uint32_t *merged_floor(struct plot *plot, const struct walk *walk)
{
    uint32_t *room_of = floor_of(plot, walk);
    assert_int_equal(merge(&plot->job, &plot->tiling, &plot->adjacency, false, room_of), MAZE_OK);
    return room_of;
}

static void path_links_are_steps_of_the_walk_and_form_a_tree(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 150; seed++) {
        struct plot plot = random_plot(seed);
        struct walk walk = walk_over(&plot, seed % 3, seed),
                    kept = walk_over(&plot, seed % 3, seed);
        const uint32_t *room_of = merged_floor(&plot, &walk);
        assert_int_equal(link_along_path(&plot.job, plot.tiling.count, room_of, &kept), MAZE_OK);

        g_autofree bool *reached = g_new0(bool, plot.tiling.count);
        reached[room_of[walk.start]] = true;
        uint32_t entered = 0;
        for (uint32_t i = 0; i < walk.steps.count; i++) {
            uint32_t from = room_of[walk.steps.pairs[i].from], to = room_of[walk.steps.pairs[i].to];
            if (!reached[to]) {
                assert_int_equal(times_linked(kept.steps, room_of, from, to), 1);
                reached[to] = true;
                entered++;
            }
        }
        assert_int_equal(kept.steps.count, entered);
        job_end(&plot.job, MAZE_OK);
    }
}

static void touching_links_agree_with_comparing_all_pairs(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct plot plot = random_plot(seed);
        struct walk walk = walk_over(&plot, seed % 3, seed);
        const uint32_t *room_of = seed % 4 ? merged_floor(&plot, &walk) : floor_of(&plot, &walk);
        const struct maze_room *all = plot.tiling.rectangles;
        struct links links;
        assert_int_equal(
            link_touching(&plot.job, all, &plot.adjacency, room_of, plot.rules.overlap, &links), 0);
        uint32_t pairs = 0;
        for (uint32_t a = 0; a < plot.tiling.count; a++)
            for (uint32_t b = 0; b < a && room_of[a] == a; b++)
                if (room_of[b] == b && shared_edge(&all[a], &all[b]) >= plot.rules.overlap) {
                    assert_int_equal(times_linked(links, room_of, a, b), 1);
                    pairs++;
                }
        assert_int_equal(links.count, pairs);
        job_end(&plot.job, MAZE_OK);
    }
}

/* A bit for each row where the door falls, between two rooms that share `edge` rows from row 2. */
static unsigned rows_used(uint32_t edge)
{
    unsigned rows = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct maze_room rooms[] = {{5, 2, 4, 20, 0, MAZE_NO_DOOR},
                                    {1, 0, 4, 2 + edge, 0, MAZE_NO_DOOR}};
        struct maze_rooms all = {.rooms = rooms, .room_count = 2};
        struct links link = {&(struct link){seed % 2, 1 - seed % 2}, 1};
        struct maze_job job = job_begin(NULL, NULL);
        assert_int_equal(place_doors(&job, link, maze_random_seeded(seed), &all), MAZE_OK);
        const struct maze_door *door = all.doors;
        assert_true(door->rooms[0] == 1 && door->rooms[1] == 0);
        assert_true(door->side == MAZE_EAST && door->x == 4);
        for (uint32_t r = 0; r < 2; r++) {
            assert_true(rooms[r].door_count == 1 && rooms[r].first_door == 0);
            assert_int_equal(maze_next_door(&all, r, 0), MAZE_NO_DOOR);
        }
        rows |= 1U << door->y;
        job_end(&job, MAZE_OK);
    }
    return rows >> 2;
}

static void a_door_falls_anywhere_but_at_the_ends_of_a_long_edge(void **state)
{
    (void)state;
    assert_int_equal(rows_used(1), 0x1);
    assert_int_equal(rows_used(2), 0x3);
    assert_int_equal(rows_used(3), 0x2);
    assert_int_equal(rows_used(8), 0x7e);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(path_links_are_steps_of_the_walk_and_form_a_tree),
        cmocka_unit_test(touching_links_agree_with_comparing_all_pairs),
        cmocka_unit_test(a_door_falls_anywhere_but_at_the_ends_of_a_long_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
