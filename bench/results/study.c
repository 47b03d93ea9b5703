#include "results/study.h"

#include "results/doubts.h"
#include "results/failure.h"
#include "results/reader.h"
#include "results/shards.h"

#include <stdlib.h>
#include <string.h>

static void run_free(struct run *run)
{
    g_free(run->folder);
    g_free(run->name);
    json_decref(run->record);
    g_array_unref(run->samples);
    g_array_unref(run->shards);
    g_free(run);
}

void study_note(Study *study, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(study->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

/* `seen` holds the files read so far, so that one named twice is not counted twice. */
static bool add_file(Study *study, const char *path, GHashTable *seen, GError **error)
{
    char *real_path = realpath(path, NULL);
    if (real_path && !g_hash_table_add(seen, real_path))
        return true;

    struct run *run = g_new0(struct run, 1);
    run->folder = g_path_get_dirname(path);
    run->samples = g_array_new(false, false, sizeof(struct sample));
    run->shards = g_array_new(false, false, sizeof(json_int_t));
    g_ptr_array_add(study->runs, run);

    bool recorded = record_exists(run->folder), torn;
    run->record = recorded ? record_read(run->folder, error) : json_object();
    if (!run->record || !read_samples(path, run->samples, &torn, error))
        return false;
    if (!recorded)
        study_note(study, "%s has no run.json, so its machine and build are unknown", run->folder);
    if (torn)
        study_note(study, "the last row of %s is unfinished or unreadable, and left out", path);
    return true;
}

static bool add_path(Study *study, const char *path, GHashTable *seen, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return add_file(study, path, seen, error);
    g_autoptr(GPtrArray) files = find_sample_files(path, error);
    for (size_t i = 0; files && i < files->len; i++)
        if (!add_file(study, files->pdata[i], seen, error))
            return false;
    return files != NULL;
}

/* The last part of each folder's path, or all of it if that would not tell them apart. */
static void name_runs(GPtrArray *runs)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    bool distinct = true;
    for (size_t i = 0; i < runs->len; i++) {
        struct run *run = runs->pdata[i];
        g_autofree char *absolute = g_canonicalize_filename(run->folder, NULL);
        run->name = g_path_get_basename(absolute);
        distinct &= g_hash_table_add(names, run->name) != 0;
    }
    for (size_t i = 0; !distinct && i < runs->len; i++) {
        struct run *run = runs->pdata[i];
        g_free(run->name);
        run->name = g_strdup_printf("%s (%zu)", run->folder, i + 1);
    }
}

static bool has_generator(const struct run *run, const char *spec)
{
    for (size_t i = 0; i < run->samples->len; i++)
        if (strcmp(g_array_index(run->samples, struct sample, i).generator, spec) == 0)
            return true;
    return false;
}

static const char **planned_generators(const struct run *run)
{
    json_t *list = record_get(run->record, "plan", "generators");
    const char **specs = g_new0(const char *, json_array_size(list) + 1);
    for (size_t i = 0; i < json_array_size(list); i++)
        specs[i] = json_string_value(json_array_get(list, i));
    return specs;
}

/* Returns whether any run has `baseline`. One that does not keeps its own. */
static bool summarise_runs(Study *study, const char *baseline)
{
    size_t count = study->runs->len;
    g_autofree struct source *sources = g_new(struct source, count);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        const struct run *run = study->runs->pdata[i];
        const char *recorded = json_string_value(record_get(run->record, "plan", "baseline"));
        bool chosen = baseline && has_generator(run, baseline);
        if (!chosen && recorded && !has_generator(run, recorded)) {
            study_note(study, "the baseline %s has no samples in %s; the first generator stands in",
                       recorded, run->name);
            recorded = NULL;
        }
        sources[i] = (struct source){count > 1 ? run->name : NULL, run->samples,
                                     planned_generators(run), chosen ? baseline : recorded};
        found |= chosen;
    }
    study->summary = summarise(sources, count);
    for (size_t i = 0; i < count; i++)
        g_free((void *)sources[i].generators);
    return found;
}

static bool refuse_baseline(const Summary *summary, const char *baseline, GError **error)
{
    g_autoptr(GPtrArray) specs = g_ptr_array_new_null_terminated(0, NULL, true);
    for (size_t i = 0; i < summary->series->len && specs->len < 50; i++) {
        const struct series *series = summary->series->pdata[i];
        if (!g_ptr_array_find_with_equal_func(specs, series->generator, g_str_equal, NULL))
            g_ptr_array_add(specs, (char *)series->generator);
    }
    g_autofree char *list = g_strjoinv(", ", (char **)specs->pdata);
    return fail_with(error, "the baseline '%s' has no samples; choose from %s", baseline, list);
}

static bool fill(Study *study, const char *const *paths, const char *baseline, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    for (const char *const *path = paths; *path; path++)
        if (!add_path(study, *path, seen, error))
            return false;
    merge_shards(study);
    name_runs(study->runs);

    bool has_baseline = summarise_runs(study, baseline);
    if (study->summary->results->len == 0)
        return fail_with(error, "%s holds no samples yet", *paths);
    if (baseline && !has_baseline)
        return refuse_baseline(study->summary, baseline, error);
    note_doubts(study);
    return true;
}

Study *study_load(const char *const *paths, const char *baseline, GError **error)
{
    Study *study = g_new0(Study, 1);
    study->runs = g_ptr_array_new_with_free_func((GDestroyNotify)run_free);
    study->notes = g_ptr_array_new_with_free_func(g_free);
    if (!fill(study, paths, baseline, error))
        g_clear_pointer(&study, study_free);
    return study;
}

void study_free(Study *study)
{
    g_clear_pointer(&study->summary, summary_free);
    g_ptr_array_unref(study->runs);
    g_ptr_array_unref(study->notes);
    g_free(study);
}
