#include <maze/error.h>

#include <stdarg.h>
#include <stdio.h>

enum maze_status maze_fail(struct maze_error *error, enum maze_status status, const char *format,
                           ...)
{
    if (!error)
        return status;

    /* The arguments may quote the message that this one replaces. */
    struct maze_error fresh = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);

    for (char *c = fresh.message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    *error = fresh;
    return status;
}
