#include "cli/probe.h"
#include "cli/plugin_option.h"
#include "measure/catalogue.h"
#include "measure/plugins.h"
#include "results/files.h"

enum { SEED_KEY = 0x200, TIMEOUT_KEY, MARKDOWN_KEY };

static const struct argp_option options[] = {
    {"seed", SEED_KEY, "N", 0, "The first seed (default: 1)", 0},
    {"timeout", TIMEOUT_KEY, "SECONDS", 0, "Give up on a real run after this long (default: none)",
     0},
    {"markdown", MARKDOWN_KEY, NULL, 0, "Print the table as Markdown", 0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct probe *probe = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        *probe = (struct probe){.seed = 1, .conditions.simd_cap = parse_simd_cap()};
        return 0;
    case SEED_KEY:
        probe->seed = parse_seed(text);
        return 0;
    case TIMEOUT_KEY:
        probe->conditions.timeout = parse_timeout(text);
        return 0;
    case MARKDOWN_KEY:
        probe->style = TABLE_MARKDOWN;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

const struct argp probe_argp = {
    .options = options,
    .parser = parse_option,
    .children = (const struct argp_child[]){{.argp = &plugin_argp}, {0}},
};

error_t parse_probe_option(int key, char *text, struct argp_state *state, struct probe *probe)
{
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = probe;
        return 0;
    case 'g':
        probe->generators = extend_list(probe->generators, text);
        return 0;
    case 'o':
        probe->folder = parse_folder(text);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

void claim_folder(const char *folder, const char *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(folder, file, NULL);
    if (!make_folder(folder, &error))
        refuse("%s", error->message);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        refuse("%s exists, and results are never overwritten; give -o another folder", path);
}

const char *plugin_for(const char *spec)
{
    return plugins_path_of(parse_spec(spec, extra_generators()).generator);
}

static bool show_life(void *context, enum stage stage, double share_of_sample)
{
    (void)stage, (void)share_of_sample;
    const struct probe *probe = context;
    return !probe->progress.report || probe->progress.report(probe->progress.context, probe->share);
}

struct sample probe_sample(struct probe *probe, const char *spec, struct grid_size size,
                           uint64_t seed, enum sample_status expected)
{
    const struct order order = {.spec = spec,
                                .plugin = plugin_for(spec),
                                .size = size,
                                .seed = seed,
                                .batch = 1,
                                .threads = 1,
                                .conditions = probe->conditions};
    const struct launch launch = {.keep_waiting = show_life, .context = probe};
    struct taken taken;
    g_autoptr(GError) error = NULL;
    if (!take_sample(&order, &launch, &taken, &error))
        refuse("%s", error->message);
    enum sample_status status = taken.sample.status;
    if (status != SAMPLE_OK && status != expected)
        note("%s at %s: %s: %s", spec, human_size(size.width, size.height).text,
             status_name(status), taken.cause);
    probe->found_fault |= status == SAMPLE_CRASHED || status == SAMPLE_INVALID;
    return taken.sample;
}
