#include "support/program.h"
#include "support/tools.h"

#include <maze/write.h>

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* It runs for hours, so a test can stop it at any time. */
#define ENDLESS "mazebench gen -g aldous-broder -s 1x3000000 --seed 1"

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

static void a_failed_write_keeps_the_older_file(void **state)
{
    (void)state;
    shell_ok("echo older >a.txt");
    assert_refused("ulimit -f 8; mazebench gen -g eller -s 500 --seed 1 -o a.txt", "a.txt");
    assert_refused("ulimit -f 8; mazebench gen -g eller -s 500 --seed 1 -o b.png", "too large");
    assert_string_equal(shell_ok("ls -A; cat a.txt"), "a.txt\nolder\n");
    assert_refused("mazebench gen -g eller -s 5 --seed 1 >/dev/full", "No space");
}

/* Runs `script` with mounts of its own, or skips the test where that is not allowed. */
static const char *with_own_mounts(const char *script)
{
    if (shell("unshare -rm mount -t tmpfs none .").status != 0) {
        skip();
    }
    g_autofree char *quoted = g_shell_quote(script);
    return shell_ok("unshare -rm bash -c %s 2>&1", quoted);
}

static void a_full_disk_keeps_the_older_file(void **state)
{
    (void)state;
    assert_string_equal(
        with_own_mounts("mkdir disk; mount -t tmpfs -o size=64k none disk; cd disk; echo older >a;"
                        "mazebench gen -g eller -s 200 --seed 1 -o a; echo $?; ls -A; cat a"),
        "mazebench: cannot write 'a': No space left on device\n2\na\nolder\n");
}

/* Without /proc the file has a hidden name from the start, as it has on NFS. */
static void a_hidden_name_is_not_left_behind(void **state)
{
    (void)state;
#ifdef SANITIZED
    skip(); /* the sanitizers need /proc */
#endif
    assert_string_equal(
        with_own_mounts("mount -t tmpfs none /proc; gen() { mazebench gen --seed 1 -o a \"$@\"; };"
                        "gen -g eller -s 1; gen -g control:fault=crash -s 9 2>/dev/null;"
                        "(ulimit -f 1; gen -g eller -s 99 2>/dev/null);" ENDLESS " -o a & "
                        "for _ in {1..3000}; do test -e .mazebench-* && break; sleep 0.02; done;"
                        "ls -A | wc -l; kill $!; wait 2>/dev/null; ls -A; cat a"),
        "2\na\n###\n# #\n###\n");
}

static void a_signal_leaves_nothing_behind(void **state)
{
    (void)state;
    shell_ok("echo older >a.txt");
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct outcome outcome =
            shell("timeout --preserve-status -s %d 0.15 env --default-signal " ENDLESS " -o a.txt",
                  signals[i]);
        assert_int_equal(outcome.status, 128 + signals[i]);
        assert_string_equal(shell_ok("ls -A; cat a.txt"), "a.txt\nolder\n");
    }
}

static void replaces_what_a_link_leads_to_and_keeps_its_mode(void **state)
{
    (void)state;
    assert_string_equal(
        shell_ok("gen() { mazebench gen -g eller -s 1 -o $1; }; umask 027; mkdir in; "
                 "echo older >a; chmod 604 a; ln -s ../a in/link; ln -s new in/dangling; "
                 "gen in/link; gen in/dangling; stat -c '%%a %%s %%F' a in/new in/link"),
        "604 12 regular file\n640 12 regular file\n777 4 symbolic link\n");
    assert_refused("ln -s loop loop; mazebench gen -g eller -s 1 -o loop", "symbolic links");
    if (geteuid() != 0)
        assert_refused("chmod 444 a; mazebench gen -g eller -s 1 -o a", "denied");
}

static void writes_into_pipes_and_open_files(void **state)
{
    (void)state;
    assert_string_equal(shell_ok("mkfifo a.fifo; timeout 60 cat a.fifo & "
                                 "mazebench gen -g eller -s 1 -o a.fifo; wait; test -p a.fifo"),
                        "###\n# #\n###\n");
    assert_string_equal(
        shell_ok("echo title >log; mazebench gen -g eller -s 1 -o /dev/stdout >>log; cat log"),
        "title\n###\n# #\n###\n");
}

static void messages_stay_out_of_the_file_when_standard_error_is_closed(void **state)
{
    (void)state;
    assert_string_equal(shell_ok("mazebench gen -g eller -s 1 -o a 2>&-; cat a"),
                        "###\n# #\n###\n");
}

static void a_closed_pipe_ends_it_quietly(void **state)
{
    (void)state;
    struct outcome outcome =
        shell("trap '' PIPE; mazebench gen -g eller -s 1000x1000000000 --seed 1 | head -c 3");
    assert_string_equal(outcome.out, "###");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 128 + SIGPIPE);
}

static void streams_a_maze_taller_than_memory(void **state)
{
    (void)state;
    static const char *const generators[] = {"eller", "sidewinder", "binary-tree"};
    for (size_t i = 0; i < G_N_ELEMENTS(generators); i++) {
        const char *peak =
            shell_ok("mkfifo pipe; mazebench gen -g %s -s 1000x1000000000 -f pbm -o pipe & "
                     "{ head -c 20000000 | wc -c; awk '/VmHWM/ {print $2}' /proc/$!/status; } "
                     "<pipe; rm pipe",
                     generators[i]);
        assert_true(g_str_has_prefix(peak, "20000000\n"));
#ifndef SANITIZED
        assert_in_range(g_ascii_strtoull(strchr(peak, '\n') + 1, NULL, 10), 1, 16 * 1024);
#endif
    }
}

static void on_a_terminal_it_shows_progress_and_no_binary(void **state)
{
    (void)state;
    need_tool("script");
    assert_contains(shell("script -qec 'mazebench gen -g eller -s 3 -f png' /dev/null").out,
                    "not for a terminal");
    shell_ok(
        "script -qfc 'echo $$ >pid; exec " ENDLESS " -o a.txt' log >/dev/null & "
        "timeout 60 bash -c 'until grep -qs \"generating *[0-9.]*%%\" log; do sleep 0.05; done';"
        "found=$?; kill $(cat pid); wait; exit $found");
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
        program_test(a_failed_write_keeps_the_older_file),
        program_test(a_full_disk_keeps_the_older_file),
        program_test(a_hidden_name_is_not_left_behind),
        program_test(a_signal_leaves_nothing_behind),
        program_test(replaces_what_a_link_leads_to_and_keeps_its_mode),
        program_test(writes_into_pipes_and_open_files),
        program_test(messages_stay_out_of_the_file_when_standard_error_is_closed),
        program_test(a_closed_pipe_ends_it_quietly),
        program_test(streams_a_maze_taller_than_memory),
        program_test(on_a_terminal_it_shows_progress_and_no_binary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
