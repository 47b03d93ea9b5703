#include "report/chart_data.h"
#include "report/ranking.h"

#include <math.h>

struct rows {
    size_t count, with_values;
    GString *labels, *block;
};

static void add_row(struct rows *rows, const struct result *result, figure *const *columns,
                    bool name_size)
{
    bool ok = result->status == SAMPLE_OK;
    g_autofree char *label = g_strconcat(result->series->label, name_size ? " at " : NULL,
                                         human_size(result->width, result->height).text, NULL);
    rows->count++;
    rows->with_values += ok;
    append_text_element(rows->labels, "label", rows->count, label);
    append_text_element(rows->labels, "failure", rows->count,
                        ok                                 ? ""
                        : result->status == SAMPLE_SKIPPED ? "gave out at a smaller size"
                                                           : status_words(result->status).text);
    g_string_append_printf(rows->labels, "series[%zu] = %zu\n", rows->count, result->series->index);
    append_data_row(rows->block, ok ? result : NULL, columns);
}

/* The first of `results` gives the chart its size; a row of another size names its own. */
static bool append_rows(GString *script, const GPtrArray *results, figure *const *columns,
                        bool with_failures)
{
    g_autoptr(GString) labels = g_string_new(NULL), block = g_string_new(NULL);
    struct rows rows = {.labels = labels, .block = block};
    const struct result *first = results->pdata[0];
    for (size_t i = 0; i < results->len; i++) {
        const struct result *result = results->pdata[i];
        if (result->status == SAMPLE_OK ? isfinite(columns[0](result)) : with_failures)
            add_row(&rows, result, columns, compare_sizes(result, first) != 0);
    }
    g_string_append_printf(script,
                           "size = '%s'\nrows = %zu\n"
                           "array label[rows]; array failure[rows]; array series[rows]\n"
                           "%s$rows << END\n%sEND\n",
                           human_size(first->width, first->height).text, rows.count, labels->str,
                           block->str);
    return rows.with_values > 0;
}

bool finished_rows(GString *script, const Summary *summary, figure *const *columns)
{
    g_autoptr(GPtrArray) ranking = main_ranking(summary);
    return append_rows(script, ranking, columns, false);
}

bool rows_with_failures(GString *script, const Summary *summary, figure *const *columns)
{
    g_autoptr(GPtrArray) ranking = main_ranking(summary);
    return append_rows(script, ranking, columns, true);
}

bool rows_of_each_shape(GString *script, const Summary *summary, figure *const *columns)
{
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    for (enum shape shape = 0; shape < SHAPES; shape++)
        g_ptr_array_extend_and_steal(results, ranking_of_shape(summary, shape));
    return append_rows(script, results, columns, false);
}
