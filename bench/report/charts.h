/* The charts of a run, which plots/charts.def lists. */
#ifndef BENCH_REPORT_CHARTS_H
#define BENCH_REPORT_CHARTS_H

#include "results/study.h"

/* Past either of these, nobody could read the charts. */
enum { MOST_CHARTED_SERIES = 100, MOST_CHARTED_RESULTS = 10000 };

/* Writes the script of each chart that the study has figures for, and adds its name to `names`. */
bool write_chart_scripts(const Study *study, const char *folder, GPtrArray *names, GError **error);

/* What a chart shows: the comment on the first line of its script. Free it with g_free. */
char *chart_caption(const char *name);

#endif
