#include "cli/crash_guard.h"
#include "cli/command.h"
#include "cli/safe_file.h"

#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

static const char *volatile suspect;

static void say(const char *text)
{
    (void)!write(STDERR_FILENO, text, strlen(text));
}

static noreturn void blame(const char *deed, const char *detail)
{
    const char *const parts[] = {"mazebench: generator '", suspect, "' ", deed, detail, "\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        say(parts[i]);
    safe_file_abandon();
    _exit(EXIT_ANSWER_IS_NO);
}

static void blame_crash(int number)
{
    blame("crashed with SIG", sigabbrev_np(number));
}

static void blame_exit(void)
{
    if (suspect)
        blame("called exit", "");
}

void set_crash_guard(const char *generator)
{
    static char spare_stack[1 << 16]; /* for a generator that has used up its own */
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    suspect = generator;
    atexit(blame_exit);
    struct sigaction action = {.sa_handler = blame_crash, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++)
        sigaction(crashes[i], &action, NULL);
}

void lift_crash_guard(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++)
        signal(crashes[i], SIG_DFL);
    suspect = NULL;
}
