#include "core/job.h"
#include "support/test.h"
#include "walk/step.h"

enum { DRAWS = 240000 };

/* A grid of five cells: 0, and its neighbours 1 to 4. */
static cell_id neighbour(const void *grid, cell_id cell, enum maze_direction direction)
{
    (void)grid;
    return cell + 1 + direction;
}

static const uint8_t *flag(void *grid, cell_id cell)
{
    return (const uint8_t *)grid + cell;
}

static ptrdiff_t flag_offset(const void *grid, enum maze_direction direction)
{
    return (ptrdiff_t)neighbour(grid, 0, direction);
}

static int64_t visited(const void *grid, cell_id cell)
{
    return ((const uint8_t *)grid)[cell] ? -128 : 0;
}

static void count_choices(const struct grid_ops *ops, unsigned free_directions, unsigned counts[4])
{
    uint8_t grid[5] = {0};
    for (unsigned direction = 0; direction < 4; direction++)
        grid[1 + direction] = ~free_directions >> direction & 1;
    assert_int_equal(is_dead_end(ops, grid, 0), free_directions == 0);

    struct maze_job job = job_begin(NULL, NULL);
    struct maze maze = {.width = DRAWS + 1, .height = 1};
    struct walk walk = {.job = &job, .maze = &maze, .seed = free_directions};
    struct draws draws;
    draws_begin(&draws, ops, grid, &walk);
    while (!draw_ahead(&draws) && draws.batch[0])
        for (const struct order **order = draws.batch; *order; order++) {
            struct choice choice = choose_step(ops, grid, 0, *order);
            assert_int_equal(choice.dead_end, free_directions == 0);
            assert_int_equal(choice.fork, __builtin_popcount(free_directions) > 1);
            if (choice.dead_end)
                return;
            cell_id direction = step_cell(choice.step) - 1;
            assert_int_equal(step_back(choice.step), direction ^ 2);
            counts[direction]++;
        }
}

static void assert_uniform_steps(const struct grid_ops *ops)
{
    for (unsigned free_directions = 0; free_directions < 16; free_directions++) {
        unsigned counts[4] = {0};
        count_choices(ops, free_directions, counts);
        for (unsigned direction = 0; direction < 4; direction++)
            if (free_directions >> direction & 1) /* within four standard deviations */
                assert_near(counts[direction], (double)DRAWS / __builtin_popcount(free_directions),
                            1000);
            else
                assert_int_equal(counts[direction], 0);
    }
}

static void a_step_is_uniform_among_the_unvisited_neighbours(void **state)
{
    (void)state;
    assert_uniform_steps(&(struct grid_ops){.neighbour = neighbour, .visited = visited});
    assert_uniform_steps(&(struct grid_ops){
        .neighbour = neighbour, .has_flags = true, .flag = flag, .flag_offset = flag_offset});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_uniform_among_the_unvisited_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
