#include "report/chart_data.h"
#include "report/escape.h"
#include "report/ranking.h"

#include <float.h>
#include <math.h>

/* A panel has no more curves than there are colours that everyone can tell apart. */
enum { COLOURS = 8, MOST_THREAD_PANELS = 4 };

struct chart {
    const Summary *summary;
    figure *const *columns;
    int *places; /* of each series among those in the chart; -1 if it is not in it */
    int per_panel;
    size_t panels, curves, marks;
    GString *elements, *points;
};

static bool has_point(const struct result *result, figure *const *columns)
{
    return columns[0](result) > 0 && columns[1](result) > 0;
}

static bool has_failed(const struct result *result)
{
    return result->status > SAMPLE_OK;
}

/* A series is in the chart if it has a point, or never got far enough to have one. */
static bool place_series(struct chart *chart, bool over_threads)
{
    size_t count = chart->summary->series->len;
    g_autofree bool *drawn = g_new0(bool, count), *finished = g_new0(bool, count);
    bool any_point = false;
    for (size_t i = 0; i < chart->summary->results->len; i++) {
        const struct result *result = chart->summary->results->pdata[i];
        finished[result->series->index] |= result->rounds.count > 0;
        if (has_point(result, chart->columns))
            any_point = drawn[(over_threads ? result->fewest_threads : result)->series->index] =
                true;
    }
    /* While the colours last, a series has the same one in every chart. */
    int taken = 0;
    for (size_t i = 0; i < count; i++) {
        bool included = drawn[i] || (!finished[i] && !over_threads);
        chart->places[i] = included ? taken : -1;
        taken += included || count <= COLOURS;
    }
    int panels = (taken + COLOURS - 1) / COLOURS;
    chart->per_panel = any_point ? (taken + panels - 1) / panels : 0;
    return any_point;
}

/* A failure with no value of its own is marked level with the last point before it. */
static void add_mark(struct chart *chart, const struct result *failed, const struct result *last)
{
    figure *x = chart->columns[0], *y = chart->columns[1];
    if (!(x(failed) > 0))
        return;
    size_t mark = ++chart->marks;
    g_string_append_printf(chart->elements,
                           "mark_curve[%zu] = %zu; mark_x[%zu] = %e; from_x[%zu] = %e; "
                           "mark_y[%zu] = %e\n",
                           mark, chart->curves, mark, x(failed), mark, x(last ? last : failed),
                           mark, last ? y(last) : 0);
}

static void describe_failure(struct chart *chart, const struct result *failed)
{
    g_autofree char *text = failed ? g_strdup_printf("%s at %s", status_words(failed->status).text,
                                                     human_size(failed->width, failed->height).text)
                                   : g_strdup("");
    append_text_element(chart->elements, "failure", chart->curves, text);
}

/* How low and how high the curve reaches, error bars included. */
static void describe_extent(struct chart *chart, const GPtrArray *results)
{
    double least = DBL_MAX, most = 0;
    for (size_t i = 0; i < results->len; i++) {
        if (!has_point(results->pdata[i], chart->columns))
            continue;
        for (size_t column = 1; column < CHART_COLUMNS && chart->columns[column]; column++) {
            least = fmin(least, chart->columns[column](results->pdata[i]));
            most = fmax(most, chart->columns[column](results->pdata[i]));
        }
    }
    g_string_append_printf(chart->elements, "least_y[%zu] = %e; most_y[%zu] = %e\n", chart->curves,
                           fmin(least, most), chart->curves, most);
}

static void add_curve(struct chart *chart, const GPtrArray *results, const struct series *series)
{
    size_t curve = ++chart->curves;
    const struct result *last = NULL, *first_failure = NULL;
    for (size_t i = 0; i < results->len; i++) {
        const struct result *result = results->pdata[i];
        if (has_point(result, chart->columns))
            append_data_row(chart->points, last = result, chart->columns);
        if (has_failed(result)) {
            add_mark(chart, result, last);
            first_failure = first_failure ? first_failure : result;
        }
    }
    if (!last)
        append_data_row(chart->points, NULL, chart->columns);
    g_string_append(chart->points, "\n\n");
    append_text_element(chart->elements, "label", curve, series->label);
    describe_failure(chart, first_failure);
    describe_extent(chart, results);
    g_string_append_printf(chart->elements, "panel[%zu] = %zu; style[%zu] = %d; end_y[%zu] = %e\n",
                           curve, chart->panels, curve,
                           chart->places[series->index] % chart->per_panel + 1, curve,
                           last ? chart->columns[1](last) : 0);
}

