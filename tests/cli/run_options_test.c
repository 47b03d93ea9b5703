/* What `run` and `list` make of their options. */
#include "measure/suites.h"
#include "support/runs.h"

static void bad_input_is_refused_before_any_work(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"-g nope", "'nope'; choose from recursive, iterative"},
        {"-g iterative:nope=1", "'nope'; choose from layout, stack"},
        {"-g iterative:layout=nope", "'nope'; choose from byte"},
        {"-g recursive:stack-size=0", "stack-size cannot be '0'"},
        {"-g bsp,,prim", "one item between commas"},
        {"-g bsp,prim,bsp", "'bsp' is listed twice"},
        {"-g bsp -g bsp", "'bsp' is listed twice"},
        {"-s 0", "from 1 to"},
        {"-s -5", "'-5'; give N or WxH"},
        {"-s 10x", "'10x'; give N or WxH"},
        {"-s 1e99", "'1e99'; give N or WxH"},
        {"-s 4294967296x4294967296", "from 1 to"},
        {"-s 1000000000", "at most 1000000000000 cells"},
        {"-s 64..32", "runs backwards"},
        {"-s 64..", "lacks an end"},
        {"--seed 18446744073709551616", "from 0 to 18446744073709551615"},
        {"--reps 0", "--reps cannot be '0'"},
        {"--reps 3 --budget 3", "give one of them"},
        {"--threads 1,0", "--threads cannot be '0'"},
        {"--timeout 1,5", "--timeout cannot be '1,5'"},
        {"--timeout nan", "--timeout cannot be 'nan'"},
        {"--timeout 5m", "a number of seconds"},
        {"--timeout s", "a number of seconds"},
        {"--memory-limit 0", "such as 65536, 256K"},
        {"--huge-pages maybe", "choose from on, off"},
        {"--suite nope", "choose from default, recursion, layouts, huge"},
        {"-g bsp,prim --baseline eller", "choose from bsp, prim"},
        {"--shard 2/2", "I from 0 to N-1"},
        {"--shard 0/3 --reps 2 -o out", "--reps 3 or more"},
        {"--shard 0/2 --reps 2", "give it with -o"},
        {"--against ./absent", "no program ./absent"},
        {"--against true", "true is not a mazebench"},
        {"-o ''", "-o cannot be empty"},
        {"-o /dev/null/out", "/dev/null/out: Not a directory"},
        {"--nope", "'--nope'; the options are --generators"},
        {"--reps", "requires an argument"},
        {"stray", "unexpected argument 'stray'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *command = g_strconcat("timeout 20 mazebench run ", cases[i][0], NULL);
        assert_refused(command, cases[i][1]);
    }
    assert_refused("MAZE_SIMD=mmx mazebench run", "choose from scalar, avx2, avx512");
    assert_refused("mazebench nope", "choose from list, run");
    assert_refused("mazebench worker '{}'", "only mazebench itself");
    assert_prints("ls -A", "");
}

static void sizes_are_expanded_sorted_and_taken_once(void **state)
{
    (void)state;
    shell_ok(RUN "-g eller -s '7x3, 2..9,1x16..1x32,4' --reps 1 -o out");
    assert_prints(COLUMNS_OF "out width height", "2 2\n1 16\n4 4\n7 3\n1 32\n8 8\n");
}

static void all_is_every_generator_that_list_names_but_control(void **state)
{
    (void)state;
    shell_ok(RUN "-g prim,all -s 3 --reps 1 -o out");
    shell_ok("diff <(" COLUMNS_OF "out generator status) "
             "<({ echo prim; mazebench list --names | grep -vx -e control -e prim; } | "
             "sed 's/$/ ok/')");
}

static void list_shows_options_defaults_threads_and_suites(void **state)
{
    (void)state;
    const char *listing = shell_ok("mazebench list");
    assert_contains(listing, "stack=path|forks|moves|none (default: path)");
    assert_contains(listing, "stack-size=1K..64T (default: enough)");
    for (const struct suite *suite = suites; suite->name; suite++)
        assert_contains(listing, suite->summary);
    assert_prints("mazebench list | grep -E '^  (tiled|prim) .*\\[threads]' | cut -c3-7",
                  "tiled\n");
    assert_refused("mazebench list >/dev/full", "No space left");
}

