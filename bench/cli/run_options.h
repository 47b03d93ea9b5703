/* From the options of `run` to a plan. Whatever is wrong with them is refused here. */
#ifndef BENCH_CLI_RUN_OPTIONS_H
#define BENCH_CLI_RUN_OPTIONS_H

#include "measure/plan.h"

struct run_options {
    struct plan plan;
    const char *suite;       /* its name; NULL for a plan of the user's own */
    unsigned sizes_left_out; /* of the suite's, for lack of memory */
    const char *output;      /* NULL for a new folder */
    bool no_plots, markdown;
    GString *command; /* that repeats the whole run in a new folder, quoted for a shell */
};

struct run_options parse_run_options(int argc, char **argv);

void run_options_clear(struct run_options *options);

/* The command that resumes this run, or this shard of it, in `folder`. Free it with g_free. */
char *resume_command(const struct run_options *options, const char *folder);

#endif
