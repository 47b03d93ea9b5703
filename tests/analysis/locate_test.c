/* The places of flaws, held against the solver. */
#include "support/patterns.h"
#include "support/verdicts.h"

#include <maze/locate.h>

/* Walks the loop, and returns twice the area that it goes round. */
static int64_t walk_loop(struct maze *maze, const struct maze_path *loop)
{
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    struct maze_cell cell = loop->from;
    int64_t area = 0;
    for (uint64_t i = 0; i + 1 < loop->length; i++) {
        assert_true(maze_is_open(bitmap, cell.x, cell.y, maze_path_move(loop, i)));
        struct maze_cell next = maze_step(cell, maze_path_move(loop, i));
        area += (int64_t)cell.x * next.y - (int64_t)next.x * cell.y;
        cell = next;
    }
    assert_memory_equal(&cell, &loop->from, sizeof cell);
    return ABS(area);
}

static void the_flaws_found_are_real(void **state)
{
    (void)state;
    unsigned loops = 0, islands = 0;
    for (uint32_t seed = 0; seed < 600; seed++) {
        uint32_t width = seed % 50 ? 1 + seed % 11 : 130;
        struct maze *maze =
            scattered_maze(width, 1 + seed % 7, 40 + seed % 61, seed % 3 * 10, seed);
        struct maze_verdict verdict = verdict_of(maze);
        struct maze_flaws flaws;
        assert_int_equal(maze_locate_flaws(maze, &verdict, NULL, &flaws, NULL), MAZE_OK);
        if (verdict.loops) {
            struct maze_path *loop = maze_trace_loop(maze, flaws.loop, NULL, NULL);
            assert_non_null(loop);
            assert_true(walk_loop(maze, loop) > (maze->has_solid ? 2 : 0));
            maze_path_free(loop);
            loops++;
        }
        if (verdict.regions > 1) {
            struct maze_path *way = maze_solve(maze, flaws.origin, flaws.unreachable, NULL, NULL);
            assert_true(way && way->length == 0);
            maze_path_free(way);
            islands++;
        }
        maze_free(maze);
    }
    assert_true(loops > 100 && islands > 100);
}

static enum maze_status locate_and_trace(const struct maze_env *env, void *maze,
                                         struct maze_error *error)
{
    struct maze_verdict verdict = verdict_of(maze);
    struct maze_flaws flaws;
    if (maze_locate_flaws(maze, &verdict, env, &flaws, error))
        return error->status;
    struct maze_path *loop = maze_trace_loop(maze, flaws.loop, env, error);
    enum maze_status status = loop ? MAZE_OK : error->status;
    maze_path_free(loop);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    struct maze *maze = scattered_maze(9, 9, 80, 0, 1);
    assert_survives_failing_allocations(locate_and_trace, maze);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flaws_found_are_real),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
