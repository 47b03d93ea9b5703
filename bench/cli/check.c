/* `mazebench check`: is the maze in a file perfect, and if not, where not. */
#include "cli/arguments.h"
#include "cli/findings.h"

#include <maze/locate.h>

struct check {
    struct inputs inputs;
    struct output output;
    bool json, draws;
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    (void)text;
    struct check *check = state->input;
    if (key != ARGP_KEY_INIT)
        return ARGP_ERR_UNKNOWN;
    state->child_inputs[0] = &check->inputs;
    state->child_inputs[1] = &check->json;
    state->child_inputs[2] = &check->output;
    return 0;
}

static const struct argp argp = {
    .parser = parse_option,
    .args_doc = "FILE...",
    .doc = "Say whether each maze is perfect: one region, and no loop. If it is not, give the "
           "place of a loop and of an unreachable cell; -o draws them. A file is text, a Moving AI "
           "map, PBM, PNG or JSON, from any program, and - is standard input.\v"
           "Exit status: 0 all are perfect, 1 one is not, 2 one could not be read.\n\n"
           "Examples:\n"
           "  mazebench check maze.png\n"
           "  mazebench check maze.txt -o flaws.png\n"
           "  mazebench check --json mazes/*\n"
           "  mazebench gen -g eller -s 1000 | mazebench check -",
    .children = (const struct argp_child[]){{.argp = &inputs_argp, .group = 1},
                                            {.argp = &json_argp, .group = 1},
                                            {.argp = &output_argp, .group = 2},
                                            {0}},
};

static void print_flaws(const struct maze_file *file, const struct maze_verdict *verdict,
                        const struct maze_flaws *flaws, FILE *out)
{
    if (verdict->loops) {
        g_autofree char *cell = describe_cell(file, flaws->loop);
        fprintf(out, "  a loop runs through %s\n", cell);
    }
    if (verdict->regions > 1) {
        g_autofree char *cell = describe_cell(file, flaws->unreachable);
        g_autofree char *origin = describe_cell(file, flaws->origin);
        fprintf(out, "  %s is unreachable from %s\n", cell, origin);
    }
}

static json_t *cell_as_json(const struct maze_file *file, struct maze_cell cell)
{
    char place[64];
    maze_file_place(file, cell, place, sizeof place);
    return json_pack("{sI sI ss}", "x", (json_int_t)cell.x, "y", (json_int_t)cell.y, "place",
                     place);
}

static void report(const struct check *check, const struct maze_input *input,
                   const struct findings *findings, const struct maze_flaws *flaws)
{
    FILE *out = check->output.file.stream == stdout ? stderr : stdout;
    if (!check->json) {
        print_findings(input, findings, out);
        print_flaws(input->file, &findings->verdict, flaws, out);
        return;
    }
    json_t *object = findings_as_json(input, findings);
    if (findings->verdict.loops)
        json_object_set_new(object, "loop", cell_as_json(input->file, flaws->loop));
    if (findings->verdict.regions > 1) {
        json_object_set_new(object, "unreachable", cell_as_json(input->file, flaws->unreachable));
        json_object_set_new(object, "origin", cell_as_json(input->file, flaws->origin));
    }
    print_json_line(object, out);
}

static bool draw_flaws(struct maze_input *input, const struct maze_verdict *verdict,
                       const struct maze_flaws *flaws, struct output *output)
{
    struct maze_mark marks[2];
    size_t count = 0;
    struct maze_path *loop = NULL;
    if (verdict->loops) {
        marks[count++] = (struct maze_mark){flaws->loop, MAZE_MARK_LOOP};
        loop = maze_trace_loop(input->file->maze, flaws->loop, begin_stage(input, "tracing"),
                               &input->error);
        if (!loop)
            return false;
    }
    if (verdict->regions > 1)
        marks[count++] = (struct maze_mark){flaws->unreachable, MAZE_MARK_UNREACHABLE};
    struct output marked = *output;
    marked.picture.path = loop;
    marked.picture.marks = marks;
    marked.picture.mark_count = count;
    draw_input(input, &marked);
    maze_path_free(loop);
    return true;
}

static enum answer check_file(struct maze_input *input, void *context)
{
    struct check *check = context;
    struct findings findings;
    struct maze_flaws flaws = {0};
    if (survey_input(input, &findings, NULL) ||
        (!findings.perfect &&
         maze_locate_flaws(input->file->maze, &findings.verdict, begin_stage(input, "locating"),
                           &flaws, &input->error)))
        return ANSWER_FAILED;
    stop_meter(&input->meter);
    report(check, input, &findings, &flaws);
    if (check->draws && !draw_flaws(input, &findings.verdict, &flaws, &check->output))
        return ANSWER_FAILED;
    return findings.perfect ? ANSWER_YES : ANSWER_NO;
}

static enum exit_status run_check(int argc, char **argv)
{
    static struct check check;
    parse_arguments(&argp, argc, argv, &check);
    const struct maze_picture *picture = &check.output.picture;
    check.draws = check.output.path || picture->format;
    if (check.draws)
        open_output_for(&check.output, &check.inputs);
    else if (picture->style || picture->cell_size || picture->wall_size)
        refuse("--style, --cell-size and --wall-size are for a picture: give -o FILE");
    return visit_inputs(&check.inputs, check_file, &check);
}

const struct command check_command = {
    .name = "check", .summary = "say whether the maze in a file is perfect", .run = run_check};
