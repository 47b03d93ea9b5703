#include "support/program.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *scratch;

static void export_folders(void)
{
    g_autofree char *source = g_get_current_dir();
    g_autofree char *build = g_canonicalize_filename(BUILD_DIR, NULL);
    g_autofree char *path = g_strconcat(build, ":", g_getenv("PATH"), NULL);
    g_setenv("SOURCE", source, true);
    g_setenv("BUILD", build, true);
    g_setenv("PATH", path, true);
}

int enter_scratch_folder(void **state)
{
    (void)state;
    export_folders();
    scratch = g_dir_make_tmp("mazebench-test-XXXXXX", NULL);
    return scratch ? chdir(scratch) : -1;
}

int leave_scratch_folder(void **state)
{
    (void)state;
    g_autofree char *quoted = g_shell_quote(scratch);
    g_free(g_steal_pointer(&scratch));
    return chdir(g_getenv("SOURCE")) || shell("chmod -R u+rwx %s; rm -r %s", quoted, quoted).status;
}

static struct outcome run_bash(const char *command)
{
    static char *out, *err;
    g_free(g_steal_pointer(&out));
    g_free(g_steal_pointer(&err));
    const char *argv[] = {"bash", "-o", "pipefail", "-c", command, NULL};
    int status;
    assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                             &status, NULL));
    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out,
                            err};
}

struct outcome shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return run_bash(command);
}

const char *shell_ok(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    struct outcome outcome = run_bash(command);
    if (outcome.status != 0)
        fail_msg("`%s` exited %d: %s", command, outcome.status, outcome.err);
    return outcome.out;
}

void assert_refused(const char *command, const char *cause)
{
    struct outcome outcome = run_bash(command);
    if (outcome.status != 2)
        fail_msg("`%s` exited %d, not 2: %s", command, outcome.status, outcome.err);
    assert_contains(outcome.err, cause);
    assert_string_equal(strchrnul(outcome.err, '\n'), "\n");
}
