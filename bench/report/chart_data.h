/* A summary's figures as gnuplot variables, in the forms that the layouts in plots/ draw. */
#ifndef BENCH_REPORT_CHART_DATA_H
#define BENCH_REPORT_CHART_DATA_H

#include "results/figures.h"

enum { CHART_COLUMNS = 4 };

/* Appends the data to `script`. Returns false if there is nothing to draw. Columns that a chart
 * does not use are NULL. */
typedef bool chart_data(GString *script, const Summary *summary, figure *const *columns);

/* For curves.gpi. The columns are x and y, and optionally the ends of an error bar. */
chart_data curves_over_sizes;   /* a curve for each series, and a panel for each shape of grid */
chart_data curves_of_rivals;    /* the same, if there is more than one series */
chart_data curves_over_threads; /* a curve for each generator, and a panel for each size */

/* For rows.gpi and scatter.gpi: a row for each series with a value in the first column, at one
 * large size, fastest first. */
chart_data finished_rows;
chart_data rows_with_failures;
chart_data rows_of_each_shape;

/* Appends `NAME[INDEX] = 'TEXT'`. */
void append_text_element(GString *script, const char *name, size_t index, const char *text);

/* Appends a line of a data block. With no result, every value is NaN. */
void append_data_row(GString *block, const struct result *result, figure *const *columns);

#endif
