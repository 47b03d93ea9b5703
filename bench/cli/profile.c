/* `mazebench profile`: cache, TLB and branch behaviour per cell. */
#include "cli/probe.h"
#include "cli/workload.h"
#include "measure/catalogue.h"
#include "measure/folder.h"
#include "measure/touches.h"
#include "report/profile_report.h"
#include "report/touch_chart.h"

#include <math.h>

enum { LAST_LEVEL_KEY = 0x100, TOUCHES_KEY };
enum { MIN_CACHE_BYTES = 4 << 10, MAX_CACHE_BYTES = 1 << 30, MAX_TRACED_CELLS = 512 * 512 };

struct settings {
    const char *sizes;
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
    case 's':
        settings->sizes = extend_list(settings->sizes, text);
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
        return parse_probe_option(key, text, state, &settings->probe);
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

/* A real run comes first: it verifies the maze, and spares Valgrind a generator that fails. */
static struct sample try_for_real(struct probe *probe, const struct subject *subject,
                                  struct workload *workload)
{
    struct sample real =
        probe_sample(probe, subject->spec, subject->size, subject->seed, SAMPLE_OK);
    if (real.status == SAMPLE_OK)
        foresee_run(workload, &real);
    return real;
}

static struct subject subject_of(const char *spec, struct grid_size size, const struct probe *probe)
{
    return (struct subject){
        .spec = spec, .plugin = plugin_for(spec), .size = size, .seed = probe->seed};
}

/* One row for the simulation to fill in, and one from the processor's counters if it has any. */
static void add_rows(GArray *rows, struct subject subject, const struct sample *real)
{
    const double *measures = real->measures;
    struct profile_row row = {subject, real->status, true, {NAN, NAN, NAN, NAN, NAN}};
    g_array_append_val(rows, row);
    row.simulated = false;
    row.counts = (struct event_counts){measures[INSTRUCTIONS], NAN, measures[CACHE_MISSES],
                                       measures[TLB_MISSES], measures[BRANCH_MISSES]};
    if (real->status == SAMPLE_OK && !isnan(row.counts.instructions))
        g_array_append_val(rows, row);
}

/* Each row takes two runs of Valgrind, which fill in different counts. */
enum { PASSES = 2 };

static bool simulate_pass(void *context, unsigned pass, GError **error)
{
    const struct profile_report *report = context;
    struct profile_row *row = &g_array_index(report->rows, struct profile_row, pass / PASSES);
    if (row->status != SAMPLE_OK || !row->simulated)
        return true;
    return pass % PASSES ? simulate_tlb(&row->subject, &row->counts, error)
                         : simulate_caches(&row->subject, report->caches, &row->counts, error);
}

struct tracing {
    struct subject subject;
    bool sound;
    struct touch_views *views; /* NULL until it has been traced */
};

static bool trace_one(void *context, unsigned index, GError **error)
{
    struct tracing *tracing = (struct tracing *)context + index;
    if (!tracing->sound)
        return true;
    g_autoptr(GArray) touches = trace_touches(tracing->subject, error);
    if (touches)
        tracing->views = view_touches(tracing->subject.spec, touches);
    return touches != NULL;
}

static bool draw_touches(struct settings *settings, char **specs, const char *folder)
{
    unsigned count = g_strv_length(specs);
    g_autofree struct tracing *tracings = g_new0(struct tracing, count);
    struct workload workload = {.kind = VALGRIND_TRACES};
    for (unsigned i = 0; i < count; i++) {
        struct tracing *each = &tracings[i];
        each->subject = subject_of(specs[i], settings->traced_size, &settings->probe);
        each->sound = try_for_real(&settings->probe, &each->subject, &workload).status == SAMPLE_OK;
    }
    bool complete = run_workload(&workload, count, trace_one, tracings);

    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < count; i++)
        if (tracings[i].views)
            g_ptr_array_add(views, tracings[i].views);
    g_autoptr(GError) error = NULL;
    if (views->len && !write_touch_chart(views, settings->traced_size, folder, &error))
        refuse("%s", error->message);
    return complete;
}

static bool count_events(struct settings *settings, char **specs, const GArray *sizes,
                         const char *folder)
{
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(struct profile_row));
    struct workload workload = {.kind = VALGRIND_SIMULATES};
    for (unsigned i = 0; i < sizes->len; i++)
        for (char **spec = specs; *spec; spec++) {
            struct subject subject =
                subject_of(*spec, g_array_index(sizes, struct grid_size, i), &settings->probe);
            struct sample real = try_for_real(&settings->probe, &subject, &workload);
            add_rows(rows, subject, &real);
        }
    struct profile_report report = {settings->caches, rows};
    bool complete = run_workload(&workload, PASSES * rows->len, simulate_pass, &report);

    print_profile(&report, settings->probe.style, stdout);
    fflush(stdout);
    g_autoptr(GError) error = NULL;
    if (!write_profile(&report, folder, &error))
        refuse("%s", error->message);
    return complete;
}

static char *open_folder(const char *given)
{
    g_autoptr(GError) error = NULL;
    char *folder = given ? g_strdup(given) : make_new_folder("profile", &error);
    if (error)
        refuse("%s", error->message);
    claim_folder(folder, "profile.csv");
    return folder;
}

static enum exit_status run_profile(int argc, char **argv)
{
    struct settings settings = {.caches = machine_caches()};
    parse_arguments(&argp, argc, argv, &settings);
    if (!settings.probe.generators || !settings.sizes)
        refuse("give generators and sizes, as in 'mazebench profile -g iterative -s 512'");
    g_auto(GStrv) specs = parse_specs(settings.probe.generators, extra_generators());
    g_autoptr(GArray) sizes = parse_sizes(settings.sizes);
    g_autoptr(GError) error = NULL;
    if (!valgrind_is_usable(&error))
        refuse("%s", error->message);
    g_autofree char *folder = open_folder(settings.probe.folder);

    bool complete = count_events(&settings, specs, sizes, folder);
    if (settings.traced_size.width && !draw_touches(&settings, specs, folder))
        complete = false;
    return !complete ? EXIT_REFUSED : settings.probe.found_fault ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}

const struct command profile_command = {.name = "profile",
                                        .summary = "count cache, TLB and branch misses per cell",
                                        .run = run_profile};
