#include "results/files.h"

#include "results/failure.h"

#include <unistd.h>

bool replace_file(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
}

bool make_folder(const char *folder, GError **error)
{
    return (g_mkdir_with_parents(folder, 0777) == 0 && access(folder, W_OK) == 0) ||
           fail_to(error, "write to", folder);
}
