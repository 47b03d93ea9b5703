/* The files of plots/ and the report's style and script, built into the program. */
#ifndef BENCH_REPORT_ASSETS_H
#define BENCH_REPORT_ASSETS_H

/* The text of the file with this name, such as "time.gp", which must be one of them. */
const char *asset(const char *name);

#endif