static void options_override_parts_of_a_suite(void **state)
{
    (void)state;
    struct outcome outcome = shell(RUN "--suite layouts -s 5 --reps 1 -o out");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "the layouts suite will take about ");
    assert_prints(COLUMNS_OF "out width status | uniq -c | xargs", "6 5 ok\n");

    shell_ok(RUN "--suite recursion -g eller -s 5 -o seven");
    assert_prints(COLUMNS_OF "seven rep | xargs", "0 1 2 3 4 5 6\n");
}

static void a_suite_leaves_out_sizes_that_do_not_fit(void **state)
{
    (void)state;
    struct outcome outcome =
        shell(RUN "--suite layouts -g binary-tree --reps 1 --memory-limit 6K -o out");
    assert_contains(outcome.err, "left out 6 of the usual sizes");
    assert_prints(COLUMNS_OF "out width status", "32 ok\n64 ok\n128 ok\n");
}

static void each_run_without_a_folder_gets_a_new_one(void **state)
{
    (void)state;
    assert_contains(shell(RUN "-g eller -s 4 --reps 1").err, "writing to results/");
    shell_ok(RUN "-g eller -s 4 --reps 1");
    assert_prints("ls results/*/summary.csv | wc -l", "2\n");
}

static void the_record_names_the_plan_the_machine_and_the_build(void **state)
{
    (void)state;
    shell_ok("MAZE_SIMD=scalar " RUN "-g eller -s 4 --reps 1 --huge-pages off -o out");
    const char *record = shell_ok("cat out/run.json");
    static const char *const parts[] = {
        "\"format\": 1",        "\"huge_pages\": \"off\"",
        "\"simd\": \"scalar\"", "\"hwloc\": \"",
        "\"jemalloc\": \"",     "\"caches\": [",
        "\"timeout\": null",    "\"MAZE_SIMD=scalar mazebench run -g eller -s 4",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(record, parts[i]);
}

static void repeated_lists_add_up_and_the_last_value_wins(void **state)
{
    (void)state;
    shell_ok(RUN "-g eller -g prim -s 2 --sizes=3 --reps 5 --reps=1 --timeout 90s "
                 "--huge-pages OFF -o out");
    assert_prints(COLUMNS_OF "out generator width | sort | xargs",
                  "eller 2 eller 3 prim 2 prim 3\n");
    assert_contains(shell_ok("cat out/run.json"), "\"huge_pages\": \"off\"");
}

static void no_command_takes_a_dash_for_a_folder(void **state)
{
    (void)state;
    assert_refused("timeout 20 mazebench run -o -", "-o cannot be '-'");
    assert_refused("mazebench plot . -o -", "-o cannot be '-'");
    assert_refused("mazebench limit -o -", "-o cannot be '-'");
    assert_refused("mazebench profile -g eller -s 2 -o -", "-o cannot be '-'");
    assert_prints("ls -A", "");
}

static void help_takes_the_name_of_a_command(void **state)
{
    (void)state;
    assert_contains(shell_ok("mazebench help limit"), "Usage: mazebench limit");
    assert_refused("mazebench help nope", "choose from list, run");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(bad_input_is_refused_before_any_work),
        program_test(sizes_are_expanded_sorted_and_taken_once),
        program_test(all_is_every_generator_that_list_names_but_control),
        program_test(list_shows_options_defaults_threads_and_suites),
        program_test(options_override_parts_of_a_suite),
        program_test(a_suite_leaves_out_sizes_that_do_not_fit),
        program_test(each_run_without_a_folder_gets_a_new_one),
        program_test(the_record_names_the_plan_the_machine_and_the_build),
        program_test(repeated_lists_add_up_and_the_last_value_wins),
        program_test(no_command_takes_a_dash_for_a_folder),
        program_test(help_takes_the_name_of_a_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
