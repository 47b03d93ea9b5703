/* The picture of the order in which generators touch memory. */
#ifndef BENCH_REPORT_TOUCH_CHART_H
#define BENCH_REPORT_TOUCH_CHART_H

#include "measure/valgrind.h"

struct touch_chart {
    GString *panels; /* start with an empty string */
    unsigned rows;
};

/* Adds a row of two panels for what `trace_touches` gave: all of it, and a close view. */
void add_touches(struct touch_chart *chart, const char *spec, const GArray *touches);

/* Writes touches.gp, and draws touches.svg. */
bool write_touch_chart(const struct touch_chart *chart, struct grid_size size, const char *folder,
                       GError **error);

#endif
