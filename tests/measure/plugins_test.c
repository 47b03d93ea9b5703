/* Loading plug-ins, as users do. unruly_test.c has what they may do once they are loaded. */
#include "support/runs.h"

#define EXAMPLE "\"$BUILD/tests/plugins/plugin_example.so\""
#define UNLOADABLE "\"$BUILD/tests/plugins/unloadable.so\""

static void the_example_works_in_list_gen_and_run(void **state)
{
    (void)state;
    const char *listing = shell_ok("mazebench list --plugin " EXAMPLE);
    assert_contains(listing, "slant");
    assert_contains(listing, "percent of cells that open west");
    assert_string_equal(shell_ok("mazebench gen -g slant:west=0 -s 3x2 --plugin " EXAMPLE),
                        "#######\n#     #\n# # # #\n# # # #\n#######\n");

    shell_ok(RUN "-g slant -s 70x9 --seed 5 --reps 1 -o out --plugin " EXAMPLE);
    shell_ok("mazebench gen -g slant -s 70x9 --seed 5 --plugin " EXAMPLE
             " | mazebench check --json - | grep \"$(" COLUMNS_OF "out digest)\"");
    assert_prints(COLUMNS_OF "out status", "ok\n");
}

static void a_file_is_found_by_any_name_and_loaded_once(void **state)
{
    (void)state;
    shell_ok("cp " EXAMPLE " 'a `b`, c.so' && ln -s 'a `b`, c.so' link");
    assert_string_equal(
        shell_ok("mazebench list --plugin 'a `b`, c.so' --plugin ./link | grep -c '^ *slant'"),
        "1\n");
    shell_ok("mazebench run -g slant -s 8 --reps 1 --no-plots -o out --plugin 'a `b`, c.so' && "
             "grep ,ok, out/samples.csv");
}

static void what_is_no_plug_in_is_refused(void **state)
{
    (void)state;
    assert_refused("mazebench list --plugin absent.so", "'absent.so': No such file");
    assert_refused("mazebench list --plugin .", "not a file");
    assert_refused("mazebench list --plugin \"$SOURCE/docs/plugin_example.c\"", "ELF");
    assert_refused("head -c 1000 " EXAMPLE " >torn.so; mazebench list --plugin torn.so", "torn.so");
}

static void assert_source_refused(const char *source, const char *cause)
{
    shell_ok("echo '%s' | cc -shared -fPIC -x c - -o bad.so", source);
    assert_refused("mazebench list --plugin bad.so", cause);
}

static void missing_symbols_and_bad_lists_are_refused(void **state)
{
    (void)state;
    assert_source_refused("int other;", "lacks the symbol maze_plugin_generators");
    assert_source_refused("extern int unheard_of; void *p = &unheard_of;", "symbol: unheard_of");
    assert_source_refused("void *maze_plugin_generators[1];", "one generator or more");
    assert_source_refused("int g; void *maze_plugin_generators[] = {&g};", "end with NULL");
}

static void a_wrong_abi_is_refused_before_any_work(void **state)
{
    (void)state;
    assert_refused("FAULT=abi mazebench run -o out --plugin " UNLOADABLE, "ABI version is");
    assert_refused("FAULT=abi mazebench gen -s 4 -o out --plugin " UNLOADABLE, "ABI version is");
    assert_string_equal(shell_ok("ls"), "");
}

static void a_name_that_is_taken_is_refused(void **state)
{
    (void)state;
    assert_refused("FAULT=name=kruskal mazebench list --plugin " UNLOADABLE,
                   "'kruskal' is already taken");
    assert_refused("FAULT=name=control mazebench list --plugin " UNLOADABLE, "by mazebench itself");
    assert_refused("FAULT=name=all mazebench list --plugin " UNLOADABLE, "by mazebench itself");
    assert_refused("FAULT=name=first mazebench list --plugin " UNLOADABLE, "'first' is already");
    assert_refused("FAULT=name=slant mazebench list --plugin " EXAMPLE " --plugin " UNLOADABLE,
                   "/plugin_example.so");
}

static void code_that_runs_on_loading_cannot_end_the_program_or_spoil_its_output(void **state)
{
    (void)state;
    assert_refused("FAULT=abort mazebench list --plugin " UNLOADABLE, "crashes as it loads");
    assert_refused("FAULT=exit mazebench list --plugin " UNLOADABLE, "exits as it loads");
    assert_string_equal(shell_ok("mazebench gen -g first -s 1 --plugin " UNLOADABLE),
                        "###\n# #\n###\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(the_example_works_in_list_gen_and_run),
        program_test(a_file_is_found_by_any_name_and_loaded_once),
        program_test(what_is_no_plug_in_is_refused),
        program_test(missing_symbols_and_bad_lists_are_refused),
        program_test(a_wrong_abi_is_refused_before_any_work),
        program_test(a_name_that_is_taken_is_refused),
        program_test(code_that_runs_on_loading_cannot_end_the_program_or_spoil_its_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
