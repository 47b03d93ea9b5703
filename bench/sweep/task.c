#include "sweep/task.h"

#include <maze/generator.h>
#include <maze/read.h>
#include <maze/texture.h>
#include <maze/verify.h>

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* The mazes that are written, read and solved. They are quick to make, so that the commands'
 * times are mostly those of the job in question. */
#define CELLS "sidewinder"
#define ROOMS "dungeon"

#define INPUT "input"

enum { SAMPLES = 5 };

static enum maze_status call_generator(const struct workpiece *piece, struct maze_error *error)
{
    struct maze_request request = {
        .width = piece->size.width, .height = piece->size.height, .seed = piece->seed};
    if (maze_parse_spec(piece->task->spec, NULL, &request.spec, error))
        return error->status;
    struct maze *maze = maze_generate(&request, &piece->env, error);
    enum maze_status status = maze ? MAZE_OK : error->status;
    maze_free(maze);
    return status;
}

static enum maze_status call_writer(const struct workpiece *piece, struct maze_error *error)
{
    static FILE *nowhere;
    nowhere = nowhere ? nowhere : fopen("/dev/null", "w");
    return maze_write(piece->maze, &piece->task->picture, nowhere, &piece->env, error);
}

/* Rows are read only when they are asked for, and a digest is the cheapest way to ask. */
static enum maze_status call_reader(const struct workpiece *piece, struct maze_error *error)
{
    int descriptor = open(INPUT, O_RDONLY | O_CLOEXEC);
    struct maze_file *file = maze_read(descriptor, NULL, &piece->env, error);
    enum maze_status status =
        file ? maze_digest(file->maze, &piece->env, &(uint64_t){0}, error) : error->status;
    maze_close(file);
    close(descriptor);
    return status;
}

static enum maze_status call_verifier(const struct workpiece *piece, struct maze_error *error)
{
    return maze_verify(piece->maze, &piece->env, &(struct maze_verdict){0}, error);
}

static enum maze_status call_stats(const struct workpiece *piece, struct maze_error *error)
{
    struct maze_cell from, to;
    struct maze_texture texture;
    struct maze_path_lengths lengths;
    if (maze_measure_texture(piece->maze, &piece->env, &texture, error) ||
        maze_default_ends(piece->maze, &piece->env, &from, &to, error))
        return error->status;
    return maze_measure_paths(piece->maze, from, to, &piece->env, &lengths, error);
}

static enum maze_status call_solver(const struct workpiece *piece, struct maze_error *error)
{
    struct maze_cell from, to;
    if (maze_default_ends(piece->maze, &piece->env, &from, &to, error))
        return error->status;
    struct maze_path *path = maze_solve(piece->maze, from, to, &piece->env, error);
    enum maze_status status = path ? MAZE_OK : error->status;
    maze_path_free(path);
    return status;
}

static char *gen_command(const char *spec, const char *format, const char *file)
{
    return g_strdup_printf("gen -g %s -s SIZE --seed 1 -f %s -o %s", spec, format, file);
}

static void add(GArray *tasks, struct task task)
{
    g_array_append_val(tasks, task);
}

/* Takes `spec`. */
static void add_generator(GArray *tasks, char *spec)
{
    add(tasks, (struct task){.name = g_strconcat("generate ", spec, NULL),
                             .spec = spec,
                             .call = call_generator,
                             .command = gen_command(spec, "pbm", "/dev/null")});
}

static void add_layouts(GArray *tasks, const struct maze_generator *generator)
{
    for (const struct maze_option *option = generator->options; option && option->name; option++)
        for (uint64_t i = 0; strcmp(option->name, "layout") == 0 && option->choices[i]; i++)
            if (i != option->default_value)
                add_generator(tasks,
                              g_strdup_printf("%s:layout=%s", generator->name, option->choices[i]));
}

static bool holds_cells(const struct maze_format *format)
{
    return !maze_check_picture(&(struct maze_picture){.format = format}, 1, 1, false, NULL);
}

/* At a pixel a tile, a cell is the same work at every size. */
static void add_writer(GArray *tasks, const char *kind, struct maze_picture picture,
                       const char *spec)
{
    g_autofree char *plain = gen_command(spec, picture.format->name, "/dev/null");
    const char *style = picture.style == MAZE_STYLE_DISTANCE ? " --style distance" : "";
    picture.cell_size = 1;
    add(tasks, (struct task){.name = g_strdup_printf("write %s, %s", kind, spec),
                             .spec = g_strdup(spec),
                             .picture = picture,
                             .needs_maze = true,
                             .call = call_writer,
                             .command = g_strconcat(plain, " --cell-size 1", style, NULL)});
}

