/* report.html: one file that needs no other, and no network. */
#ifndef BENCH_REPORT_HTML_H
#define BENCH_REPORT_HTML_H

#include "results/study.h"

/* `charts` names the SVG files in `folder` to include. */
bool write_html_report(const Study *study, const char *folder, const GPtrArray *charts,
                       GError **error);

#endif
