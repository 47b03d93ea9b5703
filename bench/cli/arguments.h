/* What users type, turned into values. Each function refuses bad text with one line and exit 2,
 * so that callers have no failure to handle. `option` is a name for the message: "--reps". */
#ifndef BENCH_CLI_ARGUMENTS_H
#define BENCH_CLI_ARGUMENTS_H

#include "cli/command.h"
#include "measure/size.h"

#include <glib.h>
#include <maze/env.h>
#include <maze/spec.h>

/* Use in place of argp_parse. An unknown option, a missing value and an argument that no parser
 * takes are refused in one line. Parsers call `refuse`, not argp_error. */
void parse_arguments(const struct argp *argp, int argc, char **argv, void *input);

uint64_t parse_count(const char *option, const char *text, uint64_t min, uint64_t max);

/* A number such as 30, 0.25 or 30s, with a decimal point in every locale. */
double parse_seconds(const char *option, const char *text);

/* Seconds, or 0 for `none`. */
double parse_timeout(const char *text);

/* A number such as 5 or 2.5%. */
double parse_percent(const char *option, const char *text);

/* What -o names where results are a folder. It has no trailing slash, and needs no freeing. */
const char *parse_folder(const char *text);

/* At least 1, with an optional K, M or G. */
uint64_t parse_bytes(const char *option, const char *text);

uint64_t parse_seed(const char *text);

/* Returns the index of `text` in `choices`, which is ended by NULL. Case counts only where it
 * tells two choices apart. */
unsigned parse_choice(const char *option, const char *text, const char *const *choices);

/* For an option that takes a list, and adds to it when repeated. `list` is NULL the first time.
 * The result needs no freeing. */
const char *extend_list(const char *list, const char *more);

/* Splits at commas, and refuses an empty list or item. Free the result with g_strfreev. */
char **parse_list(const char *option, const char *text);

/* `N` or `WxH`. */
struct grid_size parse_size(const char *text);

/* A list of sizes and of ranges such as `64..4096`, as an array of `struct grid_size`: fewest
 * cells first, and each size once. */
GArray *parse_sizes(const char *text);

/* `extras` are the generators beyond libmaze's, ended by NULL, or NULL for none. */
struct maze_spec parse_spec(const char *text, const struct maze_generator *const *extras);

/* A list of specs, each checked, in which `all` stands for every generator but `control` that is
 * not already named. Free the result with g_strfreev. */
char **parse_specs(const char *text, const struct maze_generator *const *extras);

/* One thread count. More threads than cores are allowed, with a note. */
unsigned parse_threads(const char *text);

/* The cap that the variable MAZE_SIMD sets. */
enum maze_simd parse_simd_cap(void);

#endif
