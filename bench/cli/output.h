/* Where and how a command draws a maze: -o, -f, --style, --cell-size and --wall-size. */
#ifndef BENCH_CLI_OUTPUT_H
#define BENCH_CLI_OUTPUT_H

#include "cli/safe_file.h"

#include <maze/write.h>

#include <argp.h>

struct output {
    const char *path;            /* NULL or "-" for standard output */
    struct maze_picture picture; /* the command adds its path, openings and marks */
    struct safe_file file;
};

/* An argp child. Its input is a `struct output` that starts out zero. */
extern const struct argp output_argp;

/* Settles the format and opens the file, or refuses. Call it before any long work. The file
 * appears only once `write_output` is done: a command that ends sooner leaves nothing behind. */
void open_output(struct output *output);

/* Draws the maze and puts the file in place, or refuses. */
void write_output(struct output *output, const struct maze *maze, const struct maze_env *env);

#endif
