#include "cli/output.h"
#include "cli/arguments.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STYLE_KEY = 0x700, CELL_SIZE_KEY, WALL_SIZE_KEY };

enum { PIPE_BYTES = 1 << 20 };

static const struct argp_option options[] = {
    {"output", 'o', "FILE", 0, "Write the picture to FILE; its extension gives the format", 0},
    {"format", 'f', "FORMAT", 0, "Use one of the formats below, whatever the extension", 0},
    {"style", STYLE_KEY, "STYLE", 0,
     "For png and svg: walls (black on white), rooms (coloured by their doors; the default for "
     "room mazes) or distance (shaded by distance from the start)",
     0},
    {"cell-size", CELL_SIZE_KEY, "PIXELS", 0,
     "Width of a cell in pbm, png and svg; 1 gives one pixel a tile (default: 1 in pbm, "
     "otherwise what fits a screen)",
     0},
    {"wall-size", WALL_SIZE_KEY, "PIXELS", 0,
     "Thickness of a wall (default: a sixth of a cell, or a whole one between rooms)", 0},
    {0},
};

static const struct maze_format *parse_format(const char *name)
{
    struct maze_error error;
    const struct maze_format *format = maze_find_format(name, &error);
    if (!format)
        refuse("%s", error.message);
    return format;
}

static enum maze_style parse_style(const char *name)
{
    static const char *const names[] = {"walls", "rooms", "distance", NULL};
    return MAZE_STYLE_WALLS + parse_choice("--style", name, names);
}

static uint32_t parse_pixels(const char *option, const char *text)
{
    return (uint32_t)parse_count(option, text, 1, MAZE_MAX_CELL_SIZE);
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct output *output = state->input;
    switch (key) {
    case 'o':
        output->path = text;
        return 0;
    case 'f':
        output->picture.format = parse_format(text);
        return 0;
    case STYLE_KEY:
        output->picture.style = parse_style(text);
        return 0;
    case CELL_SIZE_KEY:
        output->picture.cell_size = parse_pixels("--cell-size", text);
        return 0;
    case WALL_SIZE_KEY:
        output->picture.wall_size = parse_pixels("--wall-size", text);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

/* The formats in the help come from the registry. */
static char *list_formats(int key, const char *text, void *input)
{
    (void)input;
    if (key != ARGP_KEY_HELP_EXTRA)
        return g_strdup(text);
    GString *help = g_string_new("Formats to write:");
    const struct maze_format *format;
    for (size_t i = 0; (format = maze_format_at(i)); i++)
        g_string_append_printf(help, "\n  %-8s %s", format->name, format->summary);
    return g_string_free(help, false);
}

const struct argp output_argp = {
    .options = options, .parser = parse_option, .help_filter = list_formats};

static bool is_standard_output(const struct output *output)
{
    return !output->path || strcmp(output->path, "-") == 0;
}

/* A name with no extension gets text, and so does a device or a pipe with an unknown one. */
static const struct maze_format *format_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    if (!extension || strchr(extension, '/'))
        return maze_format_at(0);
    struct maze_error error;
    struct stat file;
    const struct maze_format *format = maze_find_format(extension + 1, &error);
    if (!format && (stat(path, &file) != 0 || S_ISREG(file.st_mode)))
        refuse("'%s' has an unknown extension, so change it or give -f: %s", path, error.message);
    return format ? format : maze_format_at(0);
}

static noreturn void refuse_to_write(const struct output *output, const char *reason)
{
    if (is_standard_output(output))
        refuse("cannot write to standard output: %s", reason);
    refuse("cannot write '%s': %s", output->path, reason);
}

void open_output(struct output *output)
{
    if (!output->picture.format)
        output->picture.format = format_of(output->path ? output->path : "-");

    /* A closed pipe ends the program quietly, whatever its parent had set. Passing `ulimit -f` is
     * a failed write like any other. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    if (is_standard_output(output))
        output->file.stream = stdout;
    else if (!safe_file_open(&output->file, output->path))
        refuse_to_write(output, strerror(errno));

    int descriptor = fileno(output->file.stream);
    if (output->picture.format->flags & MAZE_FORMAT_BINARY && isatty(descriptor))
        refuse("format %s is not for a terminal: give -o FILE, or a pipe",
               output->picture.format->name);
    /* Only a hint, which anything but a pipe refuses. */
    (void)fcntl(descriptor, F_SETPIPE_SZ, PIPE_BYTES);
}

void write_output(struct output *output, const struct maze *maze, const struct maze_env *env)
{
    struct maze_error error;
    enum maze_status status = maze_write(maze, &output->picture, output->file.stream, env, &error);
    if (status == MAZE_IO_ERROR && ferror(output->file.stream))
        refuse_to_write(output, error.message);
    if (status)
        refuse("%s", error.message);
    if (!is_standard_output(output) && !safe_file_commit(&output->file))
        refuse_to_write(output, strerror(errno));
}
