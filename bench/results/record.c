#include "results/record.h"

#include "results/failure.h"

#include <stdlib.h>

static char *record_path(const char *folder)
{
    return g_build_filename(folder, "run.json", NULL);
}

bool record_exists(const char *folder)
{
    g_autofree char *path = record_path(folder);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool record_write(const char *folder, json_t *record, GError **error)
{
    g_autofree char *path = record_path(folder);
    g_autoptr(json_t) whole = json_pack("{si}", "format", RECORD_FORMAT);
    json_object_update_missing(whole, record);
    g_autofree char *json = json_dumps(whole, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    g_autofree char *text = g_strconcat(json, "\n", NULL);
    return g_file_set_contents(path, text, -1, error);
}

static bool check_format(const json_t *record, const char *path, GError **error)
{
    json_int_t format = json_integer_value(json_object_get(record, "format"));
    if (format < 1)
        return fail_with(error, "%s has no format version, such as \"format\": 1", path);
    if (format > RECORD_FORMAT)
        return fail_with(error, "%s has format %lld; this mazebench reads formats up to %d", path,
                         format, RECORD_FORMAT);
    return true;
}

json_t *record_read(const char *folder, GError **error)
{
    g_autofree char *path = record_path(folder);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return NULL;
    json_error_t fault;
    const char *start = g_str_has_prefix(text, "\uFEFF") ? g_utf8_next_char(text) : text;
    g_autoptr(json_t) record = json_loads(start, 0, &fault);
    if (!record)
        fail_with(error, "%s, line %d: %s", path, fault.line, fault.text);
    return record && check_format(record, path, error) ? g_steal_pointer(&record) : NULL;
}

json_t *record_get(const json_t *record, const char *section, const char *key)
{
    return json_object_get(json_object_get(record, section), key);
}

char *record_value_text(const json_t *value)
{
    if (!value || json_is_null(value))
        return g_strdup("none");
    if (json_is_string(value))
        return g_strdup(json_string_value(value));
    return json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
}

char *record_difference(json_t *first, json_t *second, const char *const *keys)
{
    g_autoptr(json_t) both = json_object();
    json_object_update(both, first);
    json_object_update(both, second);
    GString *list = g_string_new(NULL);
    for (void *at = json_object_iter(both); at; at = json_object_iter_next(both, at)) {
        const char *key = json_object_iter_key(at);
        json_t *one = json_object_get(first, key), *other = json_object_get(second, key);
        if (json_equal(one, other) || (keys && !g_strv_contains(keys, key)))
            continue;
        g_autofree char *one_text = record_value_text(one), *other_text = record_value_text(other);
        g_string_append_printf(list, "%s%s (%s and %s)", list->len ? ", " : "", key, one_text,
                               other_text);
    }
    return g_string_free(list, list->len == 0);
}

char *machine_difference(const json_t *first, const json_t *second)
{
    static const char *const keys[] = {"cpu", "architecture", "cores", "caches", NULL};
    return record_difference(json_object_get(first, "machine"), json_object_get(second, "machine"),
                             keys);
}

char *build_difference(const json_t *first, const json_t *second)
{
    return record_difference(json_object_get(first, "build"), json_object_get(second, "build"),
                             NULL);
}
