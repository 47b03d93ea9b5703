#include "sweep/tables.h"

#include <math.h>

enum { GAPS_SHOWN = 15 };

static double call_per_cell(const struct sweep *sweep, size_t task, size_t size)
{
    return timings_at(sweep, task, size)->call.nanoseconds / (double)cells_in(size_at(sweep, size));
}

static void add_timing(Table *table, const char *trouble, double value, enum unit unit)
{
    if (trouble)
        table_add(table, "%s", trouble);
    else
        table_add_number(table, value, unit);
}

void print_timings(const struct sweep *sweep, const char *title, bool calls)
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

void print_gaps(const struct sweep *sweep)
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
