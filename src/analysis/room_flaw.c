#include "analysis/room_flaw.h"

#include <stdarg.h>
#include <stdio.h>

bool report_flaw(struct flaw *flaw, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(flaw->text, flaw->size, format, arguments);
    va_end(arguments);
    return false;
}
