/* Where gen writes: files, pipes and terminals, also when a write fails or it is stopped. */
#include "support/program.h"
#include "support/tools.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* It runs for hours, so a test can stop it at any time. */
#define ENDLESS "mazebench gen -g aldous-broder -s 1x3000000 --seed 1"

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
#ifdef SANITIZED
    skip(); /* ThreadSanitizer holds a signal back until the next call into the C library */
#endif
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
