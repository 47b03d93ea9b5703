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

struct baseline {
    double resident_bytes, peak_bytes, stack_bytes, page_faults;
};

/* Starts the peaks afresh, and returns where things stand. */
struct baseline footprint_begin(void);

/* The peak growth since `begin`, of a generator that says it used `call_stack_bytes`. The process's
 * own stack counts only if it outgrew what it had at the start. */
struct footprint footprint_since(struct baseline begin, double call_stack_bytes);

double resident_bytes(pid_t process);

/* Touches all code and constants, so that only a generator's own memory faults. */
void touch_program(void);

/* Leaves room for a few calls resident under the caller, and gives the rest of the stack back to
 * the kernel. A deep recursion then pays for its first touch, as a stack on the heap does. */
void reset_stack(void);

/* Makes an overflow of the process's own stack call `report`, in a signal handler, before the
 * process dies of it. Any other bad access is left alone. */
void on_stack_overflow(void (*report)(void));

#endif
