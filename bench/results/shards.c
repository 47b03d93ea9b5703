#include "results/shards.h"

#include "results/failure.h"
#include "results/reader.h"

#include <string.h>

enum { MOST_NAMED = 20 };

static void add_if_there(GPtrArray *files, const char *folder, const char *below)
{
    g_autofree char *path = g_build_filename(folder, below, SAMPLES_FILE, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        g_ptr_array_add(files, g_steal_pointer(&path));
}

static int compare_paths(const void *first, const void *second)
{
    return strverscmp(*(char *const *)first, *(char *const *)second);
}

GPtrArray *find_sample_files(const char *folder, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing)
        return NULL;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    add_if_there(files, folder, "");
    for (const char *name; (name = g_dir_read_name(listing));)
        if (g_regex_match_simple("^shard-[0-9]+$", name, 0, 0))
            add_if_there(files, folder, name);
    g_ptr_array_sort(files, compare_paths);
    if (files->len == 0)
        fail_with(error, "%s is not a results folder: it has no " SAMPLES_FILE, folder);
    return files->len ? g_steal_pointer(&files) : NULL;
}

static bool has_shard(const struct run *run, json_int_t shard)
{
    for (size_t i = 0; i < run->shards->len; i++)
        if (g_array_index(run->shards, json_int_t, i) == shard)
            return true;
    return false;
}

static bool share_a_plan(const struct run *a, const struct run *b)
{
    return a->shards->len && b->shards->len &&
           json_equal(json_object_get(a->record, "plan"), json_object_get(b->record, "plan"));
}

static bool may_pool(const struct run *a, const struct run *b)
{
    g_autofree char *machines = machine_difference(a->record, b->record);
    g_autofree char *builds = build_difference(a->record, b->record);
    return share_a_plan(a, b) && !machines && !builds;
}

/* One busy machine casts doubt on the whole run. */
static void keep_higher_load(struct run *whole, const struct run *shard)
{
    json_t *load = record_get(shard->record, "machine", "load");
    if (json_number_value(load) > json_number_value(record_get(whole->record, "machine", "load")))
        json_object_set(json_object_get(whole->record, "machine"), "load", load);
}

/* Moves the samples of the run at `index` to the first earlier run that they belong with. */
static bool join_earlier(GPtrArray *runs, size_t index)
{
    const struct run *shard = runs->pdata[index];
    for (size_t i = 0; shard->shards->len && i < index; i++) {
        struct run *whole = runs->pdata[i];
        if (!may_pool(whole, shard) || has_shard(whole, *(json_int_t *)shard->shards->data))
            continue;
        g_array_append_vals(whole->samples, shard->samples->data, shard->samples->len);
        g_array_append_vals(whole->shards, shard->shards->data, 1);
        keep_higher_load(whole, shard);
        g_ptr_array_remove_index(runs, (guint)index);
        return true;
    }
    return false;
}

static bool any_has_shard(const GPtrArray *runs, const struct run *first, json_int_t shard)
{
    for (size_t i = 0; i < runs->len; i++)
        if (has_shard(runs->pdata[i], shard) && share_a_plan(first, runs->pdata[i]))
            return true;
    return false;
}

static void note_missing(Study *study, const struct run *first)
{
    json_int_t planned = json_integer_value(record_get(first->record, "plan", "shards"));
    g_autoptr(GString) list = g_string_new(NULL);
    int missing = 0;
    for (json_int_t shard = 0; shard < planned && missing <= MOST_NAMED; shard++)
        if (!any_has_shard(study->runs, first, shard))
            g_string_append_printf(list, ++missing > MOST_NAMED ? "%smore" : "%sshard-%lld",
                                   list->len ? ", " : "", shard);
    if (missing)
        study_note(study, "of %lld shards, missing: %s", planned, list->str);
}

static bool is_first_of_plan(const GPtrArray *runs, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (share_a_plan(runs->pdata[i], runs->pdata[index]))
            return false;
    return true;
}

void merge_shards(Study *study)
{
    for (size_t i = 0; i < study->runs->len;) {
        struct run *run = study->runs->pdata[i];
        json_t *shard = json_object_get(run->record, "shard");
        if (json_is_integer(shard))
            g_array_append_vals(run->shards, &(json_int_t){json_integer_value(shard)}, 1);
        i += !join_earlier(study->runs, i);
    }
    for (size_t i = 0; i < study->runs->len; i++) {
        const struct run *run = study->runs->pdata[i];
        if (run->shards->len && is_first_of_plan(study->runs, i))
            note_missing(study, run);
    }
}
