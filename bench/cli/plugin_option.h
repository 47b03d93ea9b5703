/* --plugin FILE, as a child parser. It loads each file at once, so parse specs afterwards. */
#ifndef BENCH_CLI_PLUGIN_OPTION_H
#define BENCH_CLI_PLUGIN_OPTION_H

#include <argp.h>

extern const struct argp plugin_argp;

#endif
