#include "cli/maze_input.h"
#include "cli/arguments.h"
#include "measure/environment.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MODEL_KEY = 0x800, WALL_KEY };

static const struct argp_option options[] = {
    {"model", MODEL_KEY, "MODEL", 0,
     "cells (walls on a lattice), tiles (each tile is wall or floor) or auto (the default: cells "
     "where the picture allows it)",
     0},
    {"wall", WALL_KEY, "WALL", 0,
     "What is wall, where the file leaves that open: the characters in text; dark, light or "
     "#rrggbb in an image",
     0},
    {0},
};

static bool is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    static const char *const models[] = {"auto", "cells", "tiles", NULL};
    struct inputs *inputs = state->input;
    switch (key) {
    case MODEL_KEY:
        inputs->options.model = parse_choice("--model", text, models);
        return 0;
    case WALL_KEY:
        if (!*text)
            refuse("--wall needs the characters or the colour of the walls");
        inputs->options.wall = text;
        return 0;
    case ARGP_KEY_ARG:
        inputs->paths = g_renew(char *, inputs->paths, inputs->count + 1);
        inputs->paths[inputs->count++] = text;
        return 0;
    case ARGP_KEY_END:
        if (!inputs->count)
            refuse("give a file that holds a maze, or - for standard input");
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

const struct argp inputs_argp = {.options = options, .parser = parse_option};

const struct maze_env *begin_stage(struct maze_input *input, const char *stage)
{
    stop_meter(&input->meter);
    input->env.progress = start_meter(&input->meter, stage);
    return &input->env;
}

static enum answer visit_file(struct maze_input *input, struct maze_read_options read_options,
                              input_visitor *visit, void *context)
{
    int descriptor = is_standard_input(input->path) ? dup(STDIN_FILENO)
                                                    : open(input->path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        maze_fail(&input->error, MAZE_IO_ERROR, "cannot open: %s", strerror(errno));
        return ANSWER_FAILED;
    }
    read_options.temporary_folder = g_get_tmp_dir();
    input->file =
        maze_read(descriptor, &read_options, begin_stage(input, "reading"), &input->error);
    enum answer answer = input->file ? visit(input, context) : ANSWER_FAILED;
    stop_meter(&input->meter);
    maze_close(input->file);
    close(descriptor);
    return answer;
}

enum exit_status visit_inputs(const struct inputs *inputs, input_visitor *visit, void *context)
{
    /* A copy of a pipe that passes `ulimit -f` is a failed write like any other. */
    signal(SIGXFSZ, SIG_IGN);
    struct maze_env env = make_environment(1, parse_simd_cap());
    enum exit_status status = EXIT_DONE;
    for (size_t i = 0; i < inputs->count; i++) {
        struct maze_input input = {.path = inputs->paths[i], .env = env};
        enum answer answer = visit_file(&input, inputs->options, visit, context);
        fflush(stdout);
        if (answer == ANSWER_FAILED) {
            note("%s: %s", input.path, input.error.message);
            status = EXIT_REFUSED;
        } else if (answer == ANSWER_NO && status == EXIT_DONE) {
            status = EXIT_ANSWER_IS_NO;
        }
    }
    return status;
}

void open_output_for(struct output *output, const struct inputs *inputs)
{
    if (inputs->count > 1)
        refuse("a picture shows one maze, and %zu files are named", inputs->count);
    struct stat in, out;
    if (output->path && stat(inputs->paths[0], &in) == 0 && stat(output->path, &out) == 0 &&
        S_ISREG(in.st_mode) && in.st_dev == out.st_dev && in.st_ino == out.st_ino)
        refuse("'%s' is the maze itself: give -o another name", output->path);
    open_output(output);
}

void draw_input(struct maze_input *input, struct output *output)
{
    const struct maze_file *file = input->file;
    struct maze_picture *picture = &output->picture;
    picture->as_tiles = file->model == MAZE_MODEL_TILES;
    picture->openings = file->entrances;
    picture->opening_count = picture->as_tiles ? 0 : file->entrance_count;
    begin_stage(input, "writing");
    /* On a terminal the maze itself shows the progress. */
    if (isatty(fileno(output->file.stream)))
        stop_meter(&input->meter);
    write_output(output, file->maze, &input->env);
    stop_meter(&input->meter);
}
