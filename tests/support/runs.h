/* Pieces of shell commands for tests of `mazebench run`. */
#ifndef TESTS_SUPPORT_RUNS_H
#define TESTS_SUPPORT_RUNS_H

#include "support/program.h"

#define RUN "mazebench run --no-plots "

/* Takes a folder and names, and prints those columns of its samples. */
#define COLUMNS_OF "\"$SOURCE/tests/support/columns.sh\" "

#define assert_prints(command, expected) assert_string_equal(shell_ok("%s", command), expected)

#endif
