#include "report/summary_csv.h"

#include "report/escape.h"
#include "results/columns.h"
#include "results/figures.h"
#include "results/files.h"
#include "results/numbers.h"

enum { DECIMALS = 5 };

/* The same calls write the header and the rows, so that the two cannot disagree. */
struct line {
    GString *text;
    bool is_header;
};

static void put_text(struct line line, const char *column, const char *value)
{
    g_autofree char *field = csv_field(line.is_header ? column : value);
    g_string_append_printf(line.text, "%s,", field);
}

static void put_number(struct line line, const char *column, double value)
{
    if (line.is_header)
        g_string_append(line.text, column);
    else
        append_number(line.text, value, DECIMALS);
    g_string_append_c(line.text, ',');
}

static void put_result(struct line line, const struct result *result)
{
    const struct series *series = result->series;
    put_text(line, "generator", series->generator);
    put_number(line, "width", result->width);
    put_number(line, "height", result->height);
    put_number(line, "threads", series->threads);
    put_text(line, "build", build_name(series->other_build));
    if (series->source)
        put_text(line, "source", series->source);
    put_text(line, "status", status_name(result->status));
    put_number(line, "samples", (double)result->rounds.count);
    put_number(line, "failures", (double)result->failures);

    put_text(line, "baseline", result->baseline ? result->baseline->series->generator : "NaN");
    put_number(line, "ratio", result->ratio.estimate);
    put_number(line, "ratio_low", result->ratio.low);
    put_number(line, "ratio_high", result->ratio.high);
    put_text(line, "verdict", verdict_name(result->verdict));

    put_number(line, "ns_per_cell", ns_per_cell(result));
    put_number(line, "bytes_per_cell", bytes_per_cell(result));
    put_number(line, "bytes_per_level", bytes_per_level(result));
    put_number(line, "depth_share", depth_share(result));
    put_number(line, "time_exponent", series->time_exponent);
    put_number(line, "memory_exponent", series->memory_exponent);

    put_number(line, "wall_ns_min", result->fastest);
    put_number(line, "wall_ns_q1", result->lower_quartile);
    put_number(line, "wall_ns_q3", result->upper_quartile);
    put_number(line, "wall_ns_max", result->slowest);
    for (enum measure measure = 0; measure < MEASURES; measure++)
        put_number(line, measure_name(measure), result->medians[measure]);
    line.text->str[line.text->len - 1] = '\n';
}

bool write_summary_csv(const Summary *summary, const char *folder, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    put_result((struct line){text, true}, summary->results->pdata[0]);
    for (size_t i = 0; i < summary->results->len; i++)
        put_result((struct line){text, false}, summary->results->pdata[i]);
    return replace_file(folder, "summary.csv", text->str, error);
}
