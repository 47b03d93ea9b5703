/* For a command that runs someone else's generator in its own process. */
#ifndef BENCH_CLI_CRASH_GUARD_H
#define BENCH_CLI_CRASH_GUARD_H

/* Until `lift_crash_guard`, a crash or a call of `exit` prints one line that names `generator`,
 * and ends the program with EXIT_ANSWER_IS_NO. */
void set_crash_guard(const char *generator);
void lift_crash_guard(void);

#endif
