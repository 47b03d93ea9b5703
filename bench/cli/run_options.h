/* From the options of `run` to a plan. Whatever is wrong with them is refused here. */
#ifndef BENCH_CLI_RUN_OPTIONS_H
#define BENCH_CLI_RUN_OPTIONS_H

#include "measure/plan.h"

typedef struct run_options {
    Plan plan;
    const char *suite;       /* its name; NULL for a plan of the user's own */
    unsigned sizes_left_out; /* of the suite's, for lack of memory */
    const char *output;      /* NULL for a new folder */
    bool no_plots, markdown;
    GString *command; /* that repeats the whole run in a new folder, quoted for a shell */
} RunOptions;

RunOptions parse_run_options(int argc, char **argv);

void run_options_clear(RunOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunOptions, run_options_clear)

/* The command that resumes this run, or this shard of it, in `folder`. Free it with g_free. */
char *resume_command(const RunOptions *options, const char *folder);

#endif
