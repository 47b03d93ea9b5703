#include "measure/simulation.h"
#include "measure/touches.h"
#include "support/runs.h"
#include "support/tools.h"

#define UNRULY " --plugin \"$BUILD/tests/plugins/unruly.so\" "

static void need_plain_build(void)
{
#ifdef SANITIZED
    skip(); /* Valgrind cannot run it */
#endif
}

/* A figure of profile.csv, for the whole maze. */
static double total(const char *generator, const char *event)
{
    return g_ascii_strtod(
        shell_ok("awk -F, 'NR == 1 { while ($++at != \"%s_per_cell\"); } "
                 "$1 == \"%s\" && $6 == \"simulated\" { print $at * $2 * $3 }' out/profile.csv",
                 event, generator),
        NULL);
}

/* `mallocs` differs from `behaves` by writing 8 MiB once. */
static void the_counts_are_those_of_the_generation_alone(void **state)
{
    (void)state;
    need_plain_build();
    need_tool("valgrind");
    struct outcome outcome =
        shell("mazebench profile -g behaves,mallocs,loops -s 4x5 -o out" UNRULY);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "Simulated by Valgrind");
    assert_contains(shell_ok("cat out/profile.csv"), "loops,4,5,1,invalid,simulated,NaN,NaN,NaN");

    enum { LINES = (8 << 20) / 64, PAGES = (8 << 20) / 4096 };
    assert_in_range((uint64_t)total("behaves", "instructions"), 100, 20000);
    assert_in_range((uint64_t)total("mallocs", "l1_misses"), LINES, LINES + 2000);
    assert_in_range((uint64_t)total("mallocs", "last_level_misses"), LINES, LINES + 2000);
    assert_in_range((uint64_t)total("mallocs", "tlb_misses"), PAGES, PAGES + 200);
    shell_ok("! command -v gnuplot || grep 'mallocs 4x5' out/profile.svg");
}

/* Puts a script in Valgrind's place. */
static void mock_valgrind(const char *script)
{
    g_autofree char *text = g_strconcat("#!/bin/sh\n", script, NULL);
    assert_true(g_file_set_contents("valgrind", text, -1, NULL));
    shell_ok("chmod +x valgrind");
}

#define MOCKED_PROFILE "PATH=$PWD:$PATH mazebench profile -o out "

static void each_event_reaches_its_column_and_a_failure_costs_one_row(void **state)
{
    (void)state;
    need_plain_build();
    mock_valgrind("case $* in *eller*) echo 'valgrind: no luck'; exit 1;; esac\n"
                  "echo 'events: Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw Bc Bcm Bi Bim'\n"
                  "case $* in *LL=65536,*) echo 'totals: 900 7 7 7 10 20 7 1 4 7 8 7 1';;\n"
                  "*) echo 'totals: 900 7 7 7 2';; esac\n");
    struct outcome outcome = shell(MOCKED_PROFILE "-g eller,prim -s 2x5 --last-level 64K");
    assert_int_equal(outcome.status, 2);
    const char *cause = strstr(outcome.err, "could not run eller: valgrind: no luck");
    assert_true(cause && !strstr(cause + 1, "could not run"));
    assert_prints("grep simulated out/profile.csv | cut -d, -f1,7-11,13",
                  "eller,NaN,NaN,NaN,NaN,NaN,65536\nprim,90,3,0.500000,0.200000,0.900000,65536\n");
}

static void the_picture_leaves_out_what_is_not_the_generators_memory(void **state)
{
    (void)state;
    need_plain_build();
    mock_valgrind(
        "printf '%s\\n' 'events: Ir' 'totals: 1' ' L 500,8' \\\n"
        "'subject begins: 0xf000000 0x1000 0x2000' 'I  600,4' ' L effffc0,8' ' L 1800,8' \\\n"
        "'subject pauses' ' S 700,8' 'subject resumes' \\\n"
        "' L 8000,8' ' S 803f,1' ' M 8040,1' ' S 9000,8'\n");
    shell_ok(MOCKED_PROFILE "-g prim -s 2 --touches 2");
    assert_contains(shell_ok("cat out/touches.gp"), "'prim: 3 cache lines'");
    shell_ok("! command -v gnuplot || grep 'prim: 3 cache lines' out/touches.svg");
}

static void only_a_traced_subject_marks_the_allocators_work(void **state)
{
    (void)state;
    need_plain_build();
    assert_prints("mazebench subject count prim 9 1 | cut -d: -f1 | xargs", "subject begins\n");
    assert_contains(shell_ok("mazebench subject trace prim 9 1 | sed '1,/begins/d'"),
                    SUBJECT_PAUSES_LINE SUBJECT_RESUMES_LINE);
}

static void a_map_puts_time_across_and_addresses_up_without_gaps(void **state)
{
    (void)state;
    uint64_t lines[TOUCH_MAP_COLUMNS];
    for (size_t i = 0; i < TOUCH_MAP_COLUMNS; i++)
        lines[i] = i < 50 ? 1 << 30 : 7;
    struct touch_map map = map_touches(lines, TOUCH_MAP_COLUMNS);
    assert_int_equal(map.lines, 2);
    for (int row = 0; row < TOUCH_MAP_ROWS; row++)
        for (int column = 0; column < TOUCH_MAP_COLUMNS; column++)
            assert_int_equal(map.touched[row][column],
                             (column < 50) == (row >= TOUCH_MAP_ROWS / 2));
}

static void odd_caches_keep_their_size_with_sets_that_valgrind_accepts(void **state)
{
    (void)state;
    static const struct {
        uint64_t bytes;
        int ways;
    } caches[] = {{32 << 10, 8}, {48 << 10, 12}, {300 << 20, 20}, {36608 << 10, 11}, {4 << 10, -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(caches); i++) {
        struct cache cache = nearest_cache(caches[i].bytes, caches[i].ways, 0);
        assert_int_equal(cache.sets & (cache.sets - 1), 0);
        assert_near((double)cache_bytes(cache) / (double)caches[i].bytes, 1, 0.05);
    }
    assert_int_equal(nearest_cache(48 << 10, 12, 64).ways, 12);
}

static void bad_input_is_refused(void **state)
{
    (void)state;
    assert_refused("mazebench profile -g prim", "give generators and sizes");
    assert_refused("mazebench profile -g iterative:layout=heap -s 8", "morton");
    assert_refused("mazebench profile -g prim -s 8 --touches 513", "at most 512x512");
    assert_refused("mazebench profile -g prim -s 8 --last-level 1K", "from 4K");
    assert_refused("PATH=$BUILD mazebench profile -g prim -s 8", "needs Valgrind");
    assert_prints("ls", "");
    need_plain_build();
    mock_valgrind("");
    assert_refused("mkdir out; touch out/profile.csv; " MOCKED_PROFILE "-g prim -s 8",
                   "never overwritten");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(the_counts_are_those_of_the_generation_alone),
        program_test(each_event_reaches_its_column_and_a_failure_costs_one_row),
        program_test(the_picture_leaves_out_what_is_not_the_generators_memory),
        program_test(only_a_traced_subject_marks_the_allocators_work),
        cmocka_unit_test(a_map_puts_time_across_and_addresses_up_without_gaps),
        cmocka_unit_test(odd_caches_keep_their_size_with_sets_that_valgrind_accepts),
        program_test(bad_input_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
