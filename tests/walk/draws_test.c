#include "core/job.h"
#include "support/test.h"
#include "walk/step.h"

enum { DRAWS = 240000 };

static cell_id direction_as_cell(const void *grid, cell_id cell, enum maze_direction direction)
{
    (void)grid;
    return cell + direction;
}

static void count_choices(unsigned free_directions, unsigned counts[4])
{
    static const struct grid_ops ops = {.neighbour = direction_as_cell};
    int64_t visited[4];
    for (unsigned direction = 0; direction < 4; direction++)
        visited[direction] = free_directions >> direction & 1 ? 0 : -128;
    struct visited around = {visited[0], visited[1], visited[2], visited[3]};
    assert_false(is_dead_end(around));
    assert_int_equal(is_fork(around), __builtin_popcount(free_directions) > 1);

    struct maze_job job = job_begin(NULL, NULL);
    struct walk walk = {.job = &job, .seed = free_directions};
    struct draws draws;
    draws_begin(&draws, &walk, DRAWS);
    while (!draw_ahead(&draws) && draws.orders[0])
        for (const struct order **order = draws.orders; *order; order++) {
            struct step step = choose_step(&ops, NULL, 0, around, *order);
            assert_int_equal(step_back(step), step_cell(step) ^ 2);
            counts[step_cell(step)]++;
        }
}

static void a_step_is_uniform_among_the_unvisited_neighbours(void **state)
{
    (void)state;
    for (unsigned free_directions = 1; free_directions < 16; free_directions++) {
        unsigned counts[4] = {0};
        count_choices(free_directions, counts);
        double share = (double)DRAWS / __builtin_popcount(free_directions);
        for (unsigned direction = 0; direction < 4; direction++)
            if (free_directions >> direction & 1)
                assert_near(counts[direction], share, 1000); /* four standard deviations */
            else
                assert_int_equal(counts[direction], 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_uniform_among_the_unvisited_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