/* Which curve a result lies on in the group being drawn; NULL if it is not in the group. */
typedef const struct series *curve_finder(const struct result *result, const struct result *model);

static const struct series *of_same_shape(const struct result *result, const struct result *model)
{
    return shape_of(result) == shape_of(model) ? result->series : NULL;
}

static const struct series *of_same_size(const struct result *result, const struct result *model)
{
    bool belongs = result->fewest_threads && compare_sizes(result, model) == 0;
    return belongs ? result->fewest_threads->series : NULL;
}

/* Adds the results that go with `model`, in as many panels as their colours need. */
static void add_group(struct chart *chart, const char *title, curve_finder *curve_of,
                      const struct result *model)
{
    int open_panel = -1;
    for (size_t i = 0; i < chart->summary->series->len; i++) {
        const struct series *series = chart->summary->series->pdata[i];
        int place = chart->places[series->index];
        g_autoptr(GPtrArray) results = g_ptr_array_new();
        for (size_t j = 0; place >= 0 && j < chart->summary->results->len; j++) {
            struct result *result = chart->summary->results->pdata[j];
            if (curve_of(result, model) == series &&
                (has_point(result, chart->columns) || has_failed(result)))
                g_ptr_array_add(results, result);
        }
        if (results->len == 0)
            continue;
        if (open_panel != place / chart->per_panel)
            append_text_element(chart->elements, "subtitle", ++chart->panels, title);
        open_panel = place / chart->per_panel;
        add_curve(chart, results, series);
    }
}

static void add_shapes(struct chart *chart)
{
    static const char *const titles[SHAPES] = {"", "grids one cell wide", "grids one cell high",
                                               "long and narrow grids"};
    const struct result *models[SHAPES] = {NULL};
    for (size_t i = 0; i < chart->summary->results->len; i++)
        models[shape_of(chart->summary->results->pdata[i])] = chart->summary->results->pdata[i];
    for (enum shape shape = 0; shape < SHAPES; shape++)
        if (models[shape])
            add_group(chart, titles[shape], of_same_shape, models[shape]);
}

static void add_largest_sizes(struct chart *chart)
{
    const struct result *model = NULL;
    for (size_t i = chart->summary->results->len; i-- > 0 && chart->panels < MOST_THREAD_PANELS;) {
        const struct result *result = chart->summary->results->pdata[i];
        if (model && compare_sizes(result, model) == 0)
            continue;
        model = result;
        add_group(chart, human_size(model->width, model->height).text, of_same_size, model);
    }
}

static bool append_curves(GString *script, const Summary *summary, figure *const *columns,
                          bool over_threads)
{
    g_autofree int *places = g_new(int, summary->series->len);
    g_autoptr(GString) elements = g_string_new(NULL), points = g_string_new(NULL);
    struct chart chart = {summary, columns, places, .elements = elements, .points = points};
    if (!place_series(&chart, over_threads))
        return false;
    (over_threads ? add_largest_sizes : add_shapes)(&chart);
    g_string_append_printf(
        script,
        "panels = %zu; curves = %zu; marks = %zu\n"
        "array subtitle[panels]; array label[curves]; array failure[curves]\n"
        "array panel[curves]; array style[curves]; array end_y[curves]\n"
        "array least_y[curves]; array most_y[curves]\n"
        "array mark_curve[marks + 1]; array mark_x[marks + 1]; array mark_y[marks + 1]\n"
        "array from_x[marks + 1]\n%s$points << END\n%sEND\n",
        chart.panels, chart.curves, chart.marks, elements->str, points->str);
    return true;
}

bool curves_over_sizes(GString *script, const Summary *summary, figure *const *columns)
{
    return append_curves(script, summary, columns, false);
}

static const char *name_baseline(const Summary *summary)
{
    const struct series *found = NULL;
    for (size_t i = 0; i < summary->results->len; i++) {
        const struct result *baseline = ((struct result *)summary->results->pdata[i])->baseline;
        if (baseline && found && baseline->series != found)
            return found->other_build ? "the other build" : "each run's baseline";
        found = baseline ? baseline->series : found;
    }
    return found ? found->label : "";
}

bool curves_of_rivals(GString *script, const Summary *summary, figure *const *columns)
{
    g_autofree char *baseline = gnuplot_string(name_baseline(summary));
    g_string_append_printf(script, "baseline = %s\n", baseline);
    return summary->series->len > 1 && curves_over_sizes(script, summary, columns);
}

bool curves_over_threads(GString *script, const Summary *summary, figure *const *columns)
{
    return append_curves(script, summary, columns, true);
}
