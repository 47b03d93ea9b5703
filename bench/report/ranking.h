/* Results in order of speed, and as tables. */
#ifndef BENCH_REPORT_RANKING_H
#define BENCH_REPORT_RANKING_H

#include "report/table.h"
#include "results/summary.h"

/* The results at the largest size of this shape that most series finished, fastest first and
 * failures last. Empty if no grid had the shape. */
GPtrArray *ranking_of_shape(const Summary *summary, enum shape shape);

/* The same for the most nearly square shape that was run, so never empty. */
GPtrArray *main_ranking(const Summary *summary);

/* Each size's ranking, with times, memory and verdicts. */
Table *ranking_table(const Summary *summary);

Table *growth_table(const Summary *summary);

void table_add_size(Table *table, const struct result *result);

/* Adds two cells: the ratio, and its interval. */
void table_add_ratio(Table *table, struct interval ratio);

/* "stack overflow" for SAMPLE_STACK_OVERFLOW. */
struct short_text status_words(enum sample_status status);

#endif
