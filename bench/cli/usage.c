/* argp, with its two-line complaints turned into one line that lists the valid options. */
#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>

static error_t parse_common(int key, char *text, struct argp_state *state)
{
    if (key == ARGP_KEY_ARG)
        refuse("unexpected argument '%s'; see '%s --help'", text, state->name);
    if (key != 'h')
        return ARGP_ERR_UNKNOWN;
    argp_state_help(state, stdout, ARGP_HELP_STD_HELP & ~ARGP_HELP_EXIT_OK);
    if (fflush(stdout) != 0)
        refuse("cannot write the help to standard output");
    exit(EXIT_DONE);
}

static const struct argp common = {
    .options = (const struct argp_option[]){{"help", 'h', NULL, 0, "Show this help", -1}, {0}},
    .parser = parse_common,
};

/* NOLINTNEXTLINE(misc-no-recursion): parsers form a shallow tree */
static void collect_options(const struct argp *argp, GArray *options)
{
    for (const struct argp_option *each = argp->options;
         each && (each->name || each->key || each->doc); each++)
        g_array_append_vals(options, each, 1);
    for (const struct argp_child *child = argp->children; child && child->argp; child++)
        collect_options(child->argp, options);
}

static error_t accept_anything(int key, char *text, struct argp_state *state)
{
    (void)key, (void)text;
    state->err_stream = NULL; /* drops the second line, and the exit that follows it */
    return 0;
}

/* getopt tells what is wrong only by printing it, so this rehearses the parse and listens.
 * Returns NULL if there was no complaint. */
static char *complaint_about(const struct argp_option *options, int argc, char **argv)
{
    char *complaint = NULL;
    size_t length;
    FILE *console = stderr;
    FILE *listener = open_memstream(&complaint, &length);
    if (!listener)
        refuse("out of memory");
    stderr = listener;
    error_t failed = argp_parse(&(struct argp){.options = options, .parser = accept_anything}, argc,
                                argv, ARGP_NO_HELP | ARGP_IN_ORDER, NULL, NULL);
    stderr = console;
    fclose(listener);
    if (failed)
        return complaint;
    free(complaint);
    return NULL;
}

static void check_options(const struct argp *argp, int argc, char **argv)
{
    g_autoptr(GArray) all = g_array_new(true, true, sizeof(struct argp_option));
    collect_options(argp, all);
    const struct argp_option *options = (const void *)all->data;
    g_autofree char *complaint = complaint_about(options, argc, argv);
    if (!complaint)
        return;

    g_autoptr(GString) valid = g_string_new(NULL);
    for (const struct argp_option *each = options; each < options + all->len; each++)
        if (each->name && !(each->flags & (OPTION_HIDDEN | OPTION_DOC)))
            g_string_append_printf(valid, "%s--%s", valid->len ? ", " : "", each->name);
    const char *after_name = strstr(g_strchomp(complaint), ": ");
    refuse("%s; the options are %s", after_name ? after_name + 2 : complaint, valid->str);
}

static error_t hand_down_input(int key, char *text, struct argp_state *state)
{
    (void)text;
    if (key == ARGP_KEY_INIT)
        state->child_inputs[0] = state->input;
    return ARGP_ERR_UNKNOWN;
}

void parse_arguments(const struct argp *argp, int argc, char **argv, void *input)
{
    const struct argp_child children[] = {{.argp = argp}, {.argp = &common}, {0}};
    const struct argp root = {.parser = hand_down_input, .children = children};
    check_options(&root, argc, argv);
    error_t failure = argp_parse(&root, argc, argv, ARGP_NO_HELP, NULL, input);
    if (failure)
        refuse("cannot read the arguments: %s", strerror(failure));
}
