#include "cli/meter.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

enum { QUIET_MICROSECONDS = 500000, REFRESH_MICROSECONDS = 100000 };

/* The cursor is left at the start of the line, so that whatever comes next writes over it. The
 * indent is room for the terminal's "^C". */
static bool show(void *context, double share)
{
    struct meter *meter = context;
    int64_t now = g_get_monotonic_time();
    if (meter->stage && now >= meter->due) {
        meter->due = now + REFRESH_MICROSECONDS;
        meter->shown_width = fprintf(stderr, "   %s %4.1f%%, %d s\r", meter->stage, 100 * share,
                                     (int)((now - meter->started) / G_USEC_PER_SEC));
    }
    return true;
}

struct maze_progress start_meter(struct meter *meter, const char *stage)
{
    int64_t now = g_get_monotonic_time();
    *meter = (struct meter){.stage = stage, .started = now, .due = now + QUIET_MICROSECONDS};
    return (struct maze_progress){isatty(STDERR_FILENO) ? show : NULL, meter};
}

void stop_meter(struct meter *meter)
{
    if (meter->shown_width > 0)
        fprintf(stderr, "%*s\r", meter->shown_width, "");
    *meter = (struct meter){0};
}
