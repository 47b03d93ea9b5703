/* The registry as a list of specs, for tests that hold for every generator. */
#ifndef TESTS_SUPPORT_SPECS_H
#define TESTS_SUPPORT_SPECS_H

#include "support/test.h"

/* Each built-in generator with its defaults, and with each other choice of each option in turn. */
GStrv every_spec(void);

#endif
