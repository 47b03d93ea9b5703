#include "cli/command_line.h"
#include "cli/arguments.h"
#include "measure/plugins.h"

#include <errno.h>
#include <string.h>

void append_word(GString *command, const char *word)
{
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ",.:=/_+-";
    g_autofree char *quoted = !*word || word[strspn(word, plain)] ? g_shell_quote(word) : NULL;
    g_string_append_printf(command, "%s%s", command->len ? " " : "", quoted ? quoted : word);
}

static void append_plugins(GString *command)
{
    const char *last = NULL;
    for (const struct maze_generator *const *each = plugins_generators(); *each; each++) {
        const char *path = plugins_path_of(*each);
        if (g_strcmp0(path, last) != 0)
            append_word(g_string_append(command, " --plugin"), last = path);
    }
}

GString *begin_command(const char *name)
{
    GString *command = g_string_new(NULL);
    if (parse_simd_cap() != MAZE_SIMD_BEST)
        g_string_printf(command, "MAZE_SIMD=%s", maze_simd_name(parse_simd_cap()));
    append_word(command, program_invocation_name);
    append_word(command, name);
    append_plugins(command);
    return command;
}
