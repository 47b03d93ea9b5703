/* What `profile` found, as a table, as profile.csv and as a chart. */
#ifndef BENCH_REPORT_PROFILE_REPORT_H
#define BENCH_REPORT_PROFILE_REPORT_H

#include "measure/simulation.h"
#include "report/table.h"
#include "results/sample.h"

struct profile_row {
    struct subject subject;
    enum sample_status status; /* of a real, verified run; the counts are NaN unless it is ok */
    bool simulated;            /* or else read from the processor's counters */
    struct event_counts counts;
};

struct profile_report {
    struct cache_model caches;
    GArray *rows; /* of `struct profile_row`, smallest size first */
};

void print_profile(const struct profile_report *report, enum table_style style, FILE *out);
bool write_profile(const struct profile_report *report, const char *folder, GError **error);

#endif
