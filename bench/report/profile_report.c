#include "report/profile_report.h"
#include "report/gnuplot.h"
#include "results/files.h"
#include "results/numbers.h"

#include <inttypes.h>
#include <math.h>

enum { FIGURES = 5 };

struct figures {
    double per_cell[FIGURES];
};

static struct figures figures_of(const struct profile_row *row)
{
    const struct event_counts *counts = &row->counts;
    double cells = (double)cells_in(row->subject.size);
    return (struct figures){{counts->instructions / cells, counts->l1_misses / cells,
                             counts->last_level_misses / cells, counts->tlb_misses / cells,
                             counts->branch_misses / cells}};
}

static const char *source_of(const struct profile_row *row)
{
    return row->simulated ? "simulated" : "counters";
}

static const struct profile_row *row_at(const struct profile_report *report, unsigned index)
{
    return &g_array_index(report->rows, struct profile_row, index);
}

static char *describe_model(const struct cache_model *caches)
{
    return g_strdup_printf(
        "L1 %s %" PRIu64 "-way, last level %s %" PRIu64 "-way, TLB of %d pages of %d KiB",
        human((double)cache_bytes(caches->first), UNIT_BYTES).text, caches->first.ways,
        human((double)cache_bytes(caches->last), UNIT_BYTES).text, caches->last.ways, TLB_ENTRIES,
        TLB_PAGE_BYTES / 1024);
}

void print_profile(const struct profile_report *report, enum table_style style, FILE *out)
{
    static const struct table_column columns[] = {
        {"generator", false},     {"size", true},      {"instructions", true},
        {"L1 misses", true},      {"LL misses", true}, {"TLB misses", true},
        {"mispredictions", true}, {"source", false},   {0},
    };
    g_autoptr(Table) table = table_new(columns);
    for (unsigned i = 0; i < report->rows->len; i++) {
        const struct profile_row *row = row_at(report, i);
        struct grid_size size = row->subject.size;
        if (i > 0 && memcmp(&size, &row[-1].subject.size, sizeof size) != 0)
            table_start_group(table);
        table_add(table, "%s", row->subject.spec);
        table_add(table, "%s", human_size(size.width, size.height).text);
        struct figures figures = figures_of(row);
        for (int figure = 0; figure < FIGURES; figure++)
            table_add_number(table, figures.per_cell[figure], UNIT_NUMBER);
        table_add(table, "%s",
                  row->status == SAMPLE_OK ? source_of(row) : status_name(row->status));
    }
    table_print(table, style, out);
    g_autofree char *model = describe_model(&report->caches);
    fprintf(out, "\nPer cell, for the generation alone.\nSimulated by Valgrind: %s.\n", model);
}

static char *csv_text(const struct profile_report *report)
{
    GString *text = g_string_new(
        "generator,width,height,seed,status,source,instructions_per_cell,l1_misses_per_cell,"
        "last_level_misses_per_cell,tlb_misses_per_cell,branch_misses_per_cell,l1_bytes,"
        "last_level_bytes\n");
    for (unsigned i = 0; i < report->rows->len; i++) {
        const struct profile_row *row = row_at(report, i);
        const struct subject *subject = &row->subject;
        g_string_append_printf(text, "%s,%" PRIu32 ",%" PRIu32 ",%" PRIu64 ",%s,%s", subject->spec,
                               subject->size.width, subject->size.height, subject->seed,
                               status_name(row->status), source_of(row));
        struct figures figures = figures_of(row);
        for (int figure = 0; figure < FIGURES; figure++)
            append_number(g_string_append_c(text, ','), figures.per_cell[figure], 6);
        if (row->simulated)
            g_string_append_printf(text, ",%" PRIu64 ",%" PRIu64 "\n",
                                   cache_bytes(report->caches.first),
                                   cache_bytes(report->caches.last));
        else
            g_string_append(text, ",NaN,NaN\n");
    }
    return g_string_free(text, false);
}

bool write_profile(const struct profile_report *report, const char *folder, GError **error)
{
    g_autofree char *text = csv_text(report);
    if (!replace_file(folder, "profile.csv", text, error))
        return false;

    size_t label_length = 0;
    bool has_figures = false;
    for (unsigned i = 0; i < report->rows->len; i++) {
        const struct profile_row *row = row_at(report, i);
        struct grid_size size = row->subject.size;
        size_t length =
            strlen(row->subject.spec) + strlen(human_size(size.width, size.height).text);
        label_length = MAX(label_length, length);
        has_figures |= !isnan(row->counts.l1_misses + row->counts.tlb_misses);
    }
    g_autofree char *model = describe_model(&report->caches);
    g_autofree char *data = g_strdup_printf("model = '%s'\nrows = %u\nlabel_length = %zu\n", model,
                                            report->rows->len, label_length);
    return !has_figures || gnuplot_chart(folder, "profile", data, error);
}
