#include "cli/stop.h"

#include <glib.h>
#include <signal.h>

static volatile sig_atomic_t caught;

static void note_signal(int signal_number)
{
    caught = signal_number;
}

/* Under nohup a hang-up is ignored, and stays so. */
static void handle_with(void (*handler)(int))
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        if (signal(signals[i], handler) == SIG_IGN && signals[i] == SIGHUP)
            signal(SIGHUP, SIG_IGN);
}

void catch_stop_signals(void)
{
    handle_with(note_signal);
}

bool stop_is_wanted(void)
{
    return caught != 0;
}

int release_stop_signals(void)
{
    handle_with(SIG_DFL);
    return caught;
}
