#include "cli/run_options.h"
#include "cli/arguments.h"
#include "cli/command_line.h"
#include "cli/plugin_option.h"
#include "cli/shard.h"
#include "measure/catalogue.h"
#include "measure/forecast.h"
#include "measure/peers.h"
#include "measure/plugins.h"
#include "measure/suites.h"

#define DEFAULT_SEED "1"
#define DEFAULT_BUDGET "60"

enum { MAX_REPS = 1000000 };

enum key {
    GENERATORS = 'g',
    OUTPUT = 'o',
    SIZES = 's',
    SUITE = 0x100,
    SEED,
    THREADS,
    BASELINE,
    AGAINST,
    REPS,
    BUDGET,
    TIMEOUT,
    MEMORY_LIMIT,
    HUGE_PAGES,
    SHARD,
    NO_PLOTS,
    MARKDOWN,
    KEYS,
};

static const struct argp_option option_table[] = {
    {.doc = "What to compare:", .group = 1},
    {"generators", GENERATORS, "SPECS", 0,
     "Such as iterative,recursive:stack-size=8M, or all; see 'mazebench list'", 0},
    {"sizes", SIZES, "SIZES", 0, "Such as 64,100x50; 64..4096 doubles each step", 0},
    {"suite", SUITE, "NAME", 0, "A named plan, whose parts the other options override", 0},
    {"seed", SEED, "N", 0, "Of the first round (default: " DEFAULT_SEED ")", 0},
    {"threads", THREADS, "N,...", 0, "Thread counts to run each generator with (default: 1)", 0},
    {"baseline", BASELINE, "SPEC", 0, "What the others are compared with (default: the first)", 0},
    {"against", AGAINST, "PROGRAM", 0, "Interleave another build of mazebench with this one", 0},
    {.doc = "How long, and within what limits:", .group = 2},
    {"reps", REPS, "N", 0, "Rounds (default: until the intervals are tight)", 0},
    {"budget", BUDGET, "SECONDS", 0,
     "Without --reps, stop after about this long (default: " DEFAULT_BUDGET ")", 0},
    {"timeout", TIMEOUT, "SECONDS", 0,
     "Limit on one generation, or none (default: the suite's, or none)", 0},
    {"memory-limit", MEMORY_LIMIT, "BYTES", 0,
     "Limit on one generation, such as 512M (default: what is available)", 0},
    {"huge-pages", HUGE_PAGES, "on|off", 0, "For blocks of 2 MiB or more (default: on)", 0},
    {"shard", SHARD, "I/N", 0, "Take every Nth round from round I; auto asks Slurm or MPI", 0},
    {.doc = "Results:", .group = 3},
    {"output", OUTPUT, "DIR", 0, "The folder to write or resume (default: new, under results/)", 0},
    {"no-plots", NO_PLOTS, NULL, 0, "Write no charts and no report", 0},
    {"markdown", MARKDOWN, NULL, 0, "Print the table as Markdown", 0},
    {0},
};

/* `typed`, here and below, has the text for each key: NULL if it was left out, "" for a flag. */
static error_t note_option(int key, char *text, struct argp_state *state)
{
    const char **typed = state->input;
    for (const struct argp_option *each = option_table; each->doc; each++)
        if (each->name && each->key == key) {
            if (key == GENERATORS || key == SIZES || key == THREADS)
                typed[key] = extend_list(typed[key], text);
            else
                typed[key] = text ? text : "";
            return 0;
        }
    return ARGP_ERR_UNKNOWN;
}

static const struct argp parser = {
    .options = option_table,
    .parser = note_option,
    .children = (const struct argp_child[]){{.argp = &plugin_argp, .group = 1}, {0}},
    .doc = "Time and verify generators, write CSV and charts, and print the ranking.\v"
           "Examples:\n"
           "  mazebench run\n"
           "  mazebench run -g iterative,recursive:stack-size=8M -s 64..2048 --reps 7\n"
           "  mazebench run --suite layouts -s 256..1024 -o results/layouts\n"
           "  mazebench run -g tiled -s 8192 --threads 1,2,4\n\n"
           "Exits 1 if a generator crashed or made an invalid maze. A stack overflow, a timeout "
           "and a lack of memory are results, and exit 0.",
};

static const char *either(const char *preferred, const char *fallback)
{
    return preferred ? preferred : fallback;
}

static const struct suite *parse_suite(const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const struct suite *each = suites; each->name; each++)
        g_ptr_array_add(names, (void *)each->name);
    g_ptr_array_add(names, NULL);
    return &suites[parse_choice("--suite", name, (const char *const *)names->pdata)];
}

