/* Whatever a plug-in's generator does becomes its own row, and harms no other. */
#include "support/runs.h"

#include <string.h>

#define UNRULY " --plugin \"$BUILD/tests/plugins/unruly.so\" "

/* From this size up, a sample is one maze. */
#define RUN_ONE RUN UNRULY "-s 1024 --reps 1 -o out "

enum { TAKEN_BYTES = 8 << 20 };

/* Runs `name` between two sound generators, whose rows must be whole. */
static void assert_outcome(const char *name, const char *options, int exit_status,
                           const char *status, const char *cause)
{
    struct outcome outcome = shell("rm -rf out; " RUN UNRULY "-g behaves,%s,binary-tree -s 9 "
                                   "--reps 1 -o out %s",
                                   name, options);
    assert_int_equal(outcome.status, exit_status);
    assert_contains(outcome.err, cause);
    g_autofree char *rows = g_strdup_printf("behaves ok\n%s %s\nbinary-tree ok\n", name, status);
    assert_prints(COLUMNS_OF "out generator status", rows);
}

static void a_faulty_generator_is_a_row_and_exit_1(void **state)
{
    (void)state;
    assert_outcome("crashes", "", 1, "crashed", "crashes at 9x9");
    assert_outcome("exits", "", 1, "crashed", "exited with status 0");
    assert_outcome("makes-nothing", "", 1, "crashed", "returned no maze");
    assert_outcome("loops", "", 1, "invalid", "1 loop");
}

static void a_generator_that_passes_a_limit_is_a_row_and_exit_0(void **state)
{
    (void)state;
    assert_outcome("hoards", "--memory-limit 16M", 0, "out_of_memory", "memory limit");
    assert_outcome("hoards-politely", "--memory-limit 16M", 0, "out_of_memory", "could not get");
#ifndef SANITIZED /* the sanitizers keep the overflow to themselves */
    shell_ok("ulimit -Ss 1024; rm -r out; " RUN UNRULY "-g recurses -s 9 --reps 1 -o out");
    assert_prints(COLUMNS_OF "out status", "stack_overflow\n");
#endif
}

static void a_generator_that_hangs_is_stopped(void **state)
{
    (void)state;
    shell_ok(RUN UNRULY "-g hangs -s 9,10 --reps 1 --timeout 0.02 -o out");
    assert_prints(COLUMNS_OF "out status", "timeout\nskipped\n");
}

static void what_a_generator_prints_goes_to_standard_error(void **state)
{
    (void)state;
    struct outcome outcome = shell(RUN_ONE "-g prints");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "chatter,on,standard,output");
    assert_null(strstr(outcome.out, "chatter"));
    assert_prints(COLUMNS_OF "out generator status", "prints ok\n");
    assert_prints("mazebench gen -g prints -s 1" UNRULY, "###\n# #\n###\n");
}

static double measure_of(const char *name, const char *column)
{
    return g_ascii_strtod(
        shell_ok(COLUMNS_OF "out generator %s | sed -n 's/^%s //p'", column, name), NULL);
}

static void plain_malloc_is_counted_whether_freed_or_leaked(void **state)
{
    (void)state;
#ifdef SANITIZED
    skip(); /* jemalloc does the counting */
#endif
    shell_ok(RUN_ONE "-g leaks,mallocs,behaves");
    assert_prints(COLUMNS_OF "out status", "ok\nok\nok\n");
    static const char *const columns[] = {"heap_peak_bytes", "allocator_peak_bytes"};
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        double bitmap = measure_of("behaves", columns[i]);
        assert_true(bitmap < TAKEN_BYTES / 16.0);
        assert_near(measure_of("leaks", columns[i]), TAKEN_BYTES + bitmap, 1 << 16);
        /* This one frees its block before it takes the bitmap. */
        assert_near(measure_of("mallocs", columns[i]), TAKEN_BYTES, 1 << 17);
    }
    assert_true(measure_of("leaks", "rss_peak_bytes") > 0.9 * TAKEN_BYTES);
}

static void gen_names_the_generator_that_ended_it_and_leaves_no_file(void **state)
{
    (void)state;
    static const char *const names[] = {"crashes", "exits"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        struct outcome outcome = shell("mazebench gen -g %s -s 9 -o a.png" UNRULY, names[i]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, names[i]);
        assert_prints("ls -A", "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(a_faulty_generator_is_a_row_and_exit_1),
        program_test(a_generator_that_passes_a_limit_is_a_row_and_exit_0),
        program_test(a_generator_that_hangs_is_stopped),
        program_test(what_a_generator_prints_goes_to_standard_error),
        program_test(plain_malloc_is_counted_whether_freed_or_leaked),
        program_test(gen_names_the_generator_that_ended_it_and_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
