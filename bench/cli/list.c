/* `mazebench list`: the generators with their options, and the suites. */
#include "cli/arguments.h"
#include "cli/plugin_option.h"
#include "measure/catalogue.h"
#include "measure/suites.h"

#include <inttypes.h>

enum { NAMES_KEY = 0x100 };

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    (void)text;
    if (key != NAMES_KEY)
        return ARGP_ERR_UNKNOWN;
    *(bool *)state->input = true;
    return 0;
}

static const struct argp parser = {
    .options =
        (const struct argp_option[]){
            {"names", NAMES_KEY, NULL, 0, "Print only the generators' names, one a line", 0}, {0}},
    .parser = parse_option,
    .children = (const struct argp_child[]){{.argp = &plugin_argp}, {0}},
    .doc = "List the generators with their options and defaults, and the suites.\v"
           "Examples:\n"
           "  mazebench list\n"
           "  mazebench list --plugin ./mine.so",
};

/* As a spec would spell it. */
static void print_value(const struct maze_option *option, uint64_t value)
{
    if (option->type == MAZE_OPTION_CHOICE) {
        fputs(option->choices[value], stdout);
        return;
    }
    static const char *const units[] = {"", "K", "M", "G", "T"};
    size_t unit = 0;
    for (; option->type == MAZE_OPTION_BYTES && value && value % 1024 == 0 &&
           unit + 1 < G_N_ELEMENTS(units);
         unit++)
        value /= 1024;
    printf("%" PRIu64 "%s", value, units[unit]);
}

static void print_option(const struct maze_option *option)
{
    printf("    %s=", option->name);
    if (option->type == MAZE_OPTION_CHOICE) {
        g_autofree char *choices = g_strjoinv("|", (char **)option->choices);
        fputs(choices, stdout);
    } else {
        print_value(option, option->min);
        fputs("..", stdout);
        print_value(option, option->max);
    }
    fputs(" (default: ", stdout);
    if (option->default_value == MAZE_AUTO)
        fputs(option->default_text ? option->default_text : "automatic", stdout);
    else
        print_value(option, option->default_value);
    puts(")");
    if (option->summary)
        printf("        %s\n", option->summary);
}

static void print_generator(const struct maze_generator *generator)
{
    printf("  %-14s %s%s%s\n", generator->name, generator->summary ? generator->summary : "",
           generator->flags & MAZE_USES_THREADS ? " [threads]" : "",
           generator->flags & MAZE_STREAMS ? " [streams]" : "");
    for (const struct maze_option *option = generator->options; option && option->name; option++)
        print_option(option);
}

static void print_name(const struct maze_generator *generator)
{
    puts(generator->name);
}

static void for_each_generator(void (*print)(const struct maze_generator *))
{
    const struct maze_generator *const *lists[] = {maze_generators(), extra_generators()};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const struct maze_generator *const *each = lists[i]; *each; each++)
            print(*each);
}

static void print_suite(const struct suite *suite)
{
    printf("  %-14s %s\n    -g %s\n    -s %s", suite->name, suite->summary, suite->generators,
           suite->sizes);
    if (suite->reps)
        printf(" --reps %s", suite->reps);
    if (suite->budget)
        printf(" --budget %s", suite->budget);
    if (suite->timeout)
        printf(" --timeout %s", suite->timeout);
    putchar('\n');
}

static enum exit_status list(int argc, char **argv)
{
    bool names_only = false;
    parse_arguments(&parser, argc, argv, &names_only);
    if (names_only) {
        for_each_generator(print_name);
        return EXIT_DONE;
    }
    puts("Generators, for -g NAME[:OPTION=VALUE]...");
    for_each_generator(print_generator);
    puts("\n[threads] gains from --threads. [streams] lets gen write a maze taller than memory.\n"
         "-g all stands for every generator but control.\n\n"
         "Suites, for run --suite NAME");
    for (const struct suite *suite = suites; suite->name; suite++)
        print_suite(suite);
    return EXIT_DONE;
}

const struct command list_command = {
    .name = "list",
    .summary = "show the generators, their options, and the suites",
    .run = list,
};
