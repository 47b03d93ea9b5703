/* What `limit` found, as a table, as limit.csv and as a chart. */
#ifndef BENCH_REPORT_LIMIT_REPORT_H
#define BENCH_REPORT_LIMIT_REPORT_H

#include "measure/limit.h"
#include "report/table.h"

struct limit_row {
    const char *generator;
    uint64_t stack_bytes;
    struct limit limit;
};

/* A generator's rows follow each other, smallest stack first. */
struct limit_report {
    uint64_t first_seed;
    unsigned seeds;
    struct limit_row *rows;
    size_t count;
};

void print_limits(const struct limit_report *report, enum table_style style, FILE *out);
bool write_limits(const struct limit_report *report, const char *folder, GError **error);

#endif