static void add_reader(GArray *tasks, const char *format, const char *spec, const char *remark,
                       const char *options)
{
    g_autofree char *plain = gen_command(spec, format, INPUT);
    add(tasks, (struct task){.name = g_strdup_printf("read %s, %s%s", format, spec, remark),
                             .call = call_reader,
                             .setup = g_strjoin(" ", plain, options, NULL),
                             .command = g_strdup("check " INPUT)});
}

static void add_readers(GArray *tasks)
{
    const struct maze_format *format;
    for (size_t i = 0; (format = maze_format_at(i)); i++)
        if (strcmp(format->name, "svg") != 0)
            add_reader(tasks, format->name, holds_cells(format) ? CELLS : ROOMS, "",
                       "--cell-size 1");
    add_reader(tasks, "txt", CELLS, ", solved", "--solution");
    add_reader(tasks, "png", CELLS, ", thin walls", "--cell-size 3");
    add_reader(tasks, "pbm", ROOMS, "", "--cell-size 1");
    add_reader(tasks, "png", ROOMS, "", "--cell-size 1");
}

static void add_analysis(GArray *tasks, const char *job, const char *spec, const char *command,
                         enum maze_status (*call)(const struct workpiece *, struct maze_error *))
{
    add(tasks, (struct task){.name = g_strdup_printf("%s, %s", job, spec),
                             .spec = g_strdup(spec),
                             .needs_maze = true,
                             .call = call,
                             .setup = gen_command(spec, "pbm", INPUT),
                             .command = g_strdup(command)});
}

static void add_harness(GArray *tasks)
{
    g_autofree char *run =
        g_strdup_printf("run -g binary-tree -s SIZE --reps %d --no-plots", SAMPLES);
    add(tasks, (struct task){.name = g_strdup("run, one sample of binary-tree"),
                             .command = g_strdup(run),
                             .rounds = SAMPLES});
    add(tasks, (struct task){.name = g_strdup("plot"),
                             .setup = g_strconcat(run, " -o " INPUT, NULL),
                             .command = g_strdup("plot " INPUT)});
}

static void clear_task(void *element)
{
    struct task *task = element;
    g_free(task->name);
    g_free(task->spec);
    g_free(task->setup);
    g_free(task->command);
}

GArray *list_tasks(void)
{
    GArray *tasks = g_array_new(false, false, sizeof(struct task));
    g_array_set_clear_func(tasks, clear_task);
    for (const struct maze_generator *const *each = maze_generators(); *each; each++) {
        add_generator(tasks, g_strdup((*each)->name));
        add_layouts(tasks, *each);
    }
    const struct maze_format *format;
    for (size_t i = 0; (format = maze_format_at(i)); i++)
        if (holds_cells(format))
            add_writer(tasks, format->name, (struct maze_picture){.format = format}, CELLS);
    for (size_t i = 0; (format = maze_format_at(i)); i++)
        if (!holds_cells(format) || format->flags & MAZE_FORMAT_SCALES)
            add_writer(tasks, format->name, (struct maze_picture){.format = format}, ROOMS);

    add(tasks, (struct task){.name = g_strdup("write png to fit a screen, " CELLS),
                             .command = gen_command(CELLS, "png", "/dev/null")});

    struct maze_picture shaded = {.format = maze_find_format("png", NULL),
                                  .style = MAZE_STYLE_DISTANCE};
    /* Short and wide searches, long and narrow ones, and ones through open ground. */
    static const char *const searched[] = {CELLS, "iterative", ROOMS};
    for (size_t i = 0; i < G_N_ELEMENTS(searched); i++) {
        add_writer(tasks, "shaded png", shaded, searched[i]);
        add_analysis(tasks, "check", searched[i], "check " INPUT, call_verifier);
        add_analysis(tasks, "stats", searched[i], "stats " INPUT, call_stats);
        add_analysis(tasks, "solve", searched[i], "solve " INPUT " -o /dev/null", call_solver);
    }
    add_readers(tasks);
    add_harness(tasks);
    return tasks;
}
