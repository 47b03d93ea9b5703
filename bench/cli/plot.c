#include "cli/arguments.h"
#include "cli/command_line.h"
#include "cli/plugin_option.h"
#include "report/report.h"
#include "results/record.h"
#include "results/shards.h"

#include <glib/gstdio.h>

struct request {
    const char *const *paths;
    struct report_options report;
};

enum { BASELINE = 256, MARKDOWN, NO_PLOTS };

static const struct argp_option options[] = {
    {"output", 'o', "DIR", 0,
     "Write here (default: the folder itself, or for several a new one under results/)", 0},
    {"format", 'f', "FORMATS", 0, "Draw the charts as png, pdf or both, beside svg", 0},
    {"baseline", BASELINE, "SPEC", 0, "Give ratios to this generator (default: the run's)", 0},
    {"markdown", MARKDOWN, NULL, 0, "Print the table as Markdown", 0},
    {"no-plots", NO_PLOTS, NULL, 0, "Make only summary.csv and the table", 0},
    {0},
};

static void add_formats(bool *formats, const char *text)
{
    g_auto(GStrv) items = parse_list("--format", text);
    for (char **item = items; *item; item++)
        formats[parse_choice("--format", *item, chart_extensions)] = true;
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct request *request = state->input;
    switch (key) {
    case 'o':
        request->report.output = parse_folder(text);
        return 0;
    case 'f':
        add_formats(request->report.formats, text);
        return 0;
    case BASELINE:
        request->report.baseline = text;
        return 0;
    case MARKDOWN:
        request->report.style = TABLE_MARKDOWN;
        return 0;
    case NO_PLOTS:
        request->report.no_plots = true;
        return 0;
    case ARGP_KEY_ARGS:
        request->paths = (const char *const *)state->argv + state->next;
        return 0;
    case ARGP_KEY_NO_ARGS:
        refuse("plot needs a results folder, such as one that `mazebench run` made");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp parser = {
    .options = options,
    .parser = parse_option,
    .children = (const struct argp_child[]){{.argp = &plugin_argp}, {0}},
    .args_doc = "DIR...",
    .doc = "Make summary.csv, the charts and report.html from stored samples, and print the "
           "ranking. The shards of a run are merged; separate runs are overlaid. A DIR may also be "
           "a CSV file of samples. --plugin lets the report picture a plug-in's mazes.\v"
           "Examples:\n"
           "  mazebench plot results/sweep\n"
           "  mazebench plot results/sweep -f pdf --baseline iterative\n"
           "  mazebench plot results/laptop results/server -o results/both\n"
           "  mazebench plot results/sweep --no-plots --markdown",
};

static bool is_same_file(const char *first, const char *second)
{
    GStatBuf a, b;
    return g_stat(first, &a) == 0 && g_stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static char *default_output(const char *const *paths)
{
    if (!paths[1] && g_file_test(*paths, G_FILE_TEST_IS_DIR))
        return g_strdup(*paths);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return g_date_time_format(now, "results/plot-%Y%m%d-%H%M%S-%f");
}

/* A run's summary and charts must go on showing that run. */
static void check_output(const char *output, const char *const *paths)
{
    g_autoptr(GPtrArray) samples = find_sample_files(output, NULL);
    if ((samples || record_exists(output)) && (paths[1] || !is_same_file(output, *paths)))
        refuse("%s holds other results; choose another folder with -o", output);
}

static enum exit_status plot(int argc, char **argv)
{
    g_autoptr(GString) redraw = g_string_new(argv[0]);
    for (int i = 1; i < argc; i++)
        append_word(redraw, argv[i]);
    struct request request = {.report.redraw = redraw->str};
    parse_arguments(&parser, argc, argv, &request);
    g_autofree char *output =
        request.report.output ? g_strdup(request.report.output) : default_output(request.paths);
    check_output(output, request.paths);
    request.report.output = output;

    g_autoptr(GError) error = NULL;
    if (!report_folders(request.paths, &request.report, &error))
        refuse("%s", error->message);
    if (request.report.no_plots && !is_same_file(output, *request.paths))
        note("summary: %s/summary.csv", output);
    return EXIT_DONE;
}

const struct command plot_command = {"plot", "redraw, merge or overlay stored results", plot};
