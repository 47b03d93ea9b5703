#include "results/failure.h"

#include <errno.h>

bool fail_with(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(G_FILE_ERROR, G_FILE_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return false;
}

bool fail_to(GError **error, const char *action, const char *path)
{
    return fail_with(error, "cannot %s %s: %s", action, path, g_strerror(errno));
}
