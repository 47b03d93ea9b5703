#include "measure/peers.h"
#include "measure/plugins.h"

#include <glib.h>

/* From the program's folder: where the build puts peers, and where `make install` does. */
static const char *const folders[] = {"peers", "../lib/mazebench"};
static const char *const files[] = {"igraph.so", "libtcod.so"};

enum maze_status peers_load(struct maze_error *error)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *home = g_path_get_dirname(program ? program : ".");
    bool found = false;
    for (size_t folder = 0; folder < G_N_ELEMENTS(folders) && !found; folder++)
        for (size_t file = 0; file < G_N_ELEMENTS(files); file++) {
            g_autofree char *path = g_build_filename(home, folders[folder], files[file], NULL);
            if (!g_file_test(path, G_FILE_TEST_EXISTS))
                continue;
            if (plugins_load(path, error))
                return MAZE_BAD_ARGUMENT;
            found = true;
        }
    return found ? MAZE_OK
                 : maze_fail(error, MAZE_BAD_ARGUMENT,
                             "no peers were built with this program; install libigraph-dev or "
                             "libtcod-dev, and run 'make peers' (before 'make install')");
}
