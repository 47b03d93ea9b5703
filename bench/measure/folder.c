#include "measure/folder.h"
#include "results/columns.h"
#include "results/failure.h"
#include "results/files.h"
#include "results/reader.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static const char ADVICE[] = "give -o another folder, or leave it out for a new one";

char *make_new_folder(const char *label, GError **error)
{
    if (mkdir("results", 0777) != 0 && errno != EEXIST) {
        fail_with(error, "cannot make the folder results here: %s; give -o another folder",
                  g_strerror(errno));
        return NULL;
    }
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%Y%m%d-%H%M%S");
    for (unsigned attempt = 1;; attempt++) {
        g_autofree char *path = attempt == 1
                                    ? g_strdup_printf("results/%s-%s", time, label)
                                    : g_strdup_printf("results/%s-%s-%u", time, label, attempt);
        if (mkdir(path, 0777) == 0)
            return g_steal_pointer(&path);
        if (errno != EEXIST) {
            fail_to(error, "make the folder", path);
            return NULL;
        }
    }
}

static char *own_folder(const char *folder, const json_t *record)
{
    const json_t *shard = json_object_get(record, "shard");
    g_autofree char *name =
        shard ? g_strdup_printf("shard-%" JSON_INTEGER_FORMAT, json_integer_value(shard)) : NULL;
    return g_build_filename(folder, name, NULL);
}

/* Fails if `folder` has a record that this run cannot join. To resume is to add to its samples. */
static bool check_record(const char *folder, const json_t *record, bool resuming, GError **error)
{
    if (!record_exists(folder))
        return true;
    g_autoptr(json_t) stored = record_read(folder, error);
    if (!stored)
        return false;
    g_autofree char *plans =
        record_difference(json_object_get(stored, "plan"), json_object_get(record, "plan"), NULL);
    if (plans)
        return fail_with(error, "%s holds the results of another plan, which differs in %s; %s",
                         folder, plans, ADVICE);
    if (!resuming)
        return true;

    g_autofree char *machines = machine_difference(stored, record);
    if (machines)
        return fail_with(error, "%s holds results from an unlike machine, which differs in %s; %s",
                         folder, machines, ADVICE);
    static const char *const programs[] = {"build", "against"};
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autofree char *builds = record_difference(json_object_get(stored, programs[i]),
                                                    json_object_get(record, programs[i]), NULL);
        if (builds)
            return fail_with(error, "%s holds results from another build, which differs in %s; %s",
                             folder, builds, ADVICE);
    }
    return true;
}

/* A run that was killed before it wrote its record leaves a header at most. */
static bool is_unused_journal(const char *path)
{
    g_autoptr(GString) header = g_string_new(NULL);
    append_sample_header(header);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    size_t length = file ? g_mapped_file_get_length(file) : SIZE_MAX;
    return length == 0 || (length <= header->len &&
                           memcmp(g_mapped_file_get_contents(file), header->str, length) == 0);
}

static bool is_result(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (strcmp(name, SAMPLES_FILE) == 0)
        return !is_unused_journal(path);
    static const char *const patterns[] = {"*.csv", "*.svg", "*.gp", "report.html", "shard-*"};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++)
        if (g_pattern_match_simple(patterns[i], name))
            return true;
    return false;
}

/* Other files, such as a batch job's log, may stay. */
static bool check_unrecorded_files(const char *folder, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (is_result(folder, name) && !record_exists(folder))
            return fail_with(error, "%s holds other results (%s) and no run.json; %s", folder, name,
                             ADVICE);
    return true;
}

static bool check_other_shards(const char *folder, const json_t *record, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_prefix(name, "shard-") && !check_record(path, record, false, error))
            return false;
    }
    return check_record(folder, record, false, error);
}

struct journal *open_run(const char *folder, json_t *record, GError **error)
{
    g_autofree char *own = own_folder(folder, record);
    if (json_object_get(record, "shard") && !check_other_shards(folder, record, error))
        return NULL;
    if (!check_record(own, record, true, error) || !check_unrecorded_files(own, error) ||
        !make_folder(own, error))
        return NULL;

    /* Only with the journal's lock is it certain that no other run got here in between. */
    struct journal *journal = journal_open(own, error);
    if (journal && (record_exists(own) ? check_record(own, record, true, error)
                                       : record_write(own, record, error)))
        return journal;
    journal_close(journal);
    return NULL;
}
