/* The rounds of a run, and what becomes of each kind of failure. */
#include "support/runs.h"
#include "support/tools.h"

#include <string.h>

static void the_order_rotates_and_a_round_shares_its_seed(void **state)
{
    (void)state;
    shell_ok(RUN "-g iterative,recursive,bitpacked -s 9x7 --seed 1000 --reps 3 -o out");
    assert_prints(COLUMNS_OF "out generator | cut -c1 | xargs", "i r b r b i b i r\n");
    assert_prints(COLUMNS_OF "out rep seed batch status | uniq",
                  "0 1000 128 ok\n1 1128 128 ok\n2 1256 128 ok\n");
    assert_prints(COLUMNS_OF "out digest | uniq -c | awk '{ print $1 }'", "3\n3\n3\n");
}

static void gen_makes_the_maze_of_a_row(void **state)
{
    (void)state;
    shell_ok(RUN "-g wilson -s 21x8 --seed 18446744073709551615 --reps 2 -o out");
    shell_ok("set -e; " COLUMNS_OF "out seed digest | while read -r seed digest; do "
             "mazebench gen -g wilson -s 21x8 --seed $seed | mazebench check --json - | "
             "grep $digest; done");
}

static void a_flawed_generator_is_a_row_and_exit_1(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"loop", "1 loop", "invalid NaN\nok"},
        {"island", "2 regions", "invalid NaN\nok"},
        {"swap", "2 regions", "invalid NaN\nok"},
        {"crash", "signal 11", "crashed NaN\nok"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *fault = cases[i][0];
        struct outcome outcome =
            shell(RUN "-g control:fault=%s,control -s 9 --reps 1 -o %s", fault, fault);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, cases[i][1]);
        assert_contains(shell_ok(COLUMNS_OF "%s status wall_ns", fault), cases[i][2]);
    }
}

/* Protection against stack clashes would touch every page of a large frame as it is entered. */
static void build_witness(void)
{
    shell_ok("cc -shared -fPIC -fno-stack-clash-protection -I\"$SOURCE/include\" "
             "\"$SOURCE/tests/measure/plugins/witness.c\" -o witness.so");
}

static void each_maze_of_a_batch_has_its_own_seed_and_is_verified(void **state)
{
    (void)state;
    build_witness();
    struct outcome outcome = shell(RUN "--plugin witness.so -g flawed-once -s 2x1 --reps 2 -o out");
    assert_contains(outcome.err, "with seed 100,");
    assert_prints(COLUMNS_OF "out status", "invalid\nok\n");
}

static void each_maze_of_a_batch_pays_for_its_first_touch(void **state)
{
    (void)state;
#ifdef SANITIZED
    skip(); /* only jemalloc is told to give memory back */
#endif
    build_witness();
    shell_ok(RUN "--plugin witness.so -g fresh -s 2x1 --reps 1 --huge-pages off -o out");
    assert_prints(COLUMNS_OF "out status", "ok\n");
}

static void a_timeout_is_a_result_and_skips_larger_sizes(void **state)
{
    (void)state;
    shell_ok(RUN "-g control:fault=hang -s 4,1x20,8 --timeout 0.02 --reps 1 -o out");
    assert_prints(COLUMNS_OF "out width status", "4 timeout\n1 timeout\n8 skipped\n");
}

static void an_overflow_is_a_result_and_spares_other_generators(void **state)
{
    (void)state;
    shell_ok(RUN "-g recursive:stack-size=16K,eller -s 2,64,65 --reps 1 -o out");
    assert_prints(COLUMNS_OF "out status | xargs", "ok ok stack_overflow ok skipped ok\n");
}

static void a_limit_that_only_some_seeds_hit_skips_nothing_later(void **state)
{
    (void)state;
    shell_ok(RUN "-g eller -s 4,8 --reps 3 -o out && sed -i '4s/,ok,/,timeout,/; 5,$d' "
                 "out/samples.csv && " RUN "-g eller -s 4,8 --reps 3 -o out");
    assert_prints(COLUMNS_OF "out status | xargs", "ok ok timeout ok ok ok\n");
}

static void lack_of_memory_is_a_result(void **state)
{
    (void)state;
    shell_ok(RUN "-g iterative -s 8,512,513 --memory-limit 64K --reps 1 -o limited");
    assert_prints(COLUMNS_OF "limited status | xargs", "ok out_of_memory skipped\n");

    struct outcome outcome = shell(RUN "-g iterative:layout=nodes -s 1000000 --reps 1 -o vast");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "out of memory: it would need about");
}

static void the_budget_counts_failed_samples_too(void **state)
{
    (void)state;
    shell_ok(RUN "-g eller,control:fault=hang -s 2 --timeout 0.1 --budget 0.15 -o out");
    shell_ok("test $(grep -c ,timeout, out/samples.csv) -le 3");
}

static void a_quick_size_keeps_its_part_of_the_budget(void **state)
{
    (void)state;
    /* The first round is rewritten to say that the larger size spent it all. */
    shell_ok(RUN "-g eller -s 2,3 --budget 0.000001 -o out && "
                 "sed -i 's/\"budget\": [^,]*/\"budget\": 100.0/' out/run.json && "
                 "awk -F, -v OFS=, 'NR == 1 { while ($++at != \"elapsed_ns\"); } "
                 "NR == 3 { $at = \"200000000000\" } 1' out/samples.csv >rows && "
                 "mv rows out/samples.csv && " RUN "-g eller -s 2,3 --budget 100 -o out");
    assert_prints(COLUMNS_OF "out width | xargs", "2 3 2 2 2 2 2\n");
}

