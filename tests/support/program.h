/* Running the program as a user does, in a folder of the test's own. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include "support/test.h"

/* Valid until the next `shell` call. */
struct outcome {
    int status; /* the exit status, or 128 plus the signal */
    const char *out, *err;
};

/* cmocka fixtures. The first makes an empty folder current, puts the built `mazebench` on PATH,
 * and sets $SOURCE and $BUILD to the project's and the build's folders. The second undoes it. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

#define program_test(test)                                                                         \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, leave_scratch_folder)

/* Runs a printf-style command line with bash, with `pipefail` set. */
struct outcome shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same, but the command must exit 0. Returns its standard output. */
const char *shell_ok(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The command must exit 2 with one line on standard error, which holds `cause`. */
void assert_refused(const char *command, const char *cause);

#endif
