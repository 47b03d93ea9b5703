/* A plan may take a turn early only if nothing could tell, and must leave the odds as they were. */
#include "support/test.h"
#include "ways/turn_plan.h"

#include <math.h>

enum { ENTRIES = 600, TURNS = 32, PLANS = 6000 };

/* A third of the entries are holes, and a third can grow. */
struct scene {
    uint8_t cells[ENTRIES];
    ptrdiff_t before[ENTRIES + TURNS], after[ENTRIES + TURNS];
    struct turn_plan plan;
};

static bool is_live(size_t index)
{
    return index % 3 == 2;
}

static struct scene *new_scene(void)
{
    struct scene *scene = g_new0(struct scene, 1);
    for (size_t index = 0; index < ENTRIES; index++) {
        scene->before[index] = index % 3 ? (ptrdiff_t)index : HOLE;
        scene->cells[index] = is_live(index) ? 0 : ALL_MARKS;
    }
    return scene;
}

static void make_plan(struct scene *scene, uint64_t seed, bool mixed)
{
    memcpy(scene->after, scene->before, sizeof scene->after);
    plan_turns(scene->cells, (struct cell_list){.entries = scene->after, .count = ENTRIES}, TURNS,
               mixed, maze_random_seeded(seed), &scene->plan);
}

static void it_takes_early_only_what_no_other_turn_can_reach(void **state)
{
    (void)state;
    g_autofree struct scene *scene = new_scene();
    const struct turn_plan *plan = &scene->plan;
    for (uint64_t seed = 0; seed < PLANS / 4; seed++) {
        make_plan(scene, seed, true);
        assert_in_range(plan->turns + (plan->last_pick != 0), 0, TURNS);
        for (size_t i = 0, earliest = 0; i < plan->random_turns; i++) {
            struct planned_turn turn = plan->random[i];
            assert_in_range(turn.turn, earliest, plan->turns - 1);
            assert_true(is_live(turn.index));
            assert_true(scene->after[turn.index] == -scene->before[turn.index]);
            scene->after[turn.index] *= -1;
            earliest = turn.turn + 1;
        }
        size_t newer_cells = 0;
        for (size_t index = ENTRIES - 1; index > 0; index--) {
            if (scene->after[index] != scene->before[index])
                assert_true(scene->after[index] == HOLE && !is_live(index) && newer_cells > TURNS);
            newer_cells += scene->before[index] != HOLE;
        }
    }
}

static void half_of_the_mixed_turns_are_random(void **state)
{
    (void)state;
    g_autofree struct scene *scene = new_scene();
    double newest = 0, random = 0;
    for (uint64_t seed = 0; seed < PLANS; seed++) {
        make_plan(scene, seed, true);
        newest += (double)(scene->plan.turns - scene->plan.random_turns);
        random += scene->plan.last_pick != 0;
        for (size_t index = 1; index < ENTRIES; index++)
            random += scene->after[index] != scene->before[index];
    }
    assert_near(newest, random, 4 * sqrt(newest + random));
}

/* A pick past the end finds whatever cells the plan's turns will have added. */
static void picks_cover_the_list_and_all_its_growth_evenly(void **state)
{
    (void)state;
    g_autofree struct scene *scene = new_scene();
    unsigned picks[ENTRIES + TURNS] = {0};
    for (uint64_t seed = 0; seed < PLANS; seed++) {
        make_plan(scene, seed, false);
        assert_int_equal(scene->plan.turns, scene->plan.random_turns);
        assert_in_range(scene->plan.last_pick, 1, ENTRIES + TURNS - 1);
        picks[scene->plan.last_pick]++;
        for (size_t index = 1; index < ENTRIES; index++)
            picks[index] += scene->after[index] != scene->before[index];
    }
    double mean = 0;
    for (size_t index = ENTRIES; index < ENTRIES + TURNS; index++)
        mean += picks[index] / (double)TURNS;
    for (size_t index = 1; index < ENTRIES + TURNS; index++)
        if (index >= ENTRIES || scene->before[index] != HOLE)
            assert_near(picks[index], mean, 5 * sqrt(mean));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_early_only_what_no_other_turn_can_reach),
        cmocka_unit_test(half_of_the_mixed_turns_are_random),
        cmocka_unit_test(picks_cover_the_list_and_all_its_growth_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
