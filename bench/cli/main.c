/* Picks the command, and makes sure that what it printed was written. */
#include "cli/command.h"

#include <maze/api.h>

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

static const struct command *const commands[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands.def"
#undef COMMAND
    NULL,
};

static void print_help(FILE *out)
{
    fputs("Usage: mazebench COMMAND [OPTION...]\n"
          "Time, verify and compare maze generators.\n\nCommands:\n",
          out);
    for (const struct command *const *each = commands; *each; each++)
        if ((*each)->summary)
            fprintf(out, "  %-9s %s\n", (*each)->name, (*each)->summary);
    fputs("\nExamples:\n"
          "  mazebench run\n"
          "  mazebench gen -g iterative -s 35\n\n"
          "'mazebench COMMAND --help' lists a command's options.\n",
          out);
}

static const struct command *find_command(const char *name)
{
    g_autoptr(GString) valid = g_string_new(NULL);
    for (const struct command *const *each = commands; *each; each++) {
        if (strcmp((*each)->name, name) == 0)
            return *each;
        if ((*each)->summary)
            g_string_append_printf(valid, "%s%s", valid->len ? ", " : "", (*each)->name);
    }
    refuse("unknown command '%s'; choose from %s", name, valid->str);
}

static enum exit_status dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return EXIT_REFUSED;
    }
    if (argc > 2 && strcmp(argv[1], "help") == 0 && argv[2][0] != '-') {
        argv[1] = argv[2];
        argv[2] = (char *)"--help";
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1])) {
        print_help(stdout);
        return EXIT_DONE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("mazebench " MAZE_VERSION);
        return EXIT_DONE;
    }
    const struct command *command = find_command(argv[1]);
    g_autofree char *title = g_strconcat("mazebench ", command->name, NULL);
    argv[1] = title;
    return command->run(argc - 1, argv + 1);
}

/* If a standard stream was closed, the next file to be opened would take its place, and messages
 * would land in that. Each stand-in is open the wrong way round, so that using it still fails. */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
    fill_closed_streams();
    argp_err_exit_status = EXIT_REFUSED;
    enum exit_status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        refuse("cannot write to standard output: %s", strerror(errno));
    return (int)status;
}
