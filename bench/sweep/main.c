/* `make sweep`: times every part of the project at small, odd, large and thin sizes, to show where
 * the worst gaps are. One timing a cell is no basis for a claim: `mazebench run` gives those. */
#include "cli/arguments.h"
#include "report/table.h"
#include "sweep/stopwatch.h"

#include <math.h>
#include <unistd.h>

#define DEFAULT_SIZES "35,1000x777,10000,1x1000000,1000000x1,70000x2"

enum { DEFAULT_TIMEOUT = 5, GAPS_SHOWN = 15 };

struct sweep {
    const char *sizes_text, *pattern;
    enum table_style style;
    struct stopwatch stopwatch;
    GArray *tasks, *sizes;
    struct task_timings *timings; /* for each task, at each size */
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct sweep *sweep = state->input;
    if (key == 's')
        sweep->sizes_text = text;
    else if (key == 'k')
        sweep->pattern = text;
    else if (key == 't')
        sweep->stopwatch.timeout = (unsigned)parse_count("--timeout", text, 1, 86400);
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
            {"markdown", 'm', NULL, 0, "Print the tables as Markdown", 0},
            {0}},
    .parser = parse_option,
    .doc = "Time every generator, layout, writer, reader and command, through the C API and the "
           "command line.\vExamples:\n"
           "  make sweep\n"
           "  make sweep SWEEP='-s 35,1000x777 --only png'",
};

static const struct task *task_at(const struct sweep *sweep, size_t index)
{
    return &g_array_index(sweep->tasks, struct task, index);
}

static struct grid_size size_at(const struct sweep *sweep, size_t index)
{
    return g_array_index(sweep->sizes, struct grid_size, index);
}

static struct task_timings *timings_at(const struct sweep *sweep, size_t task, size_t size)
{
    return &sweep->timings[task * sweep->sizes->len + size];
}

static struct short_text size_name(const struct sweep *sweep, size_t index)
{
    return human_size(size_at(sweep, index).width, size_at(sweep, index).height);
}

static double call_per_cell(const struct sweep *sweep, size_t task, size_t size)
{
    return timings_at(sweep, task, size)->call.nanoseconds / (double)cells_in(size_at(sweep, size));
}

static void choose_tasks(struct sweep *sweep)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GRegex) wanted = g_regex_new(sweep->pattern, 0, 0, &error);
    if (!wanted)
        refuse("--only: %s", error->message);
    sweep->tasks = list_tasks();
    for (unsigned i = sweep->tasks->len; i-- > 0;)
        if (!g_regex_match(wanted, task_at(sweep, i)->name, 0, NULL))
            g_array_remove_index(sweep->tasks, i);
    if (!sweep->tasks->len)
        refuse("no task matches '%s'; names begin with generate, write, read, check, stats, solve, "
               "run or plot",
               sweep->pattern);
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

static void add_timing(Table *table, const char *trouble, double value, enum unit unit)
{
    if (trouble)
        table_add(table, "%s", trouble);
    else
        table_add_number(table, value, unit);
}

static void print_timings(const struct sweep *sweep, const char *title, bool calls)
{
    size_t count = sweep->sizes->len;
    g_autofree struct short_text *names = g_new(struct short_text, count);
    g_autofree struct table_column *columns = g_new0(struct table_column, count + 2);
    columns[0].heading = title;
    for (size_t size = 0; size < count; size++) {
        names[size] = size_name(sweep, size);
        columns[size + 1] = (struct table_column){names[size].text, true};
    }

    g_autoptr(Table) table = table_new(columns);
    for (size_t task = 0; task < sweep->tasks->len; task++) {
        if (calls && !task_at(sweep, task)->call)
            continue;
        table_add(table, "%s", task_at(sweep, task)->name);
        for (size_t size = 0; size < count; size++) {
            const struct task_timings *both = timings_at(sweep, task, size);
            if (calls)
                add_timing(table, both->call.trouble, call_per_cell(sweep, task, size),
                           UNIT_NUMBER);
            else
                add_timing(table, both->command.trouble, both->command.nanoseconds,
                           UNIT_NANOSECONDS);
        }
    }
    table_print(table, sweep->style, stdout);
    putchar('\n');
}

struct gap {
    size_t task, size, best_size;
    double excess; /* nanoseconds a cell above the task's best */
};

static int widest_first(const void *first, const void *second)
{
    const struct gap *a = first, *b = second;
    return (a->excess < b->excess) - (a->excess > b->excess);
}

static void find_gaps(const struct sweep *sweep, size_t task, GArray *gaps)
{
    size_t best = 0;
    for (size_t size = 0; size < sweep->sizes->len; size++)
        if (isnan(call_per_cell(sweep, task, best)) ||
            call_per_cell(sweep, task, size) < call_per_cell(sweep, task, best))
            best = size;
    for (size_t size = 0; size < sweep->sizes->len; size++) {
        double here = call_per_cell(sweep, task, size), least = call_per_cell(sweep, task, best);
        struct gap gap = {task, size, best, here - least};
        if (here >= 2 * least)
            g_array_append_val(gaps, gap);
    }
}

static void print_gaps(const struct sweep *sweep)
{
    g_autoptr(GArray) gaps = g_array_new(false, false, sizeof(struct gap));
    for (size_t task = 0; task < sweep->tasks->len; task++)
        find_gaps(sweep, task, gaps);
    g_array_sort(gaps, widest_first);

    static const struct table_column columns[] = {{"Widest gaps in the C API", false},
                                                  {"size", true},
                                                  {"ns a cell", true},
                                                  {"best size", true},
                                                  {"ns a cell", true},
                                                  {0}};
    g_autoptr(Table) table = table_new(columns);
    for (size_t i = 0; i < MIN(gaps->len, GAPS_SHOWN); i++) {
        struct gap gap = g_array_index(gaps, struct gap, i);
        table_add(table, "%s", task_at(sweep, gap.task)->name);
        table_add(table, "%s", size_name(sweep, gap.size).text);
        table_add_number(table, call_per_cell(sweep, gap.task, gap.size), UNIT_NUMBER);
        table_add(table, "%s", size_name(sweep, gap.best_size).text);
        table_add_number(table, call_per_cell(sweep, gap.task, gap.best_size), UNIT_NUMBER);
    }
    table_print(table, sweep->style, stdout);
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
        .sizes_text = DEFAULT_SIZES, .pattern = "", .stopwatch.timeout = DEFAULT_TIMEOUT};
    parse_arguments(&argp, argc, argv, &sweep);
    sweep.sizes = parse_sizes(sweep.sizes_text);
    choose_tasks(&sweep);
    sweep.stopwatch.program = program_beside_this_one();
    sweep.timings = g_new(struct task_timings, (size_t)sweep.tasks->len * sweep.sizes->len);

    time_everything(&sweep);
    print_timings(&sweep, "C API, ns a cell", true);
    print_timings(&sweep, "Command line, start to exit", false);
    print_gaps(&sweep);
    return any_crashed(&sweep) ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}
