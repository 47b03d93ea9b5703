#include "support/program.h"

#define MAKE "make -s -C \"$SOURCE\" BUILD='" BUILD_DIR "' "
#define PREFIX "\"$PWD/it's here\""

/* One installation serves the tests that only look at it. */
static int install(void **state)
{
    return enter_scratch_folder(state) ||
           shell("umask 077 && " MAKE "install PREFIX=" PREFIX " && ln -s " PREFIX " prefix")
               .status;
}

static void uninstall_removes_what_install_put_under_destdir_and_no_more(void **state)
{
    (void)state;
    shell_ok("mkdir -p 'stage 1/opt/m/include/maze' && touch 'stage 1/opt/m/include/maze/mine.h'");
    shell_ok(MAKE "install PREFIX=/opt/m LIBDIR=/opt/m/lib64 DESTDIR=\"$PWD/stage 1\"");
    shell_ok("cd 'stage 1/opt/m' && ls -L bin/mazebench lib64/libmaze.{a,so,so.1} "
             "include/maze/{maze,plugin}.h share/man/man1/mazebench.1 "
             "share/bash-completion/completions/mazebench");
    assert_string_equal(shell_ok("head -2 'stage 1/opt/m/lib64/pkgconfig/maze.pc'"),
                        "prefix=/opt/m\nlibdir=/opt/m/lib64\n");
    shell_ok(MAKE "uninstall PREFIX=/opt/m LIBDIR=/opt/m/lib64 DESTDIR=\"$PWD/stage 1\"");
    assert_string_equal(shell_ok("find 'stage 1' ! -type d -o -name mazebench"),
                        "stage 1/opt/m/include/maze/mine.h\n");
}

static void everyone_can_read_what_is_installed(void **state)
{
    (void)state;
    assert_string_equal(shell_ok("find prefix/ ! -perm -o=r"), "");
}

static void the_libraries_export_what_the_headers_declare_and_no_other_name(void **state)
{
    (void)state;
    assert_contains(shell_ok("readelf -d prefix/lib/libmaze.so"), "soname: [libmaze.so.1]");
    shell_ok("nm -D --defined-only prefix/lib/libmaze.so | awk '$3 !~ /^_/ { print $3 }' | sort "
             ">exported && grep -x maze_create exported");
    shell_ok("grep -hE '^[a-z]' prefix/include/maze/*.h | grep -vE '^(static|typedef)' | "
             "grep -oP '\\bmaze_\\w+(?=\\()' | sort -u >declared");
    assert_string_equal(shell_ok("comm -3 declared exported"), "");
    assert_string_equal(
        shell_ok("nm -g --defined-only prefix/lib/libmaze.a | awk 'NF == 3 && $3 !~ /^(maze_|_)/'"),
        "");
}

static void programs_link_through_pkg_config_with_either_library(void **state)
{
    (void)state;
#ifdef SANITIZED
    skip(); /* the libraries need the sanitizers' run time */
#endif
    shell_ok(
        "echo 'int job_begin; int main(void) { return !maze_create(\"dungeon\", 9, 9, 1, 0); }'"
        " >game.c && export PKG_CONFIG_PATH=prefix/lib/pkgconfig && "
        "eval cc -include maze/maze.h game.c $(pkg-config --cflags --libs maze) -o shared && "
        "eval cc -include maze/maze.h game.c prefix/lib/libmaze.a -Wl,--as-needed "
        "$(pkg-config --cflags --libs --static maze) -o static && "
        "LD_LIBRARY_PATH=prefix/lib ./shared && ./static");
}

static const char *completions(const char *line)
{
    return shell_ok(". prefix/share/bash-completion/completions/mazebench; COMP_WORDS=(%s); "
                    "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                    "_mazebench mazebench \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; "
                    "echo -n \"${COMPREPLY[*]}\"",
                    line);
}

static void completion_knows_commands_options_and_generators(void **state)
{
    (void)state;
    assert_string_equal(completions("mazebench li"), "list limit");
    assert_string_equal(completions("mazebench gen --see"), "--seed");
    assert_string_equal(completions("mazebench run -g bsp,kru"), "bsp,kruskal");
    assert_string_equal(completions("mazebench gen --generator = kru"), "kruskal");
    assert_string_equal(completions("mazebench check ''"), "");
}

static void the_man_page_has_every_option_of_every_command(void **state)
{
    (void)state;
    shell_ok("sed 's/\\\\-/-/g' prefix/share/man/man1/mazebench.1 >page");
    g_auto(GStrv) commands = g_strsplit(completions("mazebench ''"), " ", -1);
    assert_true(g_strv_contains((const char **)commands, "profile"));
    for (char **command = commands; **command != '-'; command++) {
        g_autofree char *line = g_strdup_printf("mazebench %s --", *command);
        g_autofree char *options = g_strdup(completions(line));
        assert_string_equal(shell_ok("sed -n '/^.SS %s$/,/^.S[SH]/p' page | grep -A1 '^.TP' | "
                                     "grep -oE -- '--[a-z-]+' | paste -sd' ' | tr -d '\\n'",
                                     *command),
                            options);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uninstall_removes_what_install_put_under_destdir_and_no_more),
        cmocka_unit_test(everyone_can_read_what_is_installed),
        cmocka_unit_test(the_libraries_export_what_the_headers_declare_and_no_other_name),
        cmocka_unit_test(programs_link_through_pkg_config_with_either_library),
        cmocka_unit_test(completion_knows_commands_options_and_generators),
        cmocka_unit_test(the_man_page_has_every_option_of_every_command),
    };
    return cmocka_run_group_tests(tests, install, leave_scratch_folder);
}
