#include "support/tilings.h"

#define NONE UINT32_MAX

/* The rules as the manual words them, with the same draws as the tuned walk. */
struct plain_walk {
    const struct plot *plot;
    struct neighbours lists;
    struct maze_random random;
    enum carving carving;
    bool *checked, *floor;
    const struct link *expected_step;
};

static unsigned floors_beside(const struct plain_walk *walk, uint32_t r)
{
    unsigned floors = 0;
    for (uint32_t at = walk->lists.first[r]; at < walk->lists.first[r + 1]; at++)
        floors += walk->floor[neighbour_rectangle(walk->lists.entries[at])];
    return floors;
}

/* `side` is -1 for any. */
static uint32_t pick(struct plain_walk *walk, uint32_t r, int side, unsigned floors_allowed)
{
    uint32_t choices[64];
    size_t count = 0;
    for (uint32_t at = walk->lists.first[r]; at < walk->lists.first[r + 1]; at++) {
        uint32_t entry = walk->lists.entries[at], other = neighbour_rectangle(entry);
        if (!walk->checked[other] && (side < 0 || (int)neighbour_side(entry) == side) &&
            (walk->carving != CARVE_STRICT || floors_beside(walk, other) <= floors_allowed))
            choices[count++] = entry;
    }
    return count ? choices[maze_random_below(&walk->random, count)] : NONE;
}

static void expect_step(struct plain_walk *walk, uint32_t from, uint32_t to)
{
    assert_int_equal(walk->expected_step->from, from);
    assert_int_equal(walk->expected_step->to, to);
    walk->expected_step++;
    walk->checked[to] = walk->floor[to] = true;
}

/* Returns the deepest that the stack got, counting from `top`. */
static uint32_t visit(struct plain_walk *walk, uint32_t top) // NOLINT(misc-no-recursion)
{
    const struct maze_room *all = walk->plot->tiling.rectangles;
    uint32_t deepest = 0;
    for (uint32_t entry; (entry = pick(walk, top, -1, 1)) != NONE;) {
        uint32_t a = neighbour_rectangle(entry), pushed = a;
        walk->checked[a] = true;
        if (walk->carving == CARVE_ALL) {
            expect_step(walk, top, a);
        } else {
            uint32_t far = pick(walk, a, (int)neighbour_side(entry), 0);
            if (far == NONE)
                continue;
            pushed = neighbour_rectangle(far);
            expect_step(walk, top, a);
            expect_step(walk, a, pushed);
            for (uint32_t r = 0; r < walk->plot->tiling.count; r++)
                walk->checked[r] |= edge_on_side(&all[top], &all[r], neighbour_side(entry) ^ 2) >=
                                    walk->plot->rules.overlap;
        }
        uint32_t depth = visit(walk, pushed);
        deepest = MAX(deepest, depth);
    }
    return deepest + 1;
}

static void each_carving_follows_its_rules_step_by_step(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 450; seed++) {
        struct plot plot = random_plot(seed);
        uint32_t count = plot.tiling.count;
        struct walk tuned = walk_over(&plot, seed % 3, seed);
        assert_true(covers_cell(&plot.tiling.rectangles[tuned.start], plot.tiling.width / 2,
                                plot.tiling.height / 2));

        g_autofree bool *checked = g_new0(bool, count);
        g_autofree bool *floor = g_new0(bool, count);
        struct plain_walk plain = {&plot,   {0},   maze_random_seeded(~seed), seed % 3,
                                   checked, floor, tuned.steps.pairs};
        assert_int_equal(list_neighbours(&plot.job, &plot.adjacency, count, &plain.lists), MAZE_OK);
        checked[tuned.start] = floor[tuned.start] = true;
        assert_int_equal(visit(&plain, tuned.start), tuned.max_depth);
        assert_int_equal(plain.expected_step - tuned.steps.pairs, tuned.steps.count);
        if (plain.carving == CARVE_ALL)
            assert_int_equal(tuned.steps.count, count - 1);
        job_end(&plot.job, MAZE_OK);
    }
}

/* The floor must also reach each quarter of the grid. */
static double floor_percent(enum carving carving, uint64_t seed)
{
    struct maze_room_rules rules = {.min_side = 4, .max_side = 10, .overlap = 3};
    struct plot plot = make_plot(128, 128, rules, seed);
    struct walk walk = walk_over(&plot, carving, seed);
    const uint32_t *room_of = floor_of(&plot, &walk);
    unsigned area = 0, quarters = 0;
    for (uint32_t r = 0; r < plot.tiling.count; r++) {
        const struct maze_room *each = &plot.tiling.rectangles[r];
        if (room_of[r] != SOLID) {
            area += each->width * each->height;
            quarters |= 1U << (each->x / 64 + each->y / 64 * 2);
        }
    }
    assert_int_equal(quarters, 15);
    job_end(&plot.job, MAZE_OK);
    return 100.0 * area / (128 * 128);
}

static void floor_spreads_and_takes_its_known_share(void **state)
{
    (void)state;
    enum { SEEDS = 300 };
    double across = 0, strict = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        across += floor_percent(CARVE_ACROSS, seed) / SEEDS;
        strict += floor_percent(CARVE_STRICT, seed) / SEEDS;
    }
    assert_near(across, 60, 2);
    assert_near(strict, 44, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_carving_follows_its_rules_step_by_step),
        cmocka_unit_test(floor_spreads_and_takes_its_known_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
