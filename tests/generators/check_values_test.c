/* A spec, a size and a seed fix the maze. These digests catch a change too slight for statistics,
 * such as one turn in a thousand going astray. Renew one only for a deliberate change of draws. */
#include "support/mazes.h"
#include "support/verdicts.h"

static void seed_1_makes_the_known_maze(void **state)
{
    (void)state;
    static const struct {
        const char *spec;
        uint64_t digest;
    } known[] = {
        {"hunt-and-kill", 0x7df10a9ecc2a8360},
        {"growing-tree", 0xcfd665bd1896b4a9},
        {"growing-tree:pick=newest", 0x2efa3241fc11f593},
        {"growing-tree:pick=oldest", 0x019fa217cb3d2e4e},
        {"growing-tree:pick=random", 0x0de32720ff48503b},
        {"prim", 0x860750281d7153f9},
        {"prim:frontier=edge", 0x9e6591f1252dce63},
        {"kruskal", 0xdd640c0a3b58b218},
        {"wilson", 0x13fb6e119f65d0b5},
        {"aldous-broder", 0x7c61cff47a2a5280},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        struct maze *maze = make_maze(known[i].spec, 200, 150, 1);
        if (digest_of(maze) != known[i].digest)
            fail_msg("%s has changed", known[i].spec);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(seed_1_makes_the_known_maze)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
