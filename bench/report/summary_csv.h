/* summary.csv: a row for each series and size. */
#ifndef BENCH_REPORT_SUMMARY_CSV_H
#define BENCH_REPORT_SUMMARY_CSV_H

#include "results/summary.h"

bool write_summary_csv(const Summary *summary, const char *folder, GError **error);

#endif
