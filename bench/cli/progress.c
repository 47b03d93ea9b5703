#include "cli/progress.h"
#include "cli/command.h"
#include "cli/stop.h"
#include "report/ranking.h"

#include <sys/ioctl.h>
#include <unistd.h>

/* In microseconds. */
enum { REDRAW_INTERVAL = 100000, LOG_INTERVAL = 5000000, LONG_SAMPLE = 1000000 };

struct short_text rough_duration(double seconds)
{
    struct short_text rough;
    if (seconds < 90)
        g_snprintf(rough.text, sizeof rough.text, "%.0f s", MAX(seconds, 1));
    else if (seconds < 90 * 60)
        g_snprintf(rough.text, sizeof rough.text, "%.0f min", seconds / 60);
    else
        g_snprintf(rough.text, sizeof rough.text, "%.1f h", seconds / 3600);
    return rough;
}

static void clear_line(struct progress *progress)
{
    if (progress->line_is_shown)
        fputs("\r\033[K", stderr);
    progress->line_is_shown = false;
}

/* A line that wrapped could not be redrawn, so it is cut to the terminal's width, less room for the
 * echo of Ctrl-C. */
static void show(struct progress *progress, const char *line)
{
    struct winsize window = {0};
    if (!progress->on_terminal) {
        note("%s", line);
        return;
    }
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, "\r%.*s\033[K", MAX((window.ws_col ? window.ws_col : 80) - 3, 0), line);
    progress->line_is_shown = true;
}

static char *describe(const struct progress *progress, int64_t now, enum stage stage, double share)
{
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%3.0f%%", 100 * progress->share);
    double done = progress->share - progress->first_share;
    double seconds = (double)(progress->sample_started - progress->started) / 1e6;
    double in_sample = (double)(now - progress->sample_started) / 1e6;
    double left = done > 0 ? seconds * (1 - progress->share) / done - in_sample : 0;
    if (seconds > 2 && left > 0)
        g_string_append_printf(line, ", %s left", rough_duration(left).text);
    if (now - progress->sample_started > LONG_SAMPLE)
        g_string_append_printf(line, ", %s %.0f%% after %.0f s",
                               stage == STAGE_VERIFYING ? "verifying" : "generating", 100 * share,
                               in_sample);
    g_string_append_printf(line, ": %s", progress->sample);
    return g_string_free(line, false);
}

static bool keep_waiting(void *context, enum stage stage, double share)
{
    struct progress *progress = context;
    int64_t now = g_get_monotonic_time();
    if (now - progress->last_shown >= (progress->on_terminal ? REDRAW_INTERVAL : LOG_INTERVAL)) {
        g_autofree char *line = describe(progress, now, stage, share);
        show(progress, line);
        progress->last_shown = now;
    }
    return !stop_is_wanted();
}

static void starting(void *context, const struct position *position)
{
    struct progress *progress = context;
    const struct order *order = position->order;
    g_autofree char *of = progress->rounds ? g_strdup_printf("/%u", progress->rounds) : NULL;
    g_snprintf(progress->sample, sizeof progress->sample, "round %u%s, %s, %s", position->round + 1,
               of ? of : "", human_size(order->size.width, order->size.height).text, order->spec);
    if (!progress->sample_started)
        progress->first_share = position->share;
    progress->share = position->share;
    progress->sample_started = g_get_monotonic_time();
}

static void failed(void *context, const struct taken *taken)
{
    const struct sample *sample = &taken->sample;
    clear_line(context);
    g_autofree char *status = g_strconcat(status_words(sample->status).text, ": ", NULL);
    note("%s at %s%s: %s%s", sample->generator, human_size(sample->width, sample->height).text,
         sample->other_build ? " in the other build" : "",
         g_str_has_prefix(taken->cause, status) ? "" : status, taken->cause);
}

struct observer progress_begin(struct progress *progress, const struct plan *plan)
{
    int64_t now = g_get_monotonic_time();
    *progress = (struct progress){
        .on_terminal = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
        .rounds = plan_rounds(plan),
        .started = now,
        .last_shown = now,
    };
    return (struct observer){starting, failed, keep_waiting, progress};
}

void progress_end(struct progress *progress)
{
    clear_line(progress);
}
