#include "support/tilings.h"

static unsigned times_listed(const struct neighbours *lists, uint32_t r, uint32_t other,
                             enum maze_direction side)
{
    unsigned times = 0;
    for (uint32_t at = lists->first[r]; at < lists->first[r + 1]; at++)
        times += neighbour_rectangle(lists->entries[at]) == other &&
                 neighbour_side(lists->entries[at]) == side;
    return times;
}

static void lists_agree_with_comparing_all_pairs(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct plot plot = random_plot(seed);
        const struct maze_room *all = plot.tiling.rectangles;
        struct neighbours lists;
        assert_int_equal(list_neighbours(&plot.job, &plot.adjacency, plot.tiling.count, &lists), 0);
        uint32_t expected = 0;
        for (uint32_t a = 0; a < plot.tiling.count; a++)
            for (uint32_t b = 0; b < plot.tiling.count; b++)
                for (enum maze_direction side = MAZE_NORTH; side <= MAZE_WEST; side++)
                    if (edge_on_side(&all[a], &all[b], side) >= plot.rules.overlap) {
                        assert_int_equal(times_listed(&lists, a, b, side), 1);
                        expected++;
                    }
        assert_int_equal(lists.first[plot.tiling.count], expected);
        job_end(&plot.job, MAZE_OK);
    }
}

static uint64_t total_edge(const struct plot *plot, struct links links, enum maze_direction side,
                           uint32_t shortest, uint32_t longest)
{
    uint64_t total = 0;
    for (uint32_t i = 0; i < links.count; i++) {
        const struct maze_room *all = plot->tiling.rectangles;
        uint32_t edge = edge_on_side(&all[links.pairs[i].from], &all[links.pairs[i].to], side);
        assert_in_range(edge, shortest, longest);
        total += edge;
    }
    return total;
}

static void contacts_cover_every_inner_edge_across_many_batches(void **state)
{
    (void)state;
    struct maze_room_rules rules = {.min_side = 3, .max_side = 7, .overlap = 3};
    struct plot plot = make_plot(1201, 999, rules, 1);
    uint64_t widths = 0, heights = 0;
    for (uint32_t r = 0; r < plot.tiling.count; r++) {
        widths += plot.tiling.rectangles[r].width;
        heights += plot.tiling.rectangles[r].height;
    }
    assert_int_equal(total_edge(&plot, plot.adjacency.east.adjacent, MAZE_EAST, 3, 7) +
                         total_edge(&plot, plot.adjacency.east.grazing, MAZE_EAST, 1, 2),
                     heights - 999);
    assert_int_equal(total_edge(&plot, plot.adjacency.south.adjacent, MAZE_SOUTH, 3, 7) +
                         total_edge(&plot, plot.adjacency.south.grazing, MAZE_SOUTH, 1, 2),
                     widths - 1201);
    job_end(&plot.job, MAZE_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_agree_with_comparing_all_pairs),
        cmocka_unit_test(contacts_cover_every_inner_edge_across_many_batches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
