#include "report/ranking.h"

#include "results/figures.h"

#include <math.h>

static int compare_ranks(const void *first, const void *second)
{
    const struct result *a = *(struct result *const *)first, *b = *(struct result *const *)second;
    bool a_failed = a->status != SAMPLE_OK, b_failed = b->status != SAMPLE_OK;
    return a_failed || b_failed ? a_failed - b_failed
                                : ORDER(a->medians[WALL_NS], b->medians[WALL_NS]);
}

static GPtrArray *rank(const Summary *summary, size_t first, size_t end)
{
    GPtrArray *ranking = g_ptr_array_new();
    for (size_t i = first; i < end; i++)
        g_ptr_array_add(ranking, summary->results->pdata[i]);
    g_ptr_array_sort(ranking, compare_ranks);
    return ranking;
}

GPtrArray *ranking_of_shape(const Summary *summary, enum shape shape)
{
    size_t best_first = 0, best_end = 0, most_finished = 0;
    for (size_t first = 0, end; first < summary->results->len; first = end) {
        end = end_of_size(summary, first);
        if (shape_of(summary->results->pdata[first]) != shape)
            continue;
        size_t finished = 0;
        for (size_t i = first; i < end; i++)
            finished += ((struct result *)summary->results->pdata[i])->status == SAMPLE_OK;
        most_finished = MAX(most_finished, finished);
        if (2 * finished > most_finished || !best_end) {
            best_first = first;
            best_end = end;
        }
    }
    return rank(summary, best_first, best_end);
}

GPtrArray *main_ranking(const Summary *summary)
{
    enum shape shape = SHAPES;
    for (size_t i = 0; i < summary->results->len; i++)
        shape = MIN(shape, shape_of(summary->results->pdata[i]));
    return ranking_of_shape(summary, shape);
}

struct short_text status_words(enum sample_status status)
{
    struct short_text words;
    g_strlcpy(words.text, status_name(status), sizeof words.text);
    g_strdelimit(words.text, "_", ' ');
    return words;
}

void table_add_size(Table *table, const struct result *result)
{
    table_add(table, "%s", human_size(result->width, result->height).text);
    table_sort_by(table, cell_count(result));
}

void table_add_ratio(Table *table, struct interval ratio)
{
    table_add_number(table, ratio.estimate, UNIT_RATIO);
    if (isnan(ratio.low))
        table_add(table, "-");
    else
        table_add(table, "%s to %s", human(ratio.low, UNIT_RATIO).text,
                  human(ratio.high, UNIT_RATIO).text);
    table_sort_by(table, ratio.low);
}

static void add_verdict(Table *table, const struct result *result)
{
    bool is_baseline = result == result->baseline;
    struct interval ratio = result->ratio;
    if (is_baseline)
        ratio.low = NAN;
    table_add_ratio(table, ratio);
    if (result->status != SAMPLE_OK)
        table_add(table, "%s", status_name(result->status));
    else
        table_add(table, "%s", is_baseline ? "baseline" : verdict_name(result->verdict));
}

static void add_row(Table *table, const struct result *result)
{
    double time = result->medians[WALL_NS];
    double spread = (result->upper_quartile - result->lower_quartile) / time;
    table_add_size(table, result);
    table_add(table, "%s", result->series->label);
    table_add_number(table, time, UNIT_NANOSECONDS);
    table_add_number(table, result->rounds.count > 1 ? spread : NAN, UNIT_PERCENT);
    table_add_number(table, ns_per_cell(result), UNIT_NUMBER);
    table_add_number(table, bytes_per_cell(result), UNIT_NUMBER);
    add_verdict(table, result);
    if (result->failures)
        table_add(table, "%zu/%zu", result->rounds.count, result->rounds.count + result->failures);
    else
        table_add(table, "%zu", result->rounds.count);
    table_sort_by(table, (double)result->rounds.count);
}

Table *ranking_table(const Summary *summary)
{
    static const struct table_column columns[] = {
        {"size", true},     {"generator", false}, {"time", true},  {"spread", true},
        {"ns/cell", true},  {"B/cell", true},     {"ratio", true}, {"95% interval", true},
        {"verdict", false}, {"ok", true},         {NULL, false},
    };
    Table *table = table_new(columns);
    for (size_t first = 0, end; first < summary->results->len; first = end) {
        end = end_of_size(summary, first);
        g_autoptr(GPtrArray) ranking = rank(summary, first, end);
        table_start_group(table);
        for (size_t i = 0; i < ranking->len; i++)
            add_row(table, ranking->pdata[i]);
    }
    return table;
}

static void add_exponent(Table *table, double exponent)
{
    if (isnan(exponent))
        table_add(table, "-");
    else
        table_add(table, "cells^%.2f", exponent);
    table_sort_by(table, exponent);
}

Table *growth_table(const Summary *summary)
{
    static const struct table_column columns[] = {
        {"generator", false}, {"time grows as", true}, {"memory grows as", true}, {NULL, false}};
    Table *table = table_new(columns);
    for (size_t i = 0; i < summary->series->len; i++) {
        const struct series *series = summary->series->pdata[i];
        if (isnan(series->time_exponent))
            continue;
        table_add(table, "%s", series->label);
        add_exponent(table, series->time_exponent);
        add_exponent(table, series->memory_exponent);
    }
    return table;
}
