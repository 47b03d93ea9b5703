#include "report/report.h"

#include "report/charts.h"
#include "report/headline.h"
#include "report/html.h"
#include "report/ranking.h"
#include "report/summary_csv.h"
#include "results/files.h"
#include "results/study.h"
#include "text/message.h"

static void print_ranking(const Summary *summary, enum table_style style)
{
    g_autoptr(Table) ranking = ranking_table(summary);
    table_print(ranking, style, stdout);
    if (style != TABLE_TEXT)
        return;
    g_autoptr(Table) growth = growth_table(summary);
    if (!table_is_empty(growth))
        putchar('\n');
    table_print(growth, style, stdout);
    g_autofree char *same_mazes = same_mazes_sentence(summary), *verdict = headline(summary);
    printf("\n%s%s%s\n", same_mazes ? same_mazes : "", same_mazes ? "\n" : "", verdict);
}

static bool draw_charts(const GPtrArray *names, const struct report_options *options,
                        GError **error)
{
    /* report.html needs the SVG whatever else is asked for. */
    for (enum chart_format format = 0; format < CHART_FORMATS; format++) {
        if (format != CHART_SVG && !options->formats[format])
            continue;
        for (size_t i = 0; i < names->len; i++)
            if (!gnuplot_draw(options->output, names->pdata[i], format, error))
                return false;
        if (names->len)
            note("charts: %s/*.%s", options->output, chart_extensions[format]);
    }
    return true;
}

/* Leaves in `names` the charts that were drawn. */
static bool make_charts(const Study *study, const struct report_options *options, GPtrArray *names,
                        GError **error)
{
    if (study->summary->series->len > MOST_CHARTED_SERIES ||
        study->summary->results->len > MOST_CHARTED_RESULTS) {
        note("no charts: they show at most %d generators and %d rows of summary.csv",
             MOST_CHARTED_SERIES, MOST_CHARTED_RESULTS);
        return true;
    }
    if (!write_chart_scripts(study, options->output, names, error))
        return false;
    if (gnuplot_is_installed())
        return draw_charts(names, options, error);
    g_autofree char *quoted = g_shell_quote(options->output);
    g_autofree char *redraw = g_strconcat("mazebench plot ", quoted, NULL);
    note("no charts without gnuplot; install it (gnuplot-nox), then draw them with: "
         "%s",
         options->redraw ? options->redraw : redraw);
    g_ptr_array_set_size(names, 0);
    return true;
}

static bool illustrate(const Study *study, const struct report_options *options, GError **error)
{
    g_autoptr(GPtrArray) charts = g_ptr_array_new();
    if (!make_charts(study, options, charts, error) ||
        !write_html_report(study, options->output, charts, error))
        return false;
    note("report: %s/report.html", options->output);
    return true;
}

bool report_folders(const char *const *folders, const struct report_options *options,
                    GError **error)
{
    g_autoptr(Study) study = study_load(folders, options->baseline, error);
    if (!study || !make_folder(options->output, error) ||
        !write_summary_csv(study->summary, options->output, error))
        return false;
    print_ranking(study->summary, options->style);
    fflush(stdout);
    for (size_t i = 0; i < study->notes->len; i++)
        note("note: %s", (char *)study->notes->pdata[i]);
    return options->no_plots || illustrate(study, options, error);
}
