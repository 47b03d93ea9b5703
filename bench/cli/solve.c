/* `mazebench solve`: a shortest path through the maze in a file. */
#include "cli/arguments.h"
#include "cli/findings.h"

#include <inttypes.h>

enum { FROM_KEY = 0x100, TO_KEY };

/* Where the path may begin, or where it may end. */
struct terminus {
    const char *reason; /* in words; NULL until it is settled */
    struct maze_cell cells[MAZE_MAX_ENDS];
    size_t count;
};

struct solve {
    struct inputs inputs;
    struct output output;
    struct terminus from, to;
};

static struct terminus terminus_at(struct maze_cell cell, const char *reason)
{
    return (struct terminus){reason, {cell}, 1};
}

static struct terminus parse_terminus(const char *option, const char *text)
{
    g_auto(GStrv) numbers = g_strsplit(text, ",", -1);
    if (g_strv_length(numbers) != 2)
        refuse("%s takes a column and a row, counted from 0, as in 3,12; not '%s'", option, text);
    struct maze_cell cell;
    cell.x = (uint32_t)parse_count(option, g_strstrip(numbers[0]), 0, UINT32_MAX);
    cell.y = (uint32_t)parse_count(option, g_strstrip(numbers[1]), 0, UINT32_MAX);
    return terminus_at(cell, option);
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct solve *solve = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &solve->inputs;
        state->child_inputs[1] = &solve->output;
        return 0;
    case FROM_KEY:
        solve->from = parse_terminus("--from", text);
        return 0;
    case TO_KEY:
        solve->to = parse_terminus("--to", text);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"from", FROM_KEY, "X,Y", 0, "Start at this cell or tile; 0,0 is the top left one", 1},
            {"to", TO_KEY, "X,Y", 0, "End at this one", 1},
            {0}},
    .parser = parse_option,
    .args_doc = "FILE",
    .doc = "Draw a shortest path: between the marked start and the nearest marked end, or else "
           "between the entrances, or else from corner to corner. It reads what 'mazebench check' "
           "reads.\v"
           "Exit status: 0 solved, 1 there is no path, 2 it could not be done.\n\n"
           "Examples:\n"
           "  mazebench solve maze.txt\n"
           "  mazebench solve maze.png -o solved.png\n"
           "  mazebench solve maze.map --from 0,0 --to 7,7 -o solved.svg",
    .children = (const struct argp_child[]){{.argp = &inputs_argp, .group = 1},
                                            {.argp = &output_argp, .group = 2},
                                            {0}},
};

static bool is_taken(const struct terminus *terminus, struct maze_cell cell)
{
    for (size_t i = 0; i < terminus->count; i++)
        if (terminus->cells[i].x == cell.x && terminus->cells[i].y == cell.y)
            return true;
    return false;
}

static void offer(struct terminus *terminus, const struct terminus *other, struct maze_cell cell,
                  const char *reason)
{
    if (!terminus->reason && !is_taken(other, cell))
        *terminus = terminus_at(cell, reason);
}

static void use_marks(const struct maze_file *file, struct terminus *from, struct terminus *to)
{
    if (!from->reason && file->has_start)
        *from = terminus_at(file->start, "the start mark");
    if (!to->reason && file->end_count) {
        *to = (struct terminus){.reason = "the end mark", .count = file->end_count};
        memcpy(to->cells, file->ends, sizeof to->cells);
    }
}

static void use_entrances(const struct maze_file *file, struct terminus *from, struct terminus *to)
{
    size_t count = file->entrance_count;
    for (size_t i = 0; i < count; i++)
        offer(from, to, file->entrances[i].cell, "an entrance");
    for (size_t i = count; i-- > 0;)
        offer(to, from, file->entrances[i].cell, "an entrance");
}

static enum maze_status use_corners(struct maze_input *input, struct terminus *from,
                                    struct terminus *to)
{
    struct maze_cell first, last;
    enum maze_status status =
        maze_default_ends(input->file->maze, &input->env, &first, &last, &input->error);
    if (status)
        return status;
    if (!from->reason)
        *from = terminus_at(is_taken(to, first) ? last : first, "a corner");
    if (!to->reason)
        *to = terminus_at(is_taken(from, last) ? first : last, "a corner");
    return MAZE_OK;
}

static void report(const struct maze_input *input, const struct solve *solve,
                   const struct maze_path *path)
{
    g_autofree char *reading = describe_reading(input->file);
    g_autofree char *length = g_strdup_printf("a path of %" PRIu64 " %s%s", path->length,
                                              unit_of(input->file), path->length == 1 ? "" : "s");
    note("%s: %s from %" PRIu32 ",%" PRIu32 " (%s) to %" PRIu32 ",%" PRIu32 " (%s), in %s",
         input->path, path->length ? length : "no path", path->from.x, path->from.y,
         solve->from.reason, path->to.x, path->to.y, solve->to.reason, reading);
}

static enum answer solve_file(struct maze_input *input, void *context)
{
    struct solve *solve = context;
    if (input->file->has_more_ends && !solve->to.reason) {
        maze_fail(&input->error, MAZE_BAD_INPUT, "over %d end marks: choose one end with --to",
                  MAZE_MAX_ENDS);
        return ANSWER_FAILED;
    }
    begin_stage(input, "solving");
    use_marks(input->file, &solve->from, &solve->to);
    use_entrances(input->file, &solve->from, &solve->to);
    if (!(solve->from.reason && solve->to.reason) && use_corners(input, &solve->from, &solve->to))
        return ANSWER_FAILED;
    struct maze_path *path =
        maze_solve_nearest(input->file->maze, solve->from.cells[0], solve->to.cells,
                           solve->to.count, &input->env, &input->error);
    if (!path)
        return ANSWER_FAILED;
    stop_meter(&input->meter);
    enum answer answer = path->length ? ANSWER_YES : ANSWER_NO;
    solve->output.picture.path = path;
    if (path->length)
        draw_input(input, &solve->output);
    report(input, solve, path);
    maze_path_free(path);
    return answer;
}

static enum exit_status run_solve(int argc, char **argv)
{
    static struct solve solve;
    parse_arguments(&argp, argc, argv, &solve);
    open_output_for(&solve.output, &solve.inputs);
    return visit_inputs(&solve.inputs, solve_file, &solve);
}

const struct command solve_command = {.name = "solve",
                                      .summary = "draw a shortest path through the maze in a file",
                                      .run = run_solve};
