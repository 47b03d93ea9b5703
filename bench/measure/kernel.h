/* The small text files of /proc and /sys, without touching the heap. */
#ifndef BENCH_MEASURE_KERNEL_H
#define BENCH_MEASURE_KERNEL_H

#include <stdbool.h>

struct kernel_file {
    char text[8192];
};

/* Reads the start of the file at a printf-style path. If that fails, the text is empty. */
bool read_kernel_file(struct kernel_file *file, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The number after `key` at the start of a line, in bytes if its unit is kB. NaN if there is none.
 * An empty key gives the file's first number. */
double kernel_value(const struct kernel_file *file, const char *key);

/* Returns false if the kernel has no such file, or refuses the value. */
bool set_kernel_value(const char *path, const char *value);

#endif
