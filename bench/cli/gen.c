/* `mazebench gen`: one maze, as text or as a picture. */
#include "cli/arguments.h"
#include "cli/crash_guard.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "cli/plugin_option.h"
#include "measure/catalogue.h"
#include "measure/environment.h"
#include "measure/plugins.h"
#include "text/units.h"

#include <maze/generator.h>

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { SEED_KEY = 0x100, THREADS_KEY, ENTRANCES_KEY, SOLUTION_KEY };

struct order {
    const char *spec;
    struct maze_request request;
    bool has_seed, entrances, solution;
    unsigned threads;
    enum maze_simd simd_cap;
    struct output output;
};

static const struct argp_option options[] = {
    {"generator", 'g', "SPEC", 0, "The generator and its options; see 'mazebench list'", 1},
    {"size", 's', "SIZE", 0, "N or WxH, in cells", 1},
    {"seed", SEED_KEY, "N", 0, "Make the same maze again (default: drawn, and printed)", 1},
    {"threads", THREADS_KEY, "N", 0, "Threads for a generator that can use them (default: 1)", 1},
    {"entrances", ENTRANCES_KEY, NULL, 0,
     "Open the border at the top left and the bottom right; in a room maze, mark the entrance "
     "and the exit",
     2},
    {"solution", SOLUTION_KEY, NULL, 0, "Draw the shortest path between those two places", 2},
    {0},
};

