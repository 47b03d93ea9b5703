#include "report/headline.h"

#include "report/escape.h"
#include "report/ranking.h"
#include "results/figures.h"

#include <math.h>
#include <string.h>

enum { MOST_COMPARED = 100 };

static void append_multiple(GString *text, struct interval ratio)
{
    g_string_append_printf(text, " takes %s times as long", human(ratio.estimate, UNIT_RATIO).text);
    if (!isnan(ratio.low))
        g_string_append_printf(text, " (95%% interval %s to %s)", human(ratio.low, UNIT_RATIO).text,
                               human(ratio.high, UNIT_RATIO).text);
}

static void append_contest(GString *text, const struct result *first, const struct result *second)
{
    if (first->series->source != second->series->source) {
        g_string_append_printf(text,
                               "%s has the lowest time, but %s is from another run, and "
                               "times drift between runs",
                               first->series->label, second->series->label);
        return;
    }
    /* The rounds have the last word, should they disagree with the medians. */
    struct interval ratio = paired_ratio(second->rounds, first->rounds);
    if (judge(ratio) == VERDICT_FASTER) {
        const struct result *faster = second;
        second = first;
        first = faster;
        ratio = paired_ratio(second->rounds, first->rounds);
    }
    const char *winner = first->series->label, *runner_up = second->series->label;
    switch (judge(ratio)) {
    case VERDICT_SLOWER:
        g_string_append_printf(text, "%s is the fastest, at %s a cell; the runner-up, %s,", winner,
                               human(ns_per_cell(first), UNIT_NANOSECONDS).text, runner_up);
        append_multiple(text, ratio);
        break;
    case VERDICT_SAME:
        g_string_append_printf(text, "%s and %s are the fastest, within 2%% of each other", winner,
                               runner_up);
        break;
    default:
        g_string_append_printf(
            text, "%s has the lowest time, but %s to tell it from %s", winner,
            isnan(ratio.low) ? "there are too few rounds" : "there is too much noise", runner_up);
    }
}

static void append_winner(GString *text, const Summary *summary)
{
    g_autoptr(GPtrArray) ranking = main_ranking(summary);
    const struct result *first = ranking->pdata[0];
    const struct result *second = ranking->len > 1 ? ranking->pdata[1] : NULL;
    g_string_append_printf(text, "At %s, ", human_size(first->width, first->height).text);
    if (first->status != SAMPLE_OK)
        g_string_append(text, "no generator finished every round");
    else if (second && second->status == SAMPLE_OK)
        append_contest(text, first, second);
    else
        g_string_append_printf(text, "%s%s takes %s a cell", first->series->label,
                               second ? ", the only one to finish," : "",
                               human(ns_per_cell(first), UNIT_NANOSECONDS).text);
}

/* Returns false, having added nothing, unless the run had two builds. */
static bool append_build_tally(GString *text, const Summary *summary)
{
    size_t tally[VERDICTS] = {0};
    bool two_builds = false;
    for (size_t i = 0; i < summary->results->len; i++) {
        const struct result *result = summary->results->pdata[i];
        two_builds |= result->series->other_build;
        tally[result->verdict] += !result->series->other_build;
    }
    if (two_builds)
        g_string_append_printf(text,
                               "Against the other build, this one's verdicts are: %zu faster, "
                               "%zu slower, %zu same, %zu unsure",
                               tally[VERDICT_FASTER], tally[VERDICT_SLOWER], tally[VERDICT_SAME],
                               tally[VERDICT_UNSURE]);
    return two_builds;
}

static void append_worst_fault(GString *text, const Summary *summary)
{
    const struct result *worst = summary->results->pdata[0];
    for (size_t i = 1; i < summary->results->len; i++) {
        const struct result *result = summary->results->pdata[i];
        worst = result->status > worst->status ? result : worst;
    }
    if (worst->status >= SAMPLE_CRASHED)
        g_string_append_printf(text, " At %s, %s %s.", human_size(worst->width, worst->height).text,
                               worst->series->label,
                               worst->status == SAMPLE_CRASHED ? "crashed"
                                                               : "made an invalid maze");
}

char *headline(const Summary *summary)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!append_build_tally(text, summary))
        append_winner(text, summary);
    g_string_append_c(text, '.');
    append_worst_fault(text, summary);
    return printable(text->str);
}

/* Lists the generators, from `ranking[first]` on, that made its mazes, and takes them off it. */
static void append_group(GString *text, GPtrArray *ranking, size_t first)
{
    const struct result *leader = ranking->pdata[first];
    size_t members = 1;
    for (size_t i = first + 1; i < ranking->len;) {
        const struct result *other = ranking->pdata[i];
        if (compare_digests(leader->rounds, other->rounds) != DIGESTS_AGREE) {
            i++;
            continue;
        }
        if (members++ == 1)
            g_string_append_printf(text, "%s%s", text->len ? "; " : "", leader->series->label);
        g_string_append_printf(text, " = %s", other->series->label);
        g_ptr_array_remove_index(ranking, (guint)i);
    }
}

char *same_mazes_sentence(const Summary *summary)
{
    g_autoptr(GPtrArray) ranking = main_ranking(summary);
    g_autoptr(GString) groups = g_string_new(NULL);
    for (size_t i = 0; i < ranking->len && ranking->len <= MOST_COMPARED; i++)
        append_group(groups, ranking, i);
    const struct result *first = ranking->pdata[0];
    g_autofree char *sentence =
        g_strdup_printf("The same mazes at %s, by digest: %s.",
                        human_size(first->width, first->height).text, groups->str);
    return groups->len ? printable(sentence) : NULL;
}
