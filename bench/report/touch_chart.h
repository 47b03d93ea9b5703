/* The picture of the order in which generators touch memory. */
#ifndef BENCH_REPORT_TOUCH_CHART_H
#define BENCH_REPORT_TOUCH_CHART_H

#include "measure/touches.h"

/* One row of the picture. */
struct touch_views {
    const char *spec;
    struct touch_map whole, close;
};

/* From what `trace_touches` gave. Free the result with g_free. */
struct touch_views *view_touches(const char *spec, const GArray *touches);

/* Writes touches.gp, and draws touches.svg, from an array of `struct touch_views`. */
bool write_touch_chart(const GPtrArray *views, struct grid_size size, const char *folder,
                       GError **error);

#endif