static const char *only_one(const char *what, const char *text)
{
    if (strchr(text, ',') || strstr(text, ".."))
        refuse("gen makes one maze, so it takes one %s, not '%s'", what, text);
    return text;
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct order *order = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &order->output;
        return 0;
    case 'g':
        order->spec = only_one("generator", text);
        return 0;
    case 's': {
        struct grid_size size = parse_size(only_one("size", text));
        order->request.width = size.width;
        order->request.height = size.height;
        return 0;
    }
    case SEED_KEY:
        order->request.seed = parse_seed(text);
        order->has_seed = true;
        return 0;
    case THREADS_KEY:
        order->threads = parse_threads(text);
        return 0;
    case ENTRANCES_KEY:
        order->entrances = true;
        return 0;
    case SOLUTION_KEY:
        order->solution = true;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp argp = {
    .options = options,
    .parser = parse_option,
    .args_doc = "-g SPEC -s SIZE",
    .doc = "Make one maze, and write it as text or as a picture.\v"
           "Examples:\n"
           "  mazebench gen -g iterative -s 35\n"
           "  mazebench gen -g wilson -s 30x12 -f unicode --entrances --solution\n"
           "  mazebench gen -g prim -s 100 --seed 7 --style distance -o prim.svg\n"
           "  mazebench gen -g dungeon -s 128 -o dungeon.png\n"
           "  mazebench gen -g eller -s 1000x10000000 -f pbm | wc -c",
    .children = (const struct argp_child[]){{.argp = &output_argp, .group = 3},
                                            {.argp = &plugin_argp, .group = 4},
                                            {0}},
};

static void read_order(struct order *order, int argc, char **argv)
{
    parse_arguments(&argp, argc, argv, order);
    if (!order->spec || !order->request.width)
        refuse("give a %s, as in 'mazebench gen -g iterative -s 35'",
               order->spec ? "size with -s" : "generator with -g");
    order->request.spec = parse_spec(order->spec, extra_generators());
    order->simd_cap = parse_simd_cap();
}

/* Each stage may use the memory that the ones before it have left. */
static struct maze_env environment_for(const struct order *order, struct maze_progress progress)
{
    struct maze_env env = make_environment(order->threads, order->simd_cap);
    env.progress = progress;
    return env;
}

static bool is_built_in(const struct maze_generator *generator)
{
    return maze_find_generator(generator->name, NULL) == generator;
}

static void check_picture(const struct order *order)
{
    const struct maze_request *request = &order->request;
    bool has_rooms = request->spec.generator->flags & MAZE_MAKES_ROOMS;
    const struct maze_path some_path = {0};
    struct maze_picture picture = order->output.picture;
    picture.path = order->solution ? &some_path : NULL;
    picture.mark_count = order->entrances && has_rooms;
    struct maze_error error;
    if (maze_check_picture(&picture, request->width, request->height, has_rooms, &error))
        refuse("%s", error.message);
}

static uint64_t memory_needed(const struct order *order)
{
    const struct maze_request *request = &order->request;
    const struct maze_generator *generator = request->spec.generator;
    uint64_t cells = (uint64_t)request->width * request->height;
    uint64_t stored = 2 * maze_plane_bytes(request->width, request->height);
    uint64_t making = maze_estimate_memory(request);
    if (generator->flags & MAZE_STREAMS && is_built_in(generator)) {
        making -= stored;
        stored = 0;
    }
    uint64_t drawing = order->output.picture.style == MAZE_STYLE_DISTANCE ? cells * 6
                       : order->solution                                  ? cells * 5 / 4
                                                                          : 0;
    return MAX(making, stored + drawing);
}

static void check_memory(const struct order *order, uint64_t available)
{
    uint64_t needed = memory_needed(order);
    if (needed > available)
        refuse("%s at %s needs about %s of memory, and %s is available: choose a smaller size",
               order->spec, human_size(order->request.width, order->request.height).text,
               human((double)needed, UNIT_BYTES).text, human((double)available, UNIT_BYTES).text);
}

/* Its rows are copied at once, so that none of its code runs while the picture is written. */
static struct maze *generate_foreign(const struct order *order, const struct maze_env *env,
                                     struct maze_error *error)
{
    int saved_output = plugins_divert_output();
    set_crash_guard(order->spec);
    struct maze *maze = maze_generate(&order->request, env, error);
    if (maze && !maze_as_bitmap(maze, error))
        g_clear_pointer(&maze, maze_free);
    lift_crash_guard();
    plugins_restore_output(saved_output);
    return maze;
}

static struct maze *generate(const struct order *order, const struct maze_env *env)
{
    struct maze_error error = {.message = "the generator failed, and did not say why"};
    struct maze *maze = is_built_in(order->request.spec.generator)
                            ? maze_stream(&order->request, env, &error)
                            : generate_foreign(order, env, &error);
    if (!maze)
        refuse("%s: %s", order->spec, error.message);
    return maze;
}

/* What --entrances and --solution add to the picture. */
struct additions {
    struct maze_opening openings[2];
    struct maze_mark marks[2];
    struct maze_path *path;
};

static void add_to_picture(struct order *order, const struct maze *maze,
                           struct additions *additions)
{
    struct meter meter;
    struct maze_env env = environment_for(order, start_meter(&meter, "solving"));
    struct maze_error error;
    struct maze_cell from, to;
    if (maze_default_ends(maze, &env, &from, &to, &error) ||
        (order->solution && !(additions->path = maze_solve(maze, from, to, &env, &error))))
        refuse("%s", error.message);
    stop_meter(&meter);

    additions->openings[0] = (struct maze_opening){from, MAZE_NORTH};
    additions->openings[1] = (struct maze_opening){to, MAZE_SOUTH};
    additions->marks[0] = (struct maze_mark){from, MAZE_MARK_START};
    additions->marks[1] = (struct maze_mark){to, MAZE_MARK_END};
    bool ends_are_corners = !maze->rooms && !maze->has_solid;
    struct maze_picture *picture = &order->output.picture;
    picture->path = additions->path;
    picture->openings = additions->openings;
    picture->opening_count = order->entrances && ends_are_corners ? 2 : 0;
    picture->marks = additions->marks;
    picture->mark_count = order->entrances && !ends_are_corners ? 2 : 0;
}

static void draw(struct order *order, const struct maze *maze)
{
    struct meter meter;
    struct maze_env env = environment_for(order, start_meter(&meter, "writing"));
    /* On a terminal the maze itself shows the progress. */
    if (isatty(fileno(order->output.file.stream)))
        stop_meter(&meter);
    write_output(&order->output, maze, &env);
    stop_meter(&meter);
}

static enum exit_status run_gen(int argc, char **argv)
{
    struct order order = {.threads = 1};
    read_order(&order, argc, argv);
    open_output(&order.output);
    check_picture(&order);
    struct meter meter;
    struct maze_env env = environment_for(&order, start_meter(&meter, "generating"));
    check_memory(&order, env.memory_limit);
    if (!order.has_seed) {
        order.request.seed = g_random_int();
        note("seed %" PRIu64, order.request.seed);
    }

    struct maze *maze = generate(&order, &env);
    stop_meter(&meter);
    struct additions additions = {0};
    if (order.entrances || order.solution)
        add_to_picture(&order, maze, &additions);
    draw(&order, maze);

    bool unsolved = additions.path && !additions.path->length;
    if (unsolved)
        note("no path leads from the start to the end");
    maze_path_free(additions.path);
    maze_free(maze);
    return unsolved ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}

const struct command gen_command = {
    .name = "gen", .summary = "make one maze, as text or as a picture", .run = run_gen};
