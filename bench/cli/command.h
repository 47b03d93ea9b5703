/* The descriptor that every command fills in. */
#ifndef BENCH_CLI_COMMAND_H
#define BENCH_CLI_COMMAND_H

#include "text/message.h"

#include <argp.h>

struct command {
    const char *name;
    const char *summary; /* NULL keeps an internal command out of the help */
    /* argv[0] is "mazebench NAME", so that argp's help and messages name the command. */
    enum exit_status (*run)(int argc, char **argv);
};

#define COMMAND(name) extern const struct command name##_command;
#include "cli/commands.def"
#undef COMMAND

#endif
