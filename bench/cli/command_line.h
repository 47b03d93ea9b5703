/* Commands for the user to run later, quoted for a shell. */
#ifndef BENCH_CLI_COMMAND_LINE_H
#define BENCH_CLI_COMMAND_LINE_H

#include <glib.h>

/* Calls the command `name` as this one was called: by the same path, and with the same MAZE_SIMD
 * and plug-ins. */
GString *begin_command(const char *name);

void append_word(GString *command, const char *word);

#endif
