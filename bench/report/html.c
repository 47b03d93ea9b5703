#include "report/html.h"

#include "report/assets.h"
#include "report/charts.h"
#include "report/headline.h"
#include "report/portrait.h"
#include "report/ranking.h"
#include "results/failure.h"
#include "results/files.h"

/* Prints markup, in which every argument stays text. */
G_GNUC_PRINTF(2, 3) static void markup(FILE *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    fputs(valid, out);
}

static void print_image(FILE *out, const char *type, const void *bytes, size_t length,
                        const char *description)
{
    g_autofree char *encoded = g_base64_encode(bytes, length);
    markup(out, "<img alt=\"%s\" src=\"data:image/%s;base64,%s\">", description, type, encoded);
}

static void print_heading(FILE *out, const char *heading)
{
    markup(out, "<h2 id=\"%s\">%s</h2>\n", heading, heading);
}

/* Takes the table. */
static void print_table(FILE *out, const char *heading, Table *table)
{
    if (!table_is_empty(table)) {
        print_heading(out, heading);
        fputs("<div class=\"scrolls\" tabindex=\"0\">", out);
        table_print(table, TABLE_HTML, out);
        fputs("</div>\n", out);
    }
    table_free(table);
}

static void print_verdict(FILE *out, const Study *study)
{
    g_autofree char *verdict = headline(study->summary);
    markup(out, "<p class=\"verdict\">%s</p>\n", verdict);
    if (study->notes->len == 0)
        return;
    fputs("<div class=\"notes\"><strong>Read these figures with care:</strong><ul>\n", out);
    for (size_t i = 0; i < study->notes->len; i++)
        markup(out, "<li>%s</li>\n", (char *)study->notes->pdata[i]);
    fputs("</ul></div>\n", out);
}

static bool print_charts(FILE *out, const char *folder, const GPtrArray *charts, GError **error)
{
    if (charts->len)
        print_heading(out, "Charts");
    for (size_t i = 0; i < charts->len; i++) {
        const char *name = charts->pdata[i];
        g_autofree char *path = g_strdup_printf("%s/%s.svg", folder, name), *svg = NULL;
        g_autofree char *caption = chart_caption(name);
        size_t length;
        if (!g_file_get_contents(path, &svg, &length, error))
            return false;
        fputs("<figure class=\"chart\"><div class=\"scrolls\">", out);
        print_image(out, "svg+xml", svg, length, caption);
        markup(out, "</div><figcaption>%s</figcaption></figure>\n", caption);
    }
    return true;
}

static void print_results(FILE *out, const Summary *summary)
{
    if (summary->results->len > MOST_CHARTED_RESULTS) {
        print_heading(out, "Results");
        markup(out, "<p>There are %u: see summary.csv.</p>\n", summary->results->len);
        return;
    }
    print_table(out, "Results", ranking_table(summary));
    fputs("<p class=\"aside\">Select a heading to sort. Times are medians. Ratio is the time "
          "over the baseline's in the same rounds; <em>same</em> means that its interval lies "
          "within 2% of 1. <span class=\"wide\">Spread is the distance between the quartiles, and "
          "the last column counts the samples.</span></p>\n",
          out);
}

static Table *failure_table(const Summary *summary)
{
    static const struct table_column columns[] = {
        {"size", true}, {"generator", false}, {"failure", false}, {"samples", true}, {NULL, false}};
    Table *table = table_new(columns);
    for (size_t i = 0, listed = 0; i < summary->results->len && listed < MOST_CHARTED_RESULTS;
         i++) {
        const struct result *result = summary->results->pdata[i];
        if (result->failures == 0)
            continue;
        listed++;
        table_add_size(table, result);
        table_add(table, "%s", result->series->label);
        table_add(table, "%s", status_words(result->status).text);
        table_add(table, "%zu of %zu", result->failures, result->failures + result->rounds.count);
    }
    return table;
}

static void print_portrait(FILE *out, const char *spec)
{
    g_autoptr(GBytes) png = portrait_of(spec);
    fputs("<figure>", out);
    if (png)
        print_image(out, "png", g_bytes_get_data(png, NULL), g_bytes_get_size(png), spec);
    else
        fputs("<p class=\"aside\">No picture: this generator is not loaded, or failed.</p>", out);
    markup(out, "<figcaption>%s</figcaption></figure>\n", spec);
}

