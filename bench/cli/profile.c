/* `mazebench profile`: cache, TLB and branch behaviour per cell. */
#include "cli/meter.h"
#include "cli/probe.h"
#include "measure/catalogue.h"
#include "measure/folder.h"
#include "measure/memory.h"
#include "measure/topology.h"
#include "measure/touches.h"
#include "report/profile_report.h"
#include "report/touch_chart.h"

#include <math.h>

enum { LAST_LEVEL_KEY = 0x100, TOUCHES_KEY };
enum { MIN_CACHE_BYTES = 4 << 10, MAX_CACHE_BYTES = 1 << 30, MAX_TRACED_CELLS = 512 * 512 };

/* What one run of Valgrind costs, roughly. */
static const double VALGRIND_SLOWDOWN = 60, VALGRIND_START_NS = 3e8;
static const double VALGRIND_MEMORY_FACTOR = 4, VALGRIND_BYTES = 256 << 20;

struct settings {
    const char *generators, *sizes, *folder;
    struct cache_model caches;
    struct grid_size traced_size; /* 0x0 for no trace */
    struct probe probe;
};

static const struct argp_option options[] = {
    {"generators", 'g', "SPECS", 0, "The generators; see 'mazebench list'", 0},
    {"sizes", 's', "SIZES", 0, "N or WxH, lists, and ranges such as 256..2048", 0},
    {"output", 'o', "DIR", 0,
     "Write profile.csv and the charts there (default: a new folder in results)", 0},
    {"last-level", LAST_LEVEL_KEY, "BYTES", 0,
     "Simulate a last-level cache of this size (default: this machine's)", 0},
    {"touches", TOUCHES_KEY, "SIZE", 0,
     "Also draw the order in which memory is touched, at this small size", 0},
    {0},
};

