#include "measure/outside_code.h"
#include "measure/plugins.h"
#include "results/failure.h"

#include <sys/stat.h>

static char *state_of(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return g_strdup("missing");
    return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)file.st_ino, (intmax_t)file.st_size,
                           (intmax_t)file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
}

GHashTable *outside_code_now(const char *against)
{
    GHashTable *states = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (const struct maze_generator *const *each = plugins_generators(); *each; each++)
        g_hash_table_insert(states, g_strdup(plugins_path_of(*each)),
                            state_of(plugins_path_of(*each)));
    char *program = against ? g_find_program_in_path(against) : NULL;
    if (program)
        g_hash_table_insert(states, program, state_of(program));
    return states;
}

bool outside_code_unchanged(GHashTable *noted, GError **error)
{
    GHashTableIter files;
    g_hash_table_iter_init(&files, noted);
    for (void *path, *before; g_hash_table_iter_next(&files, &path, &before);) {
        g_autofree char *now = state_of(path);
        if (!g_str_equal(now, before))
            return fail_with(error, "%s changed during the run; put the old one back to resume",
                             (char *)path);
    }
    return true;
}