/* Only a generator that has finished a maze is asked for another. */
static void print_portraits(FILE *out, const Summary *summary)
{
    g_autofree char *same_mazes = same_mazes_sentence(summary);
    print_heading(out, "Mazes");
    markup(out, "<p class=\"aside\">Each is %dx%d, from seed %d. %s</p>\n", PORTRAIT_SIDE,
           PORTRAIT_SIDE, PORTRAIT_SEED, same_mazes ? same_mazes : "");
    fputs("<div class=\"mazes\">\n", out);
    g_autoptr(GHashTable) shown = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < summary->results->len; i++) {
        const struct result *result = summary->results->pdata[i];
        if (result->rounds.count && g_hash_table_size(shown) < MOST_CHARTED_SERIES &&
            g_hash_table_add(shown, (char *)result->series->generator))
            print_portrait(out, result->series->generator);
    }
    fputs("</div>\n", out);
}

/* A value from run.json: lists and objects without their brackets, and bytes with a unit. */
static void print_fact(FILE *out, const char *key, json_t *value) /* NOLINT(misc-no-recursion) */
{
    if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            fputs(i ? json_is_object(json_array_get(value, i)) ? "<br>" : ", " : "", out);
            print_fact(out, key, json_array_get(value, i));
        }
    } else if (json_is_object(value)) {
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
            markup(out, "%s%s ", at == json_object_iter(value) ? "" : ", ",
                   json_object_iter_key(at));
            print_fact(out, json_object_iter_key(at), json_object_iter_value(at));
        }
    } else if (json_is_number(value) && g_str_has_suffix(key, "bytes")) {
        fputs(human(json_number_value(value), UNIT_BYTES).text, out);
    } else if (json_is_real(value)) {
        fprintf(out, "%.4g", json_real_value(value));
    } else {
        g_autofree char *text = record_value_text(value);
        markup(out, "%s", text);
    }
}

static void print_facts(FILE *out, const char *heading, json_t *facts)
{
    if (json_object_size(facts) == 0)
        return;
    markup(out, "<section><h4>%s</h4><dl>\n", heading);
    for (void *at = json_object_iter(facts); at; at = json_object_iter_next(facts, at)) {
        markup(out, "<dt>%s</dt><dd>", json_object_iter_key(at));
        print_fact(out, json_object_iter_key(at), json_object_iter_value(at));
        fputs("</dd>\n", out);
    }
    fputs("</dl></section>\n", out);
}

static void print_run(FILE *out, const struct run *run)
{
    const char *command = json_string_value(json_object_get(run->record, "command"));
    markup(out, "<h3>%s</h3>\n", run->name);
    if (command)
        markup(out, "<p>To repeat it:</p>\n<pre>%s</pre>\n", command);
    fputs("<div class=\"facts\">\n", out);
    print_facts(out, "Machine", json_object_get(run->record, "machine"));
    print_facts(out, "Build", json_object_get(run->record, "build"));
    print_facts(out, "Other build", json_object_get(run->record, "against"));
    print_facts(out, "Plan", json_object_get(run->record, "plan"));
    fputs("</div>\n", out);
}

static bool print_page(FILE *out, const Study *study, const char *folder, const GPtrArray *charts,
                       GError **error)
{
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>mazebench report</title>\n<link rel=\"icon\" href=\"data:,\">\n"
            "<style>\n%s</style>\n</head>\n<body>\n<h1>mazebench report</h1>\n",
            asset("report.css"));
    print_verdict(out, study);
    fputs("<nav></nav>\n", out);
    print_table(out, "Failures", failure_table(study->summary));
    if (!print_charts(out, folder, charts, error))
        return false;
    print_results(out, study->summary);
    print_table(out, "Growth", growth_table(study->summary));
    print_portraits(out, study->summary);
    print_heading(out, "Setup");
    for (size_t i = 0; i < study->runs->len; i++)
        print_run(out, study->runs->pdata[i]);
    fprintf(out, "<script>\n%s</script>\n</body>\n</html>\n", asset("report.js"));
    return true;
}

bool write_html_report(const Study *study, const char *folder, const GPtrArray *charts,
                       GError **error)
{
    g_autofree char *page = NULL;
    size_t length;
    FILE *out = open_memstream(&page, &length);
    if (!out)
        return fail_to(error, "make", "report.html");
    bool printed = print_page(out, study, folder, charts, error);
    fclose(out);
    return printed && replace_file(folder, "report.html", page, error);
}
