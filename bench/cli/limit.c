/* `mazebench limit`: where recursion ends. */
#include "cli/meter.h"
#include "cli/probe.h"
#include "measure/catalogue.h"
#include "measure/memory.h"
#include "report/limit_report.h"

#include <maze/generator.h>

#include <inttypes.h>
#include <math.h>

#define DEFAULT_STACKS "256K,1M,8M"

enum { STACK_SIZE_KEY = 0x100, SEEDS_KEY, DEFAULT_SEEDS = 8, MAX_SEEDS = 10000 };
enum { USUAL_STACK_BYTES_PER_CELL = 12 };

struct settings {
    const char *stacks;
    unsigned seeds;
    struct probe probe;
};

static const struct argp_option options[] = {
    {"generators", 'g', "SPECS", 0, "Generators that have a stack-size option (default: recursive)",
     0},
    {"stack-size", STACK_SIZE_KEY, "BYTES,...", 0,
     "The stacks to try (default: " DEFAULT_STACKS ")", 0},
    {"seeds", SEEDS_KEY, "N", 0, "How many seeds to try at each size (default: 8)", 0},
    {"output", 'o', "DIR", 0, "Write limit.csv and a chart there", 0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct settings *settings = state->input;
    switch (key) {
    case STACK_SIZE_KEY:
        settings->stacks = extend_list(settings->stacks, text);
        return 0;
    case SEEDS_KEY:
        settings->seeds = (unsigned)parse_count("--seeds", text, 1, MAX_SEEDS);
        return 0;
    default:
        return parse_probe_option(key, text, state, &settings->probe);
    }
}

static const struct argp argp = {
    .options = options,
    .parser = parse_option,
    .doc = "Find, by real runs, the largest square maze that recursion finishes in each stack.\v"
           "Examples:\n"
           "  mazebench limit --stack-size 256K,1M,8M,64M -o limits\n"
           "  mazebench limit -g recursive,recursive:layout=morton --stack-size 1M",
    .children = (const struct argp_child[]){{.argp = &probe_argp}, {0}},
};

/* Smallest first, and each once. */
static GArray *parse_stacks(const char *text)
{
    g_auto(GStrv) items = parse_list("--stack-size", text);
    GArray *stacks = g_array_new(false, false, sizeof(uint64_t));
    for (char **item = items; *item; item++) {
        uint64_t bytes = parse_bytes("--stack-size", *item);
        if (bytes > memory_capacity())
            refuse("a stack of %s is more than the %s of memory here", *item,
                   human((double)memory_capacity(), UNIT_BYTES).text);
        unsigned place = 0;
        while (place < stacks->len && g_array_index(stacks, uint64_t, place) < bytes)
            place++;
        if (place == stacks->len || g_array_index(stacks, uint64_t, place) != bytes)
            g_array_insert_val(stacks, place, bytes);
    }
    return stacks;
}

static void check_recurses(const char *spec)
{
    const struct maze_generator *generator = parse_spec(spec, extra_generators()).generator;
    if (strstr(spec, ":stack-size="))
        refuse("leave stack-size out of '%s', and give it as --stack-size", spec);
    for (const struct maze_option *option = generator->options; option && option->name; option++)
        if (strcmp(option->name, "stack-size") == 0)
            return;
    refuse("%s has no stack-size option, so no stack limits it; try -g recursive", generator->name);
}

static char *spec_with_stack(const struct limit_row *row)
{
    return g_strdup_printf("%s:stack-size=%" PRIu64, row->generator, row->stack_bytes);
}

static struct limit_report plan_report(const struct settings *settings, char **specs)
{
    g_autoptr(GArray) stacks = parse_stacks(settings->stacks ? settings->stacks : DEFAULT_STACKS);
    struct limit_report report = {.first_seed = settings->probe.seed, .seeds = settings->seeds};
    report.rows = g_new0(struct limit_row, g_strv_length(specs) * (size_t)stacks->len);
    for (char **spec = specs; *spec; spec++) {
        check_recurses(*spec);
        for (unsigned i = 0; i < stacks->len; i++) {
            struct limit_row *row = &report.rows[report.count++];
            *row = (struct limit_row){.generator = *spec,
                                      .stack_bytes = g_array_index(stacks, uint64_t, i)};
            g_autofree char *whole_spec = spec_with_stack(row);
            parse_spec(whole_spec, extra_generators());
        }
    }
    return report;
}

struct search {
    struct probe *probe;
    const char *spec;
    double runs, expected_runs;
};

static struct sample take_square(uint32_t side, unsigned index, void *context)
{
    struct search *search = context;
    search->probe->share = MIN(search->runs / search->expected_runs, 0.99);
    search->runs++;
    return probe_sample(search->probe, search->spec, (struct grid_size){side, side},
                        search->probe->seed + index, SAMPLE_STACK_OVERFLOW);
}

static struct limit search_row(struct settings *settings, const struct limit_row *row)
{
    g_autofree char *spec = spec_with_stack(row);
    g_autofree char *stage = g_strdup_printf("%s in %s", row->generator,
                                             human((double)row->stack_bytes, UNIT_BYTES).text);
    struct meter meter;
    uint32_t guess = (uint32_t)ceil(sqrt((double)row->stack_bytes / USUAL_STACK_BYTES_PER_CELL));
    /* The search tries about one size for each bit of the side, with every seed. */
    struct search search = {&settings->probe, spec,
                            .expected_runs = 1.5 * settings->seeds * g_bit_storage(guess)};
    settings->probe.progress = start_meter(&meter, stage);
    struct limit limit = find_limit(guess, settings->seeds, take_square, &search);
    stop_meter(&meter);
    settings->probe.progress.report = NULL;
    return limit;
}

static enum exit_status run_limit(int argc, char **argv)
{
    struct settings settings = {.seeds = DEFAULT_SEEDS};
    parse_arguments(&argp, argc, argv, &settings);
    const char *generators = settings.probe.generators;
    g_auto(GStrv) specs = parse_specs(generators ? generators : "recursive", extra_generators());
    struct limit_report report = plan_report(&settings, specs);
    if (settings.probe.folder)
        claim_folder(settings.probe.folder, "limit.csv");

    for (size_t i = 0; i < report.count; i++)
        report.rows[i].limit = search_row(&settings, &report.rows[i]);

    print_limits(&report, settings.probe.style, stdout);
    g_autoptr(GError) error = NULL;
    if (settings.probe.folder && !write_limits(&report, settings.probe.folder, &error))
        refuse("%s", error->message);
    g_free(report.rows);
    return settings.probe.found_fault ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}

const struct command limit_command = {
    .name = "limit",
    .summary = "find the largest maze that recursion finishes in a stack",
    .run = run_limit};