static void resize_cache(struct cache *cache, const char *text)
{
    uint64_t bytes = parse_bytes("--last-level", text);
    if (bytes < MIN_CACHE_BYTES || bytes > MAX_CACHE_BYTES)
        refuse("--last-level cannot be %s; it takes from 4K to 1G", text);
    *cache = nearest_cache(bytes, (int)cache->ways, (unsigned)cache->line_bytes);
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct settings *settings = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &settings->probe;
        return 0;
    case 'g':
        settings->generators = text;
        return 0;
    case 's':
        settings->sizes = text;
        return 0;
    case 'o':
        settings->folder = text;
        return 0;
    case LAST_LEVEL_KEY:
        resize_cache(&settings->caches.last, text);
        return 0;
    case TOUCHES_KEY:
        settings->traced_size = parse_size(text);
        if (cells_in(settings->traced_size) > MAX_TRACED_CELLS)
            refuse("--touches cannot be %s; a trace has at most 512x512 cells", text);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp argp = {
    .options = options,
    .parser = parse_option,
    .args_doc = "-g SPECS -s SIZES",
    .doc = "Count instructions, cache and TLB misses and mispredicted branches per cell, in "
           "Valgrind's simulation of this machine's caches. No hardware counters are needed.\v"
           "Examples:\n"
           "  mazebench profile -g recursive,iterative -s 256..1024\n"
           "  mazebench profile -g iterative,iterative:layout=morton -s 512 --touches 128",
    .children = (const struct argp_child[]){{.argp = &probe_argp}, {0}},
};

/* What the real runs took, from which the simulation's cost is foreseen. */
struct real_cost {
    double simulation_ns, most_bytes;
};

/* A real run comes first: it verifies the maze, and spares Valgrind a generator that fails. */
static void add_rows(GArray *rows, struct probe *probe, struct subject subject,
                     struct real_cost *cost)
{
    struct sample real = probe_sample(probe, subject.spec, subject.size, subject.seed, SAMPLE_OK);
    const double *measures = real.measures;
    struct profile_row row = {subject, real.status, true, {NAN, NAN, NAN, NAN, NAN}};
    g_array_append_val(rows, row);
    if (real.status != SAMPLE_OK)
        return;
    cost->simulation_ns += 2 * (VALGRIND_START_NS + VALGRIND_SLOWDOWN * measures[WALL_NS]);
    cost->most_bytes =
        fmax(cost->most_bytes, measures[HEAP_PEAK_BYTES] + measures[STACK_PEAK_BYTES]);

    row.simulated = false;
    row.counts = (struct event_counts){measures[INSTRUCTIONS], NAN, measures[CACHE_MISSES],
                                       measures[TLB_MISSES], measures[BRANCH_MISSES]};
    if (!isnan(row.counts.instructions))
        g_array_append_val(rows, row);
}

/* A simulation does not depend on timing, so several can run at once. */
static int runs_at_once(struct real_cost cost)
{
    double fitting =
        (double)available_memory() / (VALGRIND_BYTES + VALGRIND_MEMORY_FACTOR * cost.most_bytes);
    return (int)CLAMP(fitting, 1, usable_cores());
}

/* Each row takes two runs of Valgrind, which fill in different counts. */
static void simulate_pass(struct profile_report *report, unsigned pass)
{
    struct profile_row *row = &g_array_index(report->rows, struct profile_row, pass / 2);
    g_autoptr(GError) error = NULL;
    if (row->status != SAMPLE_OK || !row->simulated)
        return;
    if (pass % 2 ? simulate_tlb(&row->subject, &row->counts, &error)
                 : simulate_caches(&row->subject, report->caches, &row->counts, &error))
        return;
#pragma omp critical
    refuse("%s", error->message);
}

static void simulate_rows(struct profile_report *report, struct real_cost cost)
{
    int at_once = runs_at_once(cost);
    if (cost.simulation_ns / at_once > 5e9)
        note("the simulation will take about %.0f s", cost.simulation_ns / at_once / 1e9);
    struct meter meter;
    struct maze_progress progress = start_meter(&meter, "simulating");
    unsigned passes = 2 * report->rows->len, done = 0;
#pragma omp parallel for schedule(dynamic) num_threads(at_once)
    for (unsigned pass = 0; pass < passes; pass++) {
        simulate_pass(report, pass);
#pragma omp critical
        if (progress.report)
            progress.report(progress.context, (double)++done / passes);
    }
    stop_meter(&meter);
}

static void draw_touches(struct settings *settings, char **specs, const char *folder)
{
    g_autoptr(GString) panels = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    struct touch_chart chart = {.panels = panels};
    for (char **spec = specs; *spec; spec++) {
        struct subject subject = {*spec, plugin_for(*spec), settings->traced_size,
                                  settings->probe.seed};
        if (probe_sample(&settings->probe, *spec, subject.size, subject.seed, SAMPLE_OK).status !=
            SAMPLE_OK)
            continue;
        note("tracing %s", *spec);
        g_autoptr(GArray) touches = trace_touches(&subject, &error);
        if (!touches)
            refuse("%s", error->message);
        add_touches(&chart, *spec, touches);
    }
    if (chart.rows && !write_touch_chart(&chart, settings->traced_size, folder, &error))
        refuse("%s", error->message);
}

static char *open_folder(const char *given)
{
    g_autoptr(GError) error = NULL;
    char *folder = given ? g_strdup(given) : make_new_folder("profile", &error);
    if (!folder)
        refuse("%s", error->message);
    claim_folder(folder, "profile.csv");
    return folder;
}

static enum exit_status run_profile(int argc, char **argv)
{
    struct settings settings = {.caches = machine_caches()};
    parse_arguments(&argp, argc, argv, &settings);
    if (!settings.generators || !settings.sizes)
        refuse("give generators and sizes, as in 'mazebench profile -g iterative -s 512'");
    g_auto(GStrv) specs = parse_specs(settings.generators, extra_generators());
    g_autoptr(GArray) sizes = parse_sizes(settings.sizes);
    if (!valgrind_is_installed())
        refuse(
            "profile needs Valgrind, which is not on PATH; on Debian: sudo apt install valgrind");
    g_autofree char *folder = open_folder(settings.folder);

    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(struct profile_row));
    struct real_cost cost = {0};
    for (unsigned i = 0; i < sizes->len; i++)
        for (char **spec = specs; *spec; spec++) {
            struct subject subject = {*spec, plugin_for(*spec),
                                      g_array_index(sizes, struct grid_size, i),
                                      settings.probe.seed};
            add_rows(rows, &settings.probe, subject, &cost);
        }
    struct profile_report report = {settings.caches, rows};
    simulate_rows(&report, cost);

    g_autoptr(GError) error = NULL;
    print_profile(&report, settings.probe.style, stdout);
    if (!write_profile(&report, folder, &error))
        refuse("%s", error->message);
    if (settings.traced_size.width)
        draw_touches(&settings, specs, folder);
    return settings.probe.found_fault ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}

const struct command profile_command = {.name = "profile",
                                        .summary = "count cache, TLB and branch misses per cell",
                                        .run = run_profile};
