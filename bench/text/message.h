/* What the program tells its user, apart from data: lines on standard error, and an exit status. */
#ifndef BENCH_TEXT_MESSAGE_H
#define BENCH_TEXT_MESSAGE_H

#include <stdnoreturn.h>

enum exit_status { EXIT_DONE, EXIT_ANSWER_IS_NO, EXIT_REFUSED };

/* Prints one line on standard error, after the program's name. */
void note(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same, and exits with EXIT_REFUSED. */
noreturn void refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
