/* Showing on standard error how a sweep is going. */
#ifndef BENCH_CLI_PROGRESS_H
#define BENCH_CLI_PROGRESS_H

#include "measure/sweep.h"
#include "text/units.h"

struct progress {
    bool on_terminal; /* one line that is redrawn; otherwise a line every few seconds */
    bool line_is_shown;
    uint32_t rounds; /* 0 if their number is not fixed */
    int64_t started, sample_started, last_shown;
    double first_share, share;
    char sample[384]; /* which one is being taken */
};

/* The observer gives up once `stop_is_wanted`. */
struct observer progress_begin(struct progress *progress, const struct plan *plan);

/* Clears the line. */
void progress_end(struct progress *progress);

/* Roughly, as in "45 s", "3 min" or "2.5 h". */
struct short_text rough_duration(double seconds);

#endif
