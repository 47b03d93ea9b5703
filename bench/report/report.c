#include "report/report.h"

#include "cli/command.h"
#include "report/headline.h"
#include "report/ranking.h"
#include "report/summary_csv.h"
#include "results/study.h"

static void print_ranking(const Summary *summary, enum table_style style)
{
    g_autoptr(Table) ranking = ranking_table(summary);
    table_print(ranking, style, stdout);
    if (style != TABLE_TEXT)
        return;
    g_autoptr(Table) growth = growth_table(summary);
    if (!table_is_empty(growth))
        putchar('\n');
    table_print(growth, style, stdout);
    g_autofree char *same_mazes = same_mazes_sentence(summary), *verdict = headline(summary);
    printf("\n%s%s%s\n", same_mazes ? same_mazes : "", same_mazes ? "\n" : "", verdict);
}

bool report_folders(const char *const *folders, const struct report_options *options,
                    GError **error)
{
    g_autoptr(Study) study = study_load(folders, options->baseline, error);
    if (!study || !write_summary_csv(study->summary, options->output, error))
        return false;
    print_ranking(study->summary, options->style);
    fflush(stdout);
    for (size_t i = 0; i < study->notes->len; i++)
        note("note: %s", (char *)study->notes->pdata[i]);
    return true;
}
