#include "measure/kernel.h"

#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

bool read_kernel_file(struct kernel_file *file, const char *format, ...)
{
    char path[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);

    size_t length = 0;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        ssize_t got;
        while ((got = read(descriptor, file->text + length, sizeof file->text - 1 - length)) > 0)
            length += (size_t)got;
        close(descriptor);
    }
    file->text[length] = '\0';
    return length > 0;
}

double kernel_value(const struct kernel_file *file, const char *key)
{
    const char *line = file->text;
    while (!g_str_has_prefix(line, key)) {
        line = strchr(line, '\n');
        if (!line)
            return NAN;
        line++;
    }
    char *unit;
    double value = g_ascii_strtod(line + strlen(key), &unit);
    if (unit == line + strlen(key))
        return NAN;
    return g_str_has_prefix(unit, " kB") ? value * 1024 : value;
}

bool set_kernel_value(const char *path, const char *value)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool written = write(descriptor, value, strlen(value)) > 0;
    close(descriptor);
    return written;
}
