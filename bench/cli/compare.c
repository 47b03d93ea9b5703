#include "cli/arguments.h"
#include "report/ranking.h"
#include "results/changes.h"
#include "results/figures.h"
#include "results/study.h"

#include <math.h>

struct request {
    const char *paths[2];
    double fail_above; /* NaN for no gate */
    enum table_style style;
};

enum { FAIL_ABOVE = 256, MARKDOWN };

static const struct argp_option options[] = {
    {"fail-above", FAIL_ABOVE, "PERCENT", 0,
     "Exit 1 if a whole 95% interval lies more than PERCENT above the old time, or if a generator "
     "has stopped working",
     0},
    {"markdown", MARKDOWN, NULL, 0, "Print the table as Markdown", 0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct request *request = state->input;
    switch (key) {
    case FAIL_ABOVE:
        request->fail_above = parse_percent("--fail-above", text);
        return 0;
    case MARKDOWN:
        request->style = TABLE_MARKDOWN;
        return 0;
    case ARGP_KEY_ARG:
        if (state->arg_num >= G_N_ELEMENTS(request->paths))
            refuse("compare takes two folders, OLD and NEW; '%s' is a third", text);
        request->paths[state->arg_num] = text;
        return 0;
    case ARGP_KEY_NO_ARGS:
        refuse("compare needs two results folders, OLD and NEW");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp parser = {
    .options = options,
    .parser = parse_option,
    .args_doc = "OLD NEW\nDIR",
    .doc = "Say what got faster or slower between two results folders. Separate runs drift; given "
           "one folder from `run --against`, it compares the two builds round by round.\v"
           "Examples:\n"
           "  mazebench compare results/before results/after --fail-above 5\n"
           "  mazebench run --against ../old/build/mazebench -o both\n"
           "  mazebench compare both --fail-above 2",
};

static Study *load(const char *path)
{
    g_autoptr(GError) error = NULL;
    Study *study = study_load((const char *[]){path, NULL}, NULL, &error);
    if (!study)
        refuse("%s", error->message);
    if (study->runs->len > 1)
        refuse("the shards in %s differ in machine, build or plan; compare one at a time", path);
    return study;
}

static void add_status(Table *table, const struct result *result)
{
    if (result && result->status != SAMPLE_OK)
        table_add(table, "%s", status_name(result->status));
    else
        table_add_number(table, result ? result->medians[WALL_NS] : NAN, UNIT_NANOSECONDS);
}

static const char *describe(const struct change *change)
{
    if (!change->old || !change->new)
        return change->old ? "only in old" : "only in new";
    if ((change->old->status == SAMPLE_OK) != (change->new->status == SAMPLE_OK))
        return change->old->status == SAMPLE_OK ? "now fails" : "now works";
    return change->new->status == SAMPLE_OK ? verdict_name(judge(change->ratio)) : "still fails";
}

static void add_row(Table *table, const struct change *change, bool regressed)
{
    const struct result *either = change->new ? change->new : change->old;
    g_assert(either);
    bool both = change->old && change->new;
    table_add_size(table, either);
    table_add(table, "%s", either->series->label);
    add_status(table, change->old);
    add_status(table, change->new);
    table_add_ratio(table, change->ratio);
    table_add(table, "%s", describe(change));
    table_add_number(table, both ? working_set(change->new) / working_set(change->old) : NAN,
                     UNIT_RATIO);
    table_add(table, "%s", change->digests == DIGESTS_DIFFER ? "differ" : "");
    table_add(table, "%s", regressed ? "regression" : "");
}

struct tally {
    size_t shared, different_mazes, gates[GATES];
};

static struct tally print_changes(const GArray *changes, const struct request *request)
{
    static const struct table_column columns[] = {
        {"size", true},     {"generator", false},   {"old", true},      {"new", true},
        {"ratio", true},    {"95% interval", true}, {"verdict", false}, {"memory ratio", true},
        {"digests", false}, {"gate", false},        {NULL, false},
    };
    g_autoptr(Table) table = table_new(columns);
    struct tally tally = {0};
    for (size_t i = 0; i < changes->len; i++) {
        const struct change *change = &g_array_index(changes, struct change, i);
        enum gate gate =
            isnan(request->fail_above) ? GATE_PASSED : apply_gate(change, request->fail_above);
        tally.gates[gate]++;
        tally.shared += change->old && change->new;
        tally.different_mazes += change->digests == DIGESTS_DIFFER;
        add_row(table, change, gate == GATE_FAILED);
    }
    if (tally.shared == 0 && !request->paths[1])
        refuse("%s was not run with --against, so compare needs a second folder", *request->paths);
    table_print(table, request->style, stdout);
    fflush(stdout);
    return tally;
}

static void note_doubts_of(const Study *study, const char *side)
{
    for (size_t i = 0; i < study->notes->len; i++)
        note("note: %s%s", side, (char *)study->notes->pdata[i]);
}

static void note_differences(const Study *old, const Study *new)
{
    const json_t *before = ((struct run *)old->runs->pdata[0])->record;
    const json_t *after = ((struct run *)new->runs->pdata[0])->record;
    g_autofree char *machines = machine_difference(before, after);
    g_autofree char *builds =
        record_difference(json_object_get(before, old == new ? "against" : "build"),
                          json_object_get(after, "build"), NULL);
    g_autofree char *settings =
        record_difference(json_object_get(before, "plan"), json_object_get(after, "plan"),
                          (const char *[]){"seed", "huge_pages", "timeout", "memory_limit", NULL});
    if (machines)
        note("note: the machines differ, so the times are not comparable: %s", machines);
    if (builds)
        note("note: the builds differ: %s", builds);
    if (settings)
        note("note: the plans differ: %s", settings);
    if (old != new) {
        note_doubts_of(old, "old: ");
        note(
            "note: times drift between runs, which no interval shows; `run --against` avoids that");
    }
    note_doubts_of(new, old == new ? "" : "new: ");
}

static enum exit_status conclude(const struct tally *tally, double percent)
{
    if (tally->different_mazes)
        note("note: the digests differ in %zu of %zu rows: the same seed made another maze",
             tally->different_mazes, tally->shared);
    if (tally->gates[GATE_NOT_PROVEN])
        note("note: %zu of %zu rows may be over %g%% slower; more rounds would tell",
             tally->gates[GATE_NOT_PROVEN], tally->shared, percent);
    if (tally->gates[GATE_FAILED]) {
        note("%zu regression%s: over %g%% slower, or newly failing", tally->gates[GATE_FAILED],
             tally->gates[GATE_FAILED] == 1 ? "" : "s", percent);
        return EXIT_ANSWER_IS_NO;
    }
    if (tally->shared == 0)
        refuse("the two runs have no generator and size in common");
    if (tally->gates[GATE_UNJUDGED])
        refuse("%zu of %zu rows look over %g%% slower, but have too few samples to tell; run with "
               "--reps 6 or more",
               tally->gates[GATE_UNJUDGED], tally->shared, percent);
    return EXIT_DONE;
}

static enum exit_status compare(int argc, char **argv)
{
    struct request request = {.fail_above = NAN};
    parse_arguments(&parser, argc, argv, &request);
    g_autoptr(Study) old = load(request.paths[0]);
    g_autoptr(Study) second = request.paths[1] ? load(request.paths[1]) : NULL;
    const Study *new = second ? second : old;

    g_autoptr(GArray) changes = find_changes(old->summary, new->summary);
    struct tally tally = print_changes(changes, &request);
    if (tally.shared)
        note_differences(old, new);
    return conclude(&tally, request.fail_above);
}

const struct command compare_command = {"compare", "say what got faster or slower", compare};