/* Without -g, the suite's generators race whatever plug-ins were loaded. */
static char **choose_specs(const char *typed, const struct suite *suite)
{
    struct maze_error error;
    if (suite->with_peers && peers_load(&error))
        refuse("%s", error.message);
    g_autoptr(GString) list = g_string_new(either(typed, suite->generators));
    for (const struct maze_generator *const *each = plugins_generators(); !typed && *each; each++)
        g_string_append_printf(list, ",%s", (*each)->name);
    return parse_specs(list->str, extra_generators());
}

static int compare_counts(const void *left, const void *right)
{
    return (int)*(const unsigned *)left - (int)*(const unsigned *)right;
}

static GArray *parse_thread_counts(const char *text)
{
    g_auto(GStrv) items = parse_list("--threads", text);
    GArray *counts = g_array_new(false, false, sizeof(unsigned));
    for (char **item = items; *item; item++) {
        unsigned count = parse_threads(*item);
        if (!g_array_binary_search(counts, &count, compare_counts, NULL))
            g_array_sort(g_array_append_val(counts, count), compare_counts);
    }
    return counts;
}

static struct conditions parse_conditions(const char *const *typed, const struct suite *suite)
{
    return (struct conditions){
        .timeout = parse_timeout(either(typed[TIMEOUT], either(suite->timeout, "none"))),
        .memory_limit =
            typed[MEMORY_LIMIT] ? parse_bytes("--memory-limit", typed[MEMORY_LIMIT]) : 0,
        .simd_cap = parse_simd_cap(),
        .small_pages = parse_choice("--huge-pages", either(typed[HUGE_PAGES], "on"),
                                    (const char *const[]){"on", "off", NULL}),
    };
}

static void set_length(struct plan *plan, const char *const *typed, const struct suite *suite)
{
    if (typed[REPS] && typed[BUDGET])
        refuse("--reps and --budget both say when to stop; give one of them");
    const char *reps = typed[BUDGET] ? NULL : either(typed[REPS], suite->reps);
    plan->reps = reps ? (uint32_t)parse_count("--reps", reps, 1, MAX_REPS) : 0;
    plan->budget =
        parse_seconds("--budget", either(typed[BUDGET], either(suite->budget, DEFAULT_BUDGET)));
}

static void set_shard(struct plan *plan, const char *const *typed)
{
    struct shard shard = parse_shard(typed[SHARD]);
    if (plan->reps < shard.count)
        refuse("shards take whole rounds of a fixed number; give --reps %u or more", shard.count);
    if (!typed[OUTPUT])
        refuse("shards share one folder; give it with -o");
    plan->shard = shard.index;
    plan->shards = shard.count;
}

static GString *spell_command(const char *const *typed)
{
    GString *command = begin_command("run");
    for (const struct argp_option *each = option_table; each->doc; each++) {
        if (!each->name || !typed[each->key] || each->key == OUTPUT || each->key == SHARD)
            continue;
        if (each->key < SUITE)
            g_string_append_printf(command, " -%c", each->key);
        else
            g_string_append_printf(command, " --%s", each->name);
        if (each->arg)
            append_word(command, typed[each->key]);
    }
    return command;
}

struct run_options parse_run_options(int argc, char **argv)
{
    const char *typed[KEYS] = {0};
    parse_arguments(&parser, argc, argv, typed);
    const struct suite *suite = parse_suite(either(typed[SUITE], suites->name));
    struct run_options options = {
        .suite = typed[SUITE] || !(typed[GENERATORS] || typed[SIZES]) ? suite->name : NULL,
        .output = typed[OUTPUT] ? parse_folder(typed[OUTPUT]) : NULL,
        .no_plots = typed[NO_PLOTS],
        .markdown = typed[MARKDOWN],
        .command = spell_command(typed),
    };

    struct plan *plan = &options.plan;
    plan->specs = choose_specs(typed[GENERATORS], suite);
    plan->baseline = plan->specs[parse_choice("--baseline", either(typed[BASELINE], *plan->specs),
                                              (const char *const *)plan->specs)];
    plan->sizes = parse_sizes(either(typed[SIZES], suite->sizes));
    plan->seed = parse_seed(either(typed[SEED], DEFAULT_SEED));
    plan->conditions = parse_conditions(typed, suite);
    plan->against = typed[AGAINST];
    set_length(plan, typed, suite);
    if (typed[SHARD])
        set_shard(plan, typed);
    plan->threads = parse_thread_counts(either(typed[THREADS], "1"));
    if (!typed[SIZES])
        options.sizes_left_out = fit_sizes_to_memory(plan, suite->to_the_limit);
    return options;
}

void run_options_clear(struct run_options *options)
{
    plan_clear(&options->plan);
    g_string_free(options->command, true);
}

char *resume_command(const struct run_options *options, const char *folder)
{
    GString *command = g_string_new(options->command->str);
    if (options->plan.shards)
        g_string_append_printf(command, " --shard %u/%u", options->plan.shard,
                               options->plan.shards);
    append_word(g_string_append(command, " -o"), folder);
    return g_string_free(command, false);
}
