/* Everything that is made from stored samples: summary.csv, charts, report.html and the table. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include "report/gnuplot.h"
#include "report/table.h"

struct report_options {
    const char *output;   /* the folder to write to; made if need be */
    const char *baseline; /* a spec, or NULL for the one that the run recorded */
    const char *redraw;   /* the command that draws the charts again; NULL for `plot OUTPUT` */
    bool no_plots;        /* summary.csv and the table only */
    bool formats[CHART_FORMATS]; /* SVG is drawn in any case */
    enum table_style style;      /* of the table on standard output */
};

/* Reads `folders`, ended by NULL, and writes the files. Prints the ranking on standard output,
 * and on standard error what makes the run suspect and where the files are. A folder may hold
 * shards, or be one. A missing gnuplot is a note, and no failure. */
bool report_folders(const char *const *folders, const struct report_options *options,
                    GError **error);

#endif
