/* How check, stats and solve get their mazes: the files named, --model and --wall. */
#ifndef BENCH_CLI_MAZE_INPUT_H
#define BENCH_CLI_MAZE_INPUT_H

#include "cli/command.h"
#include "cli/meter.h"
#include "cli/output.h"

#include <maze/read.h>

struct inputs {
    char **paths; /* "-" is standard input */
    size_t count;
    struct maze_read_options options;
};

/* An argp child that takes the arguments. Its input is a `struct inputs` that starts out zero. */
extern const struct argp inputs_argp;

/* One of the files, open. */
struct maze_input {
    const char *path;
    struct maze_file *file;
    struct maze_env env;
    struct maze_error error;
    struct meter meter;
};

enum answer { ANSWER_YES, ANSWER_NO, ANSWER_FAILED /* the input's `error` says why */ };

typedef enum answer input_visitor(struct maze_input *input, void *context);

/* Opens and visits each file, and goes on past one that fails, which gets a line on standard
 * error. Returns the worst exit status. */
enum exit_status visit_inputs(const struct inputs *inputs, input_visitor *visit, void *context);

/* Names the stage that the meter shows, and returns the environment for it. Stop the input's meter
 * before printing. */
const struct maze_env *begin_stage(struct maze_input *input, const char *stage);

/* As `open_output`, but refuses more than one input, and an output that would replace it. */
void open_output_for(struct output *output, const struct inputs *inputs);

/* Draws the maze as it was read, with its entrances and whatever the picture holds already. */
void draw_input(struct maze_input *input, struct output *output);

#endif
