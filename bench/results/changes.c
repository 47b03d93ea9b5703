#include "results/changes.h"

#include <math.h>
#include <string.h>

static int compare_cases(const struct result *a, const struct result *b)
{
    int order = compare_sizes(a, b);
    order = order ? order : strcmp(a->series->generator, b->series->generator);
    return order ? order : ORDER(a->series->threads, b->series->threads);
}

static int compare_listed(const void *first, const void *second)
{
    return compare_cases(*(struct result *const *)first, *(struct result *const *)second);
}

static GPtrArray *cases_of(const Summary *summary, bool other_build)
{
    GPtrArray *cases = g_ptr_array_new_null_terminated(1, NULL, true);
    for (size_t i = 0; i < summary->results->len; i++) {
        struct result *result = summary->results->pdata[i];
        if (result->series->other_build == other_build)
            g_ptr_array_add(cases, result);
    }
    g_ptr_array_sort(cases, compare_listed);
    return cases;
}

static struct change measure_change(const struct result *old, const struct result *new, bool paired)
{
    struct change change = {old, new, {NAN, NAN, NAN}, DIGESTS_UNKNOWN};
    if (!old || !new)
        return change;
    change.digests = compare_digests(old->rounds, new->rounds);
    if (old->status == SAMPLE_OK && new->status == SAMPLE_OK)
        change.ratio = (paired ? paired_ratio : unpaired_ratio)(new->rounds, old->rounds);
    return change;
}

GArray *find_changes(const Summary *old, const Summary *new)
{
    bool paired = old == new;
    g_autoptr(GPtrArray) old_cases = cases_of(old, paired), new_cases = cases_of(new, false);
    GArray *changes = g_array_new(false, false, sizeof(struct change));
    for (void **a = old_cases->pdata, **b = new_cases->pdata; *a || *b;) {
        int order = !*a ? 1 : !*b ? -1 : compare_cases(*a, *b);
        struct change change =
            measure_change(order <= 0 ? *a++ : NULL, order >= 0 ? *b++ : NULL, paired);
        g_array_append_val(changes, change);
    }
    return changes;
}

enum gate apply_gate(const struct change *change, double percent)
{
    if (!change->new)
        return GATE_PASSED;
    bool worked = change->old && change->old->status == SAMPLE_OK;
    bool was_broken = change->old && change->old->status >= SAMPLE_CRASHED;
    if ((worked && change->new->status != SAMPLE_OK) ||
        (!was_broken && change->new->status >= SAMPLE_CRASHED))
        return GATE_FAILED;

    double limit = 1 + percent / 100;
    if (change->ratio.low > limit)
        return GATE_FAILED;
    if (change->ratio.high > limit)
        return GATE_NOT_PROVEN;
    return change->ratio.estimate > limit ? GATE_UNJUDGED : GATE_PASSED;
}
