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

/* Takes the next round that both have off the front of each. */
static bool take_pair(struct rounds *a, struct rounds *b, const struct sample *pair[2])
{
    while (a->count && b->count) {
        pair[0] = *a->samples;
        pair[1] = *b->samples;
        int order = compare_rounds(pair[0], pair[1]);
        if (order <= 0)
            *a = (struct rounds){a->samples + 1, a->count - 1};
        if (order >= 0)
            *b = (struct rounds){b->samples + 1, b->count - 1};
        if (order == 0)
            return true;
    }
    return false;
}

struct interval paired_ratio(struct rounds rounds, struct rounds baseline)
{
    g_autofree double *logs = g_new(double, rounds.count);
    size_t count = 0;
    for (const struct sample *pair[2]; take_pair(&rounds, &baseline, pair);)
        logs[count++] = log_time(pair[0]) - log_time(pair[1]);
    return undo_logs(estimate_centre(logs, count));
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

enum digests compare_digests(struct rounds a, struct rounds b)
{
    enum digests found = DIGESTS_UNKNOWN;
    for (const struct sample *pair[2]; found != DIGESTS_DIFFER && take_pair(&a, &b, pair);)
        if (pair[0]->has_digest && pair[1]->has_digest)
            found = pair[0]->digest == pair[1]->digest ? DIGESTS_AGREE : DIGESTS_DIFFER;
    return found;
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
