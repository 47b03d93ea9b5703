/* What a generation costs as the kernel sees it. */
#ifndef BENCH_MEASURE_FOOTPRINT_H
#define BENCH_MEASURE_FOOTPRINT_H

#include <sys/types.h>

/* Each figure is NaN if the kernel does not tell it. */
struct footprint {
    double resident_bytes;
    double stack_bytes; /* of the process's own stack */
    double page_faults;
};

/* Starts the peaks afresh, and returns where things stand. */
struct footprint footprint_begin(void);

/* The peak growth since `begin`. The stack counts only if it outgrew what it had at the start. */
struct footprint footprint_since(struct footprint begin);

double resident_bytes(pid_t process);

/* Touches all code and constants and some stack, so that only a generator's own memory faults. */
void touch_program(void);

/* Makes an overflow of the process's own stack call `report`, in a signal handler, before the
 * process dies of it. Any other bad access is left alone. */
void on_stack_overflow(void (*report)(void));

#endif
