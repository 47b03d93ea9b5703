/* Drawing a chart from one of the scripts in plots/. */
#ifndef BENCH_REPORT_GNUPLOT_H
#define BENCH_REPORT_GNUPLOT_H

#include <glib.h>
#include <stdbool.h>

enum chart_format { CHART_SVG, CHART_PNG, CHART_PDF, CHART_FORMATS };

/* By format, and ended by NULL. */
extern const char *const chart_extensions[];

bool gnuplot_is_installed(void);

/* Writes FOLDER/NAME.gp, which `gnuplot NAME.gp` redraws in that folder: `data`, then
 * plots/NAME.gp with the .gpi files that it loads in place. `data` is gnuplot code that sets
 * variables and data blocks; put text in it only through `gnuplot_string`. */
bool gnuplot_write_script(const char *folder, const char *name, const char *data, GError **error);

/* Runs that script in the folder, to make NAME.svg, NAME.png or NAME.pdf. Fails with what gnuplot
 * said; a mere warning, as of a misspelt column, becomes a note. */
bool gnuplot_draw(const char *folder, const char *name, enum chart_format format, GError **error);

/* Both steps for an SVG, with a note of where it is or, without gnuplot, how to draw it later. */
bool gnuplot_chart(const char *folder, const char *name, const char *data, GError **error);

#endif
