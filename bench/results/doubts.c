#include "results/doubts.h"

#include <math.h>
#include <string.h>

/* A one-thread sample that ran for less of its time than this was waiting for a processor. */
static const double LEAST_RUNNING_SHARE = 0.9;
static const double SHORTEST_TELLING_NS = 1e5;

static void doubt_build(Study *study, const json_t *build, const char *where)
{
    if (json_is_false(json_object_get(build, "optimized")))
        study_note(study, "%sthis is a debug build, without optimisation", where);
    if (json_is_true(json_object_get(build, "sanitized")))
        study_note(study, "%sthis build has sanitizers, which distort time and memory", where);
}

static void doubt_machine(Study *study, const json_t *machine, const char *where)
{
    double load = json_number_value(json_object_get(machine, "load"));
    double cores = json_number_value(json_object_get(machine, "cores"));
    if (load >= MAX(1, cores / 2))
        study_note(study, "%sthe machine was busy: a load of %.1f on %.0f core%s", where, load,
                   cores, cores == 1 ? "" : "s");
    const char *governor = json_string_value(json_object_get(machine, "governor"));
    if (governor && *governor && strcmp(governor, "performance") != 0)
        study_note(study, "%sfrequency scaling was on: the governor was %s, not performance", where,
                   governor);
}

static void doubt_waiting(Study *study, const struct run *run, const char *where)
{
    size_t waited = 0;
    for (size_t i = 0; i < run->samples->len; i++) {
        const struct sample *sample = &g_array_index(run->samples, struct sample, i);
        double wall = sample->measures[WALL_NS];
        waited += sample->threads == 1 && wall * sample->batch > SHORTEST_TELLING_NS &&
                  sample->measures[CPU_NS] < LEAST_RUNNING_SHARE * wall;
    }
    if (waited * 10 > run->samples->len)
        study_note(study, "%s%zu of %u samples spent over a tenth of their time waiting to run",
                   where, waited, run->samples->len);
}

/* The rounds that the plan gives to this run's shards, or 0 if their number is not fixed. */
static size_t planned_rounds(const struct run *run)
{
    json_int_t reps = json_integer_value(record_get(run->record, "plan", "reps"));
    json_int_t shards = json_integer_value(record_get(run->record, "plan", "shards"));
    if (reps < 0 || run->shards->len == 0)
        return (size_t)MAX(reps, 0);
    return shards == run->shards->len ? (size_t)reps
                                      : (size_t)(reps / MAX(shards, 1)) * run->shards->len;
}

static void doubt_completeness(Study *study, const struct run *run, const char *where)
{
    size_t planned = planned_rounds(run);
    for (size_t i = 0; i < study->summary->results->len; i++) {
        const struct result *result = study->summary->results->pdata[i];
        bool of_run = !result->series->source || result->series->source == run->name;
        if (of_run && result->status == SAMPLE_OK && result->rounds.count < planned) {
            study_note(study, "%sthe run is unfinished: %s has %zu of %zu rounds at %ux%u", where,
                       result->series->generator, result->rounds.count, planned, result->width,
                       result->height);
            return;
        }
    }
}

static void doubt_likeness(Study *study, const struct run *first, const struct run *run)
{
    g_autofree char *machines = machine_difference(first->record, run->record);
    g_autofree char *builds = build_difference(first->record, run->record);
    if (machines)
        study_note(study, "%s and %s are from unlike machines, so their times are kept apart: %s",
                   first->name, run->name, machines);
    if (builds)
        study_note(study, "%s and %s are from different builds: %s", first->name, run->name,
                   builds);
}

/* Says why the first row that is sound but has no ratio lacks one. */
static void explain_missing_ratio(Study *study)
{
    for (size_t i = 0; i < study->summary->results->len; i++) {
        const struct result *result = study->summary->results->pdata[i];
        const struct result *baseline = result->baseline;
        if (result->status != SAMPLE_OK || !baseline || !isnan(result->ratio.estimate))
            continue;
        study_note(study, "%s has no ratio at %ux%u, because its baseline %s %s",
                   result->series->generator, result->width, result->height,
                   baseline->series->generator,
                   baseline->status == SAMPLE_OK ? "has no row with the same rep and seed"
                                                 : "failed there");
        return;
    }
}

void note_doubts(Study *study)
{
    for (size_t i = 0; i < study->runs->len; i++) {
        const struct run *run = study->runs->pdata[i];
        g_autofree char *where =
            study->runs->len > 1 ? g_strconcat(run->name, ": ", NULL) : g_strdup("");
        g_autofree char *other = g_strconcat(where, "--against: ", NULL);
        doubt_build(study, json_object_get(run->record, "build"), where);
        doubt_build(study, json_object_get(run->record, "against"), other);
        doubt_machine(study, json_object_get(run->record, "machine"), where);
        doubt_waiting(study, run, where);
        doubt_completeness(study, run, where);
        doubt_likeness(study, study->runs->pdata[0], run);
    }
    explain_missing_ratio(study);
    if (study->summary->repeated)
        study_note(study,
                   "%zu rows repeat an earlier row's generator, size and round, and are "
                   "left out",
                   study->summary->repeated);
}