static void thread_counts_are_recorded_and_change_no_maze(void **state)
{
    (void)state;
    struct outcome outcome = shell("taskset -c \"$(awk '{ print $39 }' /proc/self/stat)\" " RUN
                                   "-g tiled -s 1030 --threads 3,1 --reps 1 -o out");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "3 threads will share the 1 core ");
    assert_prints(COLUMNS_OF "out threads status", "1 ok\n3 ok\n");
    assert_prints(COLUMNS_OF "out digest | uniq | wc -l", "1\n");
}

static void against_takes_every_other_sample_from_the_other_build(void **state)
{
    (void)state;
    shell_ok("printf '#!/bin/sh\\necho \"$2\" >>calls; exec mazebench \"$@\"' >other && "
             "chmod +x other && " RUN "-g eller -s 5 --reps 2 --against ./other -o out");
    assert_prints(COLUMNS_OF "out build status", "this ok\nagainst ok\nagainst ok\nthis ok\n");
    assert_prints("grep -c '\"width\":5' calls", "2\n");
    shell_ok("grep '\"against\": {' out/run.json");

    shell_ok("printf '#!/bin/sh\\necho {\\\\\"worker_protocol\\\\\": 999}' >other");
    assert_refused(RUN "--against ./other", "use 'mazebench compare'");
}

static void a_rebuild_in_mid_run_stops_it(void **state)
{
    (void)state;
    shell_ok("cp \"$BUILD/tests/plugins/plugin_example.so\" mine.so");
    static const char *const files[] = {"other", "mine.so"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        shell_ok("printf '#!/bin/sh\\n[ \"$2\" = build ] || touch %s; "
                 "exec mazebench \"$@\"' >other && chmod +x other && rm -rf out",
                 files[i]);
        struct outcome outcome =
            shell(RUN "-g slant -s 5 --reps 2 --plugin mine.so --against ./other -o out");
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, files[i]);
        assert_contains(outcome.err, "changed during the run");
        assert_prints(COLUMNS_OF "out build status", "this ok\n");
    }
}

static void data_goes_to_standard_output_and_is_plain(void **state)
{
    (void)state;
    struct outcome outcome = shell(RUN "-g eller,prim --baseline prim -s 5 --reps 1 --markdown");
    assert_true(g_regex_match_simple("^\\|.*prim .*baseline", outcome.out, G_REGEX_MULTILINE, 0));
    assert_null(strstr(outcome.out, "mazebench:"));
    assert_null(strpbrk(outcome.err, "\r\033"));
}

static void closed_streams_spoil_no_file(void **state)
{
    (void)state;
    assert_int_equal(shell(RUN "-g control:fault=loop -s 4 --reps 1 -o out <&- >&- 2>&-").status,
                     2);
    assert_prints(COLUMNS_OF "out status", "invalid\n");
}

/* The kernel's load average would take a minute to show it. */
static void a_load_that_has_just_begun_is_noted(void **state)
{
    (void)state;
    if (shell("grep -q ' [1-9][0-9]*/' /proc/loadavg").status != 0) {
        skip(); /* some sandboxes show no running thread at all */
    }
    assert_contains(
        shell_ok("for _ in $(seq $(nproc --all)); do yes >/dev/null & done; sleep 0.1;" RUN
                 "-g eller -s 2 --reps 1 -o out 2>&1; kill $(jobs -p)"),
        "the machine was busy");
}

static void a_run_ends_with_charts_and_a_report(void **state)
{
    (void)state;
    need_tool("gnuplot");
    assert_contains(shell("mazebench run -g eller -s 4,8 --reps 1 -o out").err, "out/report.html");
    shell_ok("test -s out/time.svg -a -s out/time.gp -a -s out/report.html");
}

static void without_gnuplot_the_samples_are_kept(void **state)
{
    (void)state;
    struct outcome outcome = shell("PATH=$BUILD mazebench run -g eller -s 4,8 --reps 1 -o out");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "mazebench plot ");
    shell_ok("test -s out/samples.csv -a -s out/summary.csv -a ! -e out/time.svg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(the_order_rotates_and_a_round_shares_its_seed),
        program_test(gen_makes_the_maze_of_a_row),
        program_test(a_flawed_generator_is_a_row_and_exit_1),
        program_test(each_maze_of_a_batch_has_its_own_seed_and_is_verified),
        program_test(each_maze_of_a_batch_pays_for_its_first_touch),
        program_test(a_timeout_is_a_result_and_skips_larger_sizes),
        program_test(an_overflow_is_a_result_and_spares_other_generators),
        program_test(a_limit_that_only_some_seeds_hit_skips_nothing_later),
        program_test(lack_of_memory_is_a_result),
        program_test(the_budget_counts_failed_samples_too),
        program_test(a_quick_size_keeps_its_part_of_the_budget),
        program_test(thread_counts_are_recorded_and_change_no_maze),
        program_test(against_takes_every_other_sample_from_the_other_build),
        program_test(a_rebuild_in_mid_run_stops_it),
        program_test(data_goes_to_standard_output_and_is_plain),
        program_test(closed_streams_spoil_no_file),
        program_test(a_load_that_has_just_begun_is_noted),
        program_test(a_run_ends_with_charts_and_a_report),
        program_test(without_gnuplot_the_samples_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
