#include "support/program.h"

#include <maze/write.h>

#define SWEEP "TMPDIR=$PWD $BUILD/sweep --markdown "

static void assert_timed(const char *tables, const char *task)
{
    g_autofree char *row = g_strdup_printf("^\\| %s[^|]*\\| +[0-9]", task);
    if (!g_regex_match_simple(row, tables, G_REGEX_MULTILINE, 0))
        fail_msg("no timing of '%s' in\n%s", task, tables);
}

static void times_every_format_and_leaves_nothing(void **state)
{
    (void)state;
    const char *tables = shell_ok(SWEEP "-s 9x5 --timeout 100 --only '^write'");
    const struct maze_format *format;
    for (size_t i = 0; (format = maze_format_at(i)); i++) {
        g_autofree char *task = g_strconcat("write ", format->name, NULL);
        assert_timed(tables, task);
    }
    assert_string_equal(shell_ok("ls -A"), "");
}

static void times_generators_layouts_and_the_driver(void **state)
{
    (void)state;
    const char *tables = shell_ok(SWEEP "-s 9x5 --timeout 100 --only 'wilson|morton|^run'");
    assert_timed(tables, "generate wilson");
    assert_timed(tables, "generate iterative:layout=morton");
    assert_timed(tables, "run");
}

static void a_slow_task_is_cut_short(void **state)
{
    (void)state;
    assert_contains(shell_ok(SWEEP "-s 1x3000000 --timeout 1 --only aldous"), "timeout");
    assert_refused(SWEEP "--only nothing", "no task");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(times_every_format_and_leaves_nothing),
        program_test(times_generators_layouts_and_the_driver),
        program_test(a_slow_task_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
