/* Noise multiplies times, so all the work is on their logarithms. */
#include "results/ratio.h"

#include <glib.h>
#include <math.h>

static const double SAME_WITHIN = 0.02;

int compare_rounds(const struct sample *a, const struct sample *b)
{
    return a->rep != b->rep ? ORDER(a->rep, b->rep) : ORDER(a->seed, b->seed);
}

static double log_time(const struct sample *sample)
{
    return log(sample->measures[WALL_NS]);
}

static double *log_times(struct rounds rounds)
{
    double *logs = g_new(double, rounds.count);
    for (size_t i = 0; i < rounds.count; i++)
        logs[i] = log_time(rounds.samples[i]);
    return logs;
}

static struct interval undo_logs(struct interval logs)
{
    return (struct interval){exp(logs.estimate), exp(logs.low), exp(logs.high)};
}

struct interval paired_ratio(struct rounds rounds, struct rounds baseline)
{
    g_autofree double *logs = g_new(double, rounds.count);
    size_t pairs = 0;
    for (size_t i = 0, j = 0; i < rounds.count && j < baseline.count;) {
        int order = compare_rounds(rounds.samples[i], baseline.samples[j]);
        if (order == 0)
            logs[pairs++] = log_time(rounds.samples[i]) - log_time(baseline.samples[j]);
        i += order <= 0;
        j += order >= 0;
    }
    return undo_logs(estimate_centre(logs, pairs));
}

struct interval unpaired_ratio(struct rounds rounds, struct rounds baseline)
{
    g_autofree double *before = log_times(baseline), *after = log_times(rounds);
    return undo_logs(estimate_shift(before, baseline.count, after, rounds.count));
}

struct interval typical_time(struct rounds rounds)
{
    g_autofree double *logs = log_times(rounds);
    return undo_logs(estimate_centre(logs, rounds.count));
}

enum verdict judge(struct interval ratio)
{
    if (ratio.low >= 1 - SAME_WITHIN && ratio.high <= 1 + SAME_WITHIN)
        return VERDICT_SAME;
    if (ratio.high < 1)
        return VERDICT_FASTER;
    return ratio.low > 1 ? VERDICT_SLOWER : VERDICT_UNSURE;
}

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"unsure", "same", "faster", "slower"};
    return names[verdict];
}
