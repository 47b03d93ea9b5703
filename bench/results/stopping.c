/* Stopping as soon as a difference shows would find one between any two generators in the end.
 * This rule cannot see a difference, and looks only a few times, each half as late again. */
#include "results/stopping.h"

#include "results/summary.h"

enum { FIRST_LOOK = 12 };

/* One per cent to either side, which leaves room for a verdict of `same`. */
static const double TIGHT = 1.02;

static bool is_time_to_look(size_t rounds)
{
    size_t look = FIRST_LOOK;
    while (look < rounds)
        look += look / 2;
    return look == rounds;
}

/* A result that has nothing to be compared with is held to the interval of its own time. */
static bool is_tight(const struct result *result, bool any_ratio)
{
    if (any_ratio && result == result->baseline)
        return true;
    bool paired = any_ratio && result->baseline && result->baseline->status == SAMPLE_OK;
    struct interval interval = paired ? result->ratio : typical_time(result->rounds);
    return interval.high <= interval.low * TIGHT;
}

bool intervals_are_tight(const GArray *samples, uint32_t width, uint32_t height,
                         const char *baseline)
{
    g_autoptr(GArray) of_size = g_array_new(false, false, sizeof(struct sample));
    for (size_t i = 0; i < samples->len; i++) {
        const struct sample *sample = &g_array_index(samples, struct sample, i);
        if (sample->width == width && sample->height == height)
            g_array_append_vals(of_size, sample, 1);
    }
    g_autoptr(Summary) summary =
        summarise(&(struct source){.samples = of_size, .baseline = baseline}, 1);

    size_t working = 0, rounds = 0;
    for (size_t i = 0; i < summary->results->len; i++) {
        const struct result *result = summary->results->pdata[i];
        working += result->status == SAMPLE_OK;
        rounds = MAX(rounds, result->rounds.count);
    }
    bool tight = working ? is_time_to_look(rounds) : of_size->len > 0;
    for (size_t i = 0; tight && i < summary->results->len; i++) {
        const struct result *result = summary->results->pdata[i];
        tight = result->status != SAMPLE_OK || is_tight(result, working > 1);
    }
    return tight;
}
