#include "support/mazes.h"

static void assert_bad_spec(const char *text, const char *cause)
{
    struct maze_spec spec;
    struct maze_error error;
    assert_int_equal(maze_parse_spec(text, NULL, &spec, &error), MAZE_BAD_ARGUMENT);
    assert_contains(error.message, cause);
}

static void options_fill_their_own_places(void **state)
{
    (void)state;
    struct maze_spec spec = request_for("recursive:stack-size=8M:layout=nodes", 1, 1, 0).spec;
    assert_string_equal(spec.generator->options[0].choices[spec.options[0]], "nodes");
    assert_int_equal(spec.options[1], 8 << 20);
    assert_int_equal(request_for("recursive", 1, 1, 0).spec.options[1], MAZE_AUTO);
}

static void a_bad_spec_names_the_cause_and_the_choices(void **state)
{
    (void)state;
    assert_bad_spec("iterativ", "unknown generator 'iterativ'; choose from recursive, iterative");
    assert_bad_spec("", "unknown generator ''");
    assert_bad_spec("a\nb", "unknown generator 'a?b'");
    assert_bad_spec("iterative:depth=1", "no option 'depth'; choose from layout, stack");
    assert_bad_spec("iterative:", "no option ''");
    assert_bad_spec("bitpacked:layout=byte", "it takes none");
    assert_bad_spec("iterative:layout=hilbert",
                    "unknown layout 'hilbert'; choose from byte, nodes");
    assert_bad_spec("iterative:stack=path:stack=none", "given twice");
    assert_bad_spec("recursive:stack-size=0", "stack-size cannot be '0'");
    assert_bad_spec("recursive:stack-size", "stack-size cannot be ''");
    g_autofree char *endless = g_strnfill(300, 'a');
    assert_bad_spec(endless, "at most 255 characters");
}

static void every_number_has_a_range(void **state)
{
    (void)state;
    for (const struct maze_generator *const *each = maze_generators(); *each; each++)
        for (const struct maze_option *option = (*each)->options; option && option->name;
             option++) {
            g_autofree char *text = g_strdup_printf("%s:%s=%" G_GUINT64_FORMAT, (*each)->name,
                                                    option->name, option->max + 1);
            assert_bad_spec(text, option->name);
        }
}

static void sizes_past_the_limits_are_refused(void **state)
{
    (void)state;
    assert_int_equal(maze_check_size(1000000, 1000000, NULL), MAZE_OK);
    assert_int_equal(maze_check_size(1, MAZE_MAX_SIDE, NULL), MAZE_OK);
    assert_int_equal(maze_check_size(1000000, 1000001, NULL), MAZE_BAD_ARGUMENT);
    assert_int_equal(maze_check_size(1, MAZE_MAX_SIDE + 1, NULL), MAZE_BAD_ARGUMENT);
    assert_int_equal(maze_check_size(UINT64_C(1) << 32, UINT64_C(1) << 32, NULL),
                     MAZE_BAD_ARGUMENT);
    assert_null(maze_create("iterative", 0, 5, 1, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_fill_their_own_places),
        cmocka_unit_test(a_bad_spec_names_the_cause_and_the_choices),
        cmocka_unit_test(every_number_has_a_range),
        cmocka_unit_test(sizes_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
