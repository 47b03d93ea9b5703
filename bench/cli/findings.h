/* What check and stats find out about a file, and how they put it, in words and in JSON. */
#ifndef BENCH_CLI_FINDINGS_H
#define BENCH_CLI_FINDINGS_H

#include "cli/maze_input.h"

#include <maze/verify.h>

#include <jansson.h>

/* An argp child for --json. Its input is a `bool`. */
extern const struct argp json_argp;

struct findings {
    struct maze_verdict verdict;
    uint64_t digest; /* only for cells */
    bool perfect;
};

/* Reads the rows once. `texture` may be NULL. */
enum maze_status survey_input(struct maze_input *input, struct findings *findings,
                              struct maze_texture *texture);

/* "cell" or "tile". */
const char *unit_of(const struct maze_file *file);

/* How the file was understood: "5x4 cells (block text; '#' is wall)". Free it with g_free. */
char *describe_reading(const struct maze_file *file);

/* "cell 3,2 (line 6, column 8)". Free it with g_free. */
char *describe_cell(const struct maze_file *file, struct maze_cell cell);

/* The verdict on a line, and the reading on another. */
void print_findings(const struct maze_input *input, const struct findings *findings, FILE *out);

json_t *findings_as_json(const struct maze_input *input, const struct findings *findings);

/* Prints `object` on one line, and frees it. */
void print_json_line(json_t *object, FILE *out);

#endif
