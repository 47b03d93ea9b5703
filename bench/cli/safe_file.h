/* A file that appears whole or not at all. Until it is committed, an older file of its name stays
 * as it was, however the program ends. A device or a pipe is written to directly. */
#ifndef BENCH_CLI_SAFE_FILE_H
#define BENCH_CLI_SAFE_FILE_H

#include <stdbool.h>
#include <stdio.h>

struct safe_file {
    FILE *stream;
    char *target; /* the name that it will take; NULL if it is written to directly */
};

/* Only one can be open at a time. Returns false and sets errno on failure. */
bool safe_file_open(struct safe_file *file, const char *path);

/* Closes the file and gives it its name. Returns false and sets errno on failure. */
bool safe_file_commit(struct safe_file *file);

/* Removes what there is of the open file. `exit` and the signals that ask a program to stop do so
 * by themselves. Safe in a signal handler. */
void safe_file_abandon(void);

#endif
