/* `mazebench stats`: the texture of the maze in a file. */
#include "cli/arguments.h"
#include "cli/findings.h"

#include <inttypes.h>

struct stats {
    struct inputs inputs;
    bool json;
};

struct measures {
    struct findings findings;
    struct maze_texture texture;
    struct maze_cell from, to;
    struct maze_path_lengths lengths;
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    (void)text;
    struct stats *stats = state->input;
    if (key != ARGP_KEY_INIT)
        return ARGP_ERR_UNKNOWN;
    state->child_inputs[0] = &stats->inputs;
    state->child_inputs[1] = &stats->json;
    return 0;
}

static const struct argp argp = {
    .parser = parse_option,
    .args_doc = "FILE...",
    .doc = "Measure the texture of each maze: dead ends, junctions, crossroads, the balance of "
           "directions, the shortest path from top left to bottom right, and the longest path in "
           "a tree. It reads what 'mazebench check' reads.\v"
           "Examples:\n"
           "  mazebench stats maze.png\n"
           "  mazebench stats --json mazes/*\n"
           "  mazebench gen -g prim -s 500 | mazebench stats -",
    .children = (const struct argp_child[]){{.argp = &inputs_argp, .group = 1},
                                            {.argp = &json_argp, .group = 1},
                                            {0}},
};

static void print_count(const char *name, uint64_t count, uint64_t whole, const char *unit)
{
    printf("  %-16s %10" PRIu64, name, count);
    if (whole)
        printf("  %5.1f%% of %ss", 100.0 * (double)count / (double)whole, unit);
    putchar('\n');
}

/* A length of 0 means that there is no such path. */
static void print_length(const char *name, uint64_t length, const char *remark)
{
    if (length)
        printf("  %-16s %10" PRIu64 "  %s\n", name, length, remark);
    else
        printf("  %-16s %10s  %s\n", name, "-", remark);
}

static void print_measures(const struct maze_input *input, const struct measures *measures)
{
    const struct maze_texture *texture = &measures->texture;
    const struct maze_path_lengths *lengths = &measures->lengths;
    const char *unit = unit_of(input->file);
    uint64_t passages = texture->horizontal + texture->vertical;
    print_findings(input, &measures->findings, stdout);
    if (input->file->model == MAZE_MODEL_TILES)
        print_count("floor tiles", texture->cells, 0, NULL);
    print_count("dead ends", texture->dead_ends, texture->cells, unit);
    print_count("junctions", texture->junctions, texture->cells, unit);
    print_count("crossroads", texture->crossroads, texture->cells, unit);
    print_count("horizontal", texture->horizontal, passages, "passage");
    print_count("vertical", texture->vertical, passages, "passage");

    g_autofree char *units = g_strconcat(unit, "s", NULL);
    g_autofree char *way =
        g_strdup_printf("%s from %" PRIu32 ",%" PRIu32 " to %" PRIu32 ",%" PRIu32,
                        lengths->shortest ? units : "no path", measures->from.x, measures->from.y,
                        measures->to.x, measures->to.y);
    print_length("solution length", lengths->shortest, way);
    print_length("longest path", lengths->longest,
                 lengths->longest ? units : "known only where the floor is one tree");
}

static void set_count(json_t *object, const char *key, uint64_t count)
{
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

static void set_length(json_t *object, const char *key, uint64_t length)
{
    json_object_set_new(object, key, length ? json_integer((json_int_t)length) : json_null());
}

static json_t *measures_as_json(const struct maze_input *input, const struct measures *measures)
{
    const struct maze_texture *texture = &measures->texture;
    uint64_t passages = texture->horizontal + texture->vertical;
    json_t *object = findings_as_json(input, &measures->findings);
    set_count(object, "floor", texture->cells);
    set_count(object, "dead_ends", texture->dead_ends);
    set_count(object, "junctions", texture->junctions);
    set_count(object, "crossroads", texture->crossroads);
    set_count(object, "horizontal", texture->horizontal);
    set_count(object, "vertical", texture->vertical);
    json_object_set_new(object, "horizontal_share",
                        passages ? json_real((double)texture->horizontal / (double)passages)
                                 : json_null());
    set_length(object, "solution_length", measures->lengths.shortest);
    set_length(object, "longest_path", measures->lengths.longest);
    return object;
}

static enum answer measure_file(struct maze_input *input, void *context)
{
    const struct stats *stats = context;
    const struct maze *maze = input->file->maze;
    struct measures measures;
    if (survey_input(input, &measures.findings, &measures.texture) ||
        maze_default_ends(maze, &input->env, &measures.from, &measures.to, &input->error) ||
        maze_measure_paths(maze, measures.from, measures.to, begin_stage(input, "solving"),
                           &measures.lengths, &input->error))
        return ANSWER_FAILED;
    stop_meter(&input->meter);
    if (stats->json)
        print_json_line(measures_as_json(input, &measures), stdout);
    else
        print_measures(input, &measures);
    return ANSWER_YES;
}

static enum exit_status run_stats(int argc, char **argv)
{
    static struct stats stats;
    parse_arguments(&argp, argc, argv, &stats);
    return visit_inputs(&stats.inputs, measure_file, &stats);
}

const struct command stats_command = {
    .name = "stats", .summary = "measure the texture of the maze in a file", .run = run_stats};
