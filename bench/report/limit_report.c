#include "report/limit_report.h"
#include "report/escape.h"
#include "report/gnuplot.h"
#include "results/files.h"
#include "results/numbers.h"

#include <inttypes.h>
#include <math.h>

static double if_found(const struct limit_row *row, double value)
{
    return row->limit.status == SAMPLE_OK ? value : NAN;
}

static void add_side(Table *table, double side)
{
    table_add(table, "%s", side > 0 ? human_size((uint32_t)side, (uint32_t)side).text : "-");
}

void print_limits(const struct limit_report *report, enum table_style style, FILE *out)
{
    static const struct table_column columns[] = {
        {"generator", false}, {"stack", true},   {"all finish", true},  {"none finishes", true},
        {"frame", true},      {"deepest", true}, {"stopped by", false}, {0},
    };
    g_autoptr(Table) table = table_new(columns);
    for (const struct limit_row *row = report->rows; row < report->rows + report->count; row++) {
        const struct limit *limit = &row->limit;
        table_add(table, "%s", row->generator);
        table_add_number(table, (double)row->stack_bytes, UNIT_BYTES);
        add_side(table, if_found(row, limit->all_finish));
        add_side(table, if_found(row, limit->none_finishes));
        table_add_number(table, round(limit->frame_bytes), UNIT_BYTES);
        table_add_number(table, limit->max_depth, UNIT_COUNT);
        if (limit->status == SAMPLE_OK)
            table_add(table, "%s", "");
        else
            table_add(table, "%s at %s", status_name(limit->status),
                      human_size(limit->last_side, limit->last_side).text);
    }
    table_print(table, style, out);
    fprintf(out, "\nSeeds tried: %u, from %" PRIu64 ". Between the two sizes, the seed decides.\n",
            report->seeds, report->first_seed);
}

static char *csv_text(const struct limit_report *report)
{
    GString *text = g_string_new("generator,stack_bytes,first_seed,seeds,status,all_finish_side,"
                                 "none_finishes_side,frame_bytes,max_depth\n");
    for (const struct limit_row *row = report->rows; row < report->rows + report->count; row++) {
        const struct limit *limit = &row->limit;
        g_string_append_printf(text, "%s,%" PRIu64 ",%" PRIu64 ",%u,%s", row->generator,
                               row->stack_bytes, report->first_seed, report->seeds,
                               status_name(limit->status));
        const double values[] = {if_found(row, limit->all_finish),
                                 if_found(row, limit->none_finishes), limit->frame_bytes,
                                 limit->max_depth};
        for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
            append_number(g_string_append_c(text, ','), values[i], 1);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, false);
}

/* The variables that plots/limit.gp expects, or NULL if there is nothing to draw. */
static char *chart_data(const struct limit_report *report)
{
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GString) tics = g_string_new(NULL);
    const char *last_name = NULL;
    for (const struct limit_row *row = report->rows; row < report->rows + report->count; row++) {
        if (!(if_found(row, row->limit.all_finish) > 0))
            continue;
        if (row->generator != last_name)
            g_string_append_printf(names, " %s", last_name = row->generator);
        g_string_append_printf(tics, "%s'%s' %" PRIu64 ".", tics->len ? ", " : "",
                               human((double)row->stack_bytes, UNIT_BYTES).text, row->stack_bytes);
    }
    if (!last_name)
        return NULL;
    g_autofree char *quoted = gnuplot_string(names->str + 1);
    return g_strdup_printf("generators = %s\nseeds = %u\nset xtics (%s)\n", quoted, report->seeds,
                           tics->str);
}

bool write_limits(const struct limit_report *report, const char *folder, GError **error)
{
    g_autofree char *text = csv_text(report);
    g_autofree char *data = chart_data(report);
    return replace_file(folder, "limit.csv", text, error) &&
           (!data || gnuplot_chart(folder, "limit", data, error));
}
