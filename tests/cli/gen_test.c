/* What gen draws, and what it refuses. */
#include "support/program.h"
#include "support/tools.h"

#include <maze/write.h>

static void prints_text_and_the_seed_that_repeats_it(void **state)
{
    (void)state;
    assert_string_equal(shell_ok("mazebench gen -g iterative -s 2x1"), "#####\n#   #\n#####\n");
    shell_ok("mazebench gen -g kruskal -s 20 >first 2>note && "
             "mazebench gen -g kruskal -s 20 --seed $(sed 's/^mazebench: seed //' note) -o - | "
             "cmp - first && ! mazebench gen -g kruskal -s 20 | cmp -s - first");
    assert_string_equal(shell("mazebench gen -g kruskal -s 3 --seed 18446744073709551615").err, "");
}

static void the_format_follows_the_extension_unless_it_is_given(void **state)
{
    (void)state;
    const struct maze_format *format;
    for (size_t i = 0; (format = maze_format_at(i)); i++)
        shell_ok(
            "f=%s; gen() { mazebench gen -g bsp -s 30x20 --seed 1 \"$@\"; }; "
            "gen -f $f >direct && gen -o a.$f && gen -o \"b 'c'.${f^^}\" && gen -f $f -o d.xyz "
            "&& cmp direct a.$f && cmp direct b*.${f^^} && cmp direct d.xyz",
            format->name);
    assert_contains(shell_ok("mkdir x.y && mazebench gen -g bsp -s 1 -o x.y/plain; cat x.y/plain"),
                    "###\n# #\n###\n");
}

static void draws_entrances_and_the_solution(void **state)
{
    (void)state;
    assert_string_equal(shell_ok("mazebench gen -g prim -s 3x1 --entrances"),
                        "# #####\n#     #\n##### #\n");
    assert_string_equal(shell_ok("mazebench gen -g eller -s 3x1 --solution"),
                        "#######\n#S***E#\n#######\n");
    assert_string_equal(shell_ok("mazebench gen -g eller -s 3x1 --solution --entrances"),
                        "#*#####\n#S***E#\n#####*#\n");
    assert_string_equal(shell_ok("mazebench gen -g dungeon -s 90 --seed 1 --entrances | "
                                 "grep -o '[^# ]' | sort | tr -d '\\n'"),
                        "ES");
}

static void a_maze_with_no_solution_is_drawn_and_exits_1(void **state)
{
    (void)state;
    struct outcome outcome = shell("mazebench gen -g control:fault=island -s 2x1 --solution");
    assert_string_equal(outcome.out, "#####\n#S#E#\n#####\n");
    assert_contains(outcome.err, "no path");
    assert_int_equal(outcome.status, 1);
}

static void draws_a_generator_from_a_plugin_named_after_it(void **state)
{
    (void)state;
    need_tool("cc");
    assert_string_equal(
        shell_ok(
            "cc -shared -fPIC -I \"$SOURCE/include\" \"$SOURCE/docs/plugin_example.c\" -o a.so && "
            "mazebench gen -g slant:west=100 -s 2 --plugin a.so"),
        "#####\n#   #\n# ###\n#   #\n#####\n");
}

static void threads_change_nothing(void **state)
{
    (void)state;
    shell_ok("gen() { mazebench gen -g division -s 700 --seed 5 -f pbm \"$@\"; }; "
             "gen >one && gen --threads 3 | cmp - one");
}

static void refuses_bad_input_and_leaves_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"-s 9", "-g"},
        {"-g iterative", "-s"},
        {"-g nope -s 9", "iterative"},
        {"-g iterative -s 0", "0"},
        {"-g iterative -s 9 --seed -1", "seed"},
        {"-g iterative -s 9 --threads 0", "--threads"},
        {"-g iterative -s 9 -f jpg", "txt, ascii"},
        {"-g iterative -s 9 -o a.jpg", "txt, ascii"},
        {"-g iterative -s 9 -o a.json", "rooms"},
        {"-g iterative -s 9 --style neon", "distance"},
        {"-g iterative -s 9 --style distance", "png or svg"},
        {"-g iterative -s 9 --cell-size 0 -o a.png", "1000"},
        {"-g iterative -s 9 --solution --cell-size 1 -o a.pbm", "3 or more"},
        {"-g iterative -s 32768 -o a.svg", "png"},
        {"-g kruskal -s 1000000 -o a.pbm", "memory"},
        {"-g eller -s 1000000 --solution -o a.txt", "memory"},
        {"-g iterative -s 9 -o missing/a.txt", "No such file"},
        {"-g iterative -s 9 -o ''", "No such file"},
        {"-g iterative -s 9 -o .", "directory"},
        {"-g iterative -s 9 --plugin missing.so", "missing.so"},
        {"-g recursive:stack-size=64K -s 500 --seed 1 -o a.txt", "stack"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *command = g_strconcat("mazebench gen ", cases[i][0], NULL);
        assert_refused(command, cases[i][1]);
    }
    assert_string_equal(shell_ok("ls -A"), "");
}

static void a_list_is_refused_as_a_list(void **state)
{
    (void)state;
    assert_refused("mazebench gen -g eller,prim -s 4", "takes one generator");
    assert_refused("mazebench gen -g eller -s 4..8", "takes one size");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(prints_text_and_the_seed_that_repeats_it),
        program_test(the_format_follows_the_extension_unless_it_is_given),
        program_test(draws_entrances_and_the_solution),
        program_test(a_maze_with_no_solution_is_drawn_and_exits_1),
        program_test(draws_a_generator_from_a_plugin_named_after_it),
        program_test(threads_change_nothing),
        program_test(refuses_bad_input_and_leaves_nothing),
        program_test(a_list_is_refused_as_a_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
