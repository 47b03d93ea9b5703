/* `make sweep`: times every part of the project at small, odd, large and thin sizes, to show where
 * the worst gaps are. A few timings are no basis for a claim: `mazebench run` gives those. */
#include "cli/arguments.h"
#include "sweep/tables.h"

#include <unistd.h>

#define DEFAULT_SIZES "35,1000x777,10000,1x1000000,1000000x1,70000x2"

enum { DEFAULT_TIMEOUT = 5 };

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct sweep *sweep = state->input;
    if (key == 's')
        sweep->sizes_text = text;
    else if (key == 'k')
        sweep->pattern = text;
    else if (key == 't')
        sweep->stopwatch.timeout = (unsigned)parse_count("--timeout", text, 1, 86400);
    else if (key == 'a')
        sweep->stopwatch.commands = false;
    else if (key == 'c')
        sweep->stopwatch.calls = false;
    else if (key == 'm')
        sweep->style = TABLE_MARKDOWN;
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"sizes", 's', "SIZES", 0, "Default: " DEFAULT_SIZES, 0},
            {"only", 'k', "REGEX", 0, "Time only the tasks whose names match", 0},
            {"timeout", 't', "SECONDS", 0, "For each timing (default: 5)", 0},
            {"no-commands", 'a', NULL, 0, "Time only the C API", 0},
            {"no-calls", 'c', NULL, 0, "Time only the command line", 0},
            {"markdown", 'm', NULL, 0, "Print the tables as Markdown", 0},
            {0}},
    .parser = parse_option,
    .doc = "Time every generator, layout, writer, reader and command, through the C API and the "
           "command line.\vExamples:\n"
           "  make sweep\n"
           "  make sweep SWEEP='-s 35,1000x777 --only png'",
};

static GArray *choose_tasks(const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GRegex) wanted = g_regex_new(pattern, 0, 0, &error);
    if (!wanted)
        refuse("--only: %s", error->message);
    GArray *tasks = list_tasks();
    for (unsigned i = tasks->len; i-- > 0;)
        if (!g_regex_match(wanted, g_array_index(tasks, struct task, i).name, 0, NULL))
            g_array_remove_index(tasks, i);
    if (!tasks->len)
        refuse("no task matches '%s'; names begin with generate, write, read, check, stats, solve, "
               "run or plot",
               pattern);
    return tasks;
}

static void time_everything(struct sweep *sweep)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("mazebench-sweep-XXXXXX", &error);
    if (!folder || chdir(folder) != 0)
        refuse("cannot make a folder to work in: %s", error ? error->message : folder);
    for (size_t size = 0; size < sweep->sizes->len; size++) {
        note("timing %u tasks at %s", sweep->tasks->len, size_name(sweep, size).text);
        for (size_t task = 0; task < sweep->tasks->len; task++)
            *timings_at(sweep, task, size) =
                time_task(&sweep->stopwatch, task_at(sweep, task), size_at(sweep, size));
    }
    rmdir(folder);
}

static bool any_crashed(const struct sweep *sweep)
{
    bool crashed = false;
    for (size_t i = 0; i < (size_t)sweep->tasks->len * sweep->sizes->len; i++)
        crashed |= g_strcmp0(sweep->timings[i].call.trouble, "CRASHED") == 0 ||
                   g_strcmp0(sweep->timings[i].command.trouble, "CRASHED") == 0;
    return crashed;
}

static char *program_beside_this_one(void)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(self);
    return g_build_filename(folder, "mazebench", NULL);
}

int main(int argc, char **argv)
{
    static struct sweep sweep = {
        .sizes_text = DEFAULT_SIZES,
        .pattern = "",
        .stopwatch = {.timeout = DEFAULT_TIMEOUT, .calls = true, .commands = true}};
    parse_arguments(&argp, argc, argv, &sweep);
    sweep.sizes = parse_sizes(sweep.sizes_text);
    sweep.tasks = choose_tasks(sweep.pattern);
    sweep.stopwatch.program = program_beside_this_one();
    sweep.timings = g_new(struct task_timings, (size_t)sweep.tasks->len * sweep.sizes->len);

    time_everything(&sweep);
    if (sweep.stopwatch.calls)
        print_timings(&sweep, "C API, ns a cell", true);
    if (sweep.stopwatch.commands)
        print_timings(&sweep, "Command line, start to exit", false);
    if (sweep.stopwatch.calls)
        print_gaps(&sweep);
    return any_crashed(&sweep) ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}
