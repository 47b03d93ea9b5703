/* Ctrl-C, a hang-up and a request to terminate, as a wish that a sweep grants when it is safe. */
#ifndef BENCH_CLI_STOP_H
#define BENCH_CLI_STOP_H

#include <stdbool.h>

void catch_stop_signals(void);

bool stop_is_wanted(void);

/* Lets the signals end the process again. Returns the one that was caught, or 0. */
int release_stop_signals(void);

#endif
