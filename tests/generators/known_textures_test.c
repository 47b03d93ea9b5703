/* A perfect maze can still be the wrong one. Each algorithm must show its known texture. */
#include "support/mazes.h"
#include "support/verdicts.h"

#include <maze/solve.h>

enum { SIDE = 100, MAZES = 60 };

/* Means at 100 by 100, in percent. The solution runs between opposite corners. */
struct known_texture {
    const char *spec;
    double dead_ends, dead_ends_within;
    double solution, solution_within; /* not compared if 0 */
    double horizontal;                /* of the passages */
};

static const struct known_texture known[] = {
    /* The backtracker's solution is longer if it starts in a corner, as `iterative` does. */
    {"iterative", 10.0, 0.2, 24, 3.5, 50},
    {"growing-tree:pick=newest", 10.0, 0.2, 19, 3.5, 50},
    {"hunt-and-kill", 9.4, 0.2, 0, 0, 49},
    {"binary-tree", 25.0, 0.25, 2.0, 0.05, 50},
    {"sidewinder", 27.7, 0.25, 2.6, 0.15, 50},
    {"wilson", 29.3, 0.2, 4.6, 0.6, 50},
    {"aldous-broder", 29.3, 0.2, 4.6, 0.6, 50},
    {"kruskal", 30.6, 0.2, 4.2, 0.5, 50},
    {"prim:frontier=edge", 32.4, 0.2, 2.3, 0.15, 50},
    {"prim:frontier=cell", 35.6, 0.2, 2.3, 0.15, 50},
    {"eller", 29, 1, 4.2, 0.5, 40},
};

static void shows_its_texture(void **state)
{
    const struct known_texture *expected = *state;
    double dead_ends = 0, solution = 0, horizontal = 0, percent = 100.0 / (MAZES * SIDE * SIDE);
    for (uint64_t seed = 0; seed < MAZES; seed++) {
        struct maze *maze = make_maze(expected->spec, SIDE, SIDE, seed);
        struct maze_texture texture = texture_of(maze);
        struct maze_path *path = maze_solve(maze, (struct maze_cell){0, 0},
                                            (struct maze_cell){SIDE - 1, SIDE - 1}, NULL, NULL);
        dead_ends += (double)texture.dead_ends * percent;
        horizontal += (double)texture.horizontal * percent;
        solution += (double)path->length * percent;
        maze_path_free(path);
        maze_free(maze);
    }
    assert_near(dead_ends, expected->dead_ends, expected->dead_ends_within);
    if (expected->solution > 0)
        assert_near(solution, expected->solution, expected->solution_within);
    assert_near(horizontal, expected->horizontal, 1);
}

int main(void)
{
    struct known_texture rows[G_N_ELEMENTS(known)];
    struct CMUnitTest tests[G_N_ELEMENTS(known)];
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        rows[i] = known[i];
        tests[i] = (struct CMUnitTest){
            .name = known[i].spec, .test_func = shows_its_texture, .initial_state = &rows[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
