#include "report/charts.h"

#include "report/assets.h"
#include "report/chart_data.h"
#include "report/gnuplot.h"
#include "text/units.h"

#include <string.h>

static const struct chart {
    const char *name;
    chart_data *append_data;
    figure *columns[CHART_COLUMNS];
} charts[] = {
#define CHART(name, form, ...) {name, form, {__VA_ARGS__}},
#include "../../plots/charts.def"
#undef CHART
};

/* NULL unless every run had the same ones. */
static json_t *common_caches(const Study *study)
{
    json_t *caches = record_get(((struct run *)study->runs->pdata[0])->record, "machine", "caches");
    for (size_t i = 1; i < study->runs->len; i++)
        if (!json_equal(caches, record_get(((struct run *)study->runs->pdata[i])->record, "machine",
                                           "caches")))
            return NULL;
    return caches;
}

static void append_caches(GString *script, const json_t *caches)
{
    size_t count = json_array_size(caches);
    g_string_append_printf(
        script, "caches = %zu; array cache[caches + 1]; array cache_bytes[caches + 1]\n", count);
    for (size_t i = 0; i < count; i++) {
        json_t *cache = json_array_get(caches, i);
        double bytes = json_number_value(json_object_get(cache, "bytes"));
        g_autofree char *name =
            g_strdup_printf("L%lld: %s", json_integer_value(json_object_get(cache, "level")),
                            human(bytes, UNIT_BYTES).text);
        append_text_element(script, "cache", i + 1, name);
        g_string_append_printf(script, "cache_bytes[%zu] = %e\n", i + 1, MAX(bytes, 1));
    }
}

bool write_chart_scripts(const Study *study, const char *folder, GPtrArray *names, GError **error)
{
    for (const struct chart *chart = charts; chart < charts + G_N_ELEMENTS(charts); chart++) {
        g_autoptr(GString) data = g_string_new(NULL);
        if (!chart->append_data(data, study->summary, chart->columns))
            continue;
        append_caches(data, common_caches(study));
        if (!gnuplot_write_script(folder, chart->name, data->str, error))
            return false;
        g_ptr_array_add(names, (char *)chart->name);
    }
    return true;
}

char *chart_caption(const char *name)
{
    g_autofree char *file = g_strconcat(name, ".gp", NULL);
    const char *comment = asset(file) + strlen("# ");
    return g_strndup(comment, strcspn(comment, "\n"));
}
