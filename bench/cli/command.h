/* What every command shares: its descriptor, the exit statuses, and messages to the user. */
#ifndef BENCH_CLI_COMMAND_H
#define BENCH_CLI_COMMAND_H

#include <argp.h>
#include <stdnoreturn.h>

enum exit_status { EXIT_DONE, EXIT_ANSWER_IS_NO, EXIT_REFUSED };

struct command {
    const char *name;
    const char *summary; /* NULL keeps an internal command out of the help */
    /* argv[0] is "mazebench NAME", so that argp's help and messages name the command. */
    enum exit_status (*run)(int argc, char **argv);
};

#define COMMAND(name) extern const struct command name##_command;
#include "cli/commands.def"
#undef COMMAND

/* Prints one line on standard error, after the program's name. */
void note(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same, and exits with EXIT_REFUSED. */
noreturn void refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
