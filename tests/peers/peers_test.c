/* A peer must do the same job as the generator that it stands beside. */
#include "support/runs.h"

#define IGRAPH " --plugin \"$BUILD/peers/igraph.so\" "
#define LIBTCOD " --plugin \"$BUILD/peers/libtcod.so\" "

static void need_peer(const char *name)
{
    if (shell("test -e \"$BUILD/peers/%s.so\"", name).status)
        skip();
}

static double figure(const char *options, const char *name)
{
    return g_ascii_strtod(shell_ok("mazebench gen -s 80 --seed 3 %s | mazebench stats --json - | "
                                   "grep -oP '\"%s\": *\\K[0-9]+'",
                                   options, name),
                          NULL);
}

static void assert_sound(const char *options)
{
    shell_ok(RUN "-s 1,1x9,9x1,3x7,13x4 --reps 1 -o out %s", options);
    assert_prints(COLUMNS_OF "out status | uniq", "ok\n");
}

static void assert_seeded(const char *options)
{
    assert_string_equal(
        shell_ok("for seed in 1 1 2; do mazebench gen -s 30 --seed $seed %s | cksum; "
                 "done | uniq -c | awk '{ print $1 }'",
                 options),
        "2\n1\n");
}

static void igraph_makes_the_trees_of_wilson_and_kruskal(void **state)
{
    (void)state;
    need_peer("igraph");
    assert_sound("-g igraph-uniform,igraph-mst" IGRAPH);
    assert_seeded("-g igraph-uniform" IGRAPH);
    assert_seeded("-g igraph-mst" IGRAPH);
    assert_near(figure("-g igraph-uniform" IGRAPH, "dead_ends") / 6400, 0.2945, 0.012);
    assert_near(figure("-g igraph-mst" IGRAPH, "dead_ends") / 6400, 0.3065, 0.012);
}

static double rooms_of(const char *options)
{
    return g_ascii_strtod(
        shell_ok("mazebench gen -s 300x200 --seed 3 -f json %s | grep -o '\"height\"' | wc -l",
                 options),
        NULL);
}

static void libtcod_makes_about_as_many_rooms_as_bsp(void **state)
{
    (void)state;
    need_peer("libtcod");
    assert_sound("-g libtcod-bsp" LIBTCOD);
    assert_seeded("-g libtcod-bsp" LIBTCOD);
    assert_near(rooms_of("-g libtcod-bsp" LIBTCOD) / rooms_of("-g bsp"), 1, 0.05);
}

static void the_suite_finds_the_peers_beside_the_program(void **state)
{
    (void)state;
    assert_refused("cp \"$BUILD/mazebench\" . && ./mazebench run --suite peers", "make peers");
    need_peer("libtcod");
    shell_ok("mkdir -p bin lib/mazebench && mv mazebench bin && "
             "cp \"$BUILD/peers/libtcod.so\" lib/mazebench");
    assert_contains(shell_ok("bin/" RUN "--suite peers -s 12 --reps 1"), "libtcod-bsp");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(igraph_makes_the_trees_of_wilson_and_kruskal),
        program_test(libtcod_makes_about_as_many_rooms_as_bsp),
        program_test(the_suite_finds_the_peers_beside_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
