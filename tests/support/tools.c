#include "support/tools.h"
#include "support/test.h"

void need_tool(const char *program)
{
    char *path = g_find_program_in_path(program);
    if (!path) {
        skip();
    }
    g_free(path);
}
