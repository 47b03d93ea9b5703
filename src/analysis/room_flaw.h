/* How each part of the room checker says what it found. */
#ifndef MAZE_ANALYSIS_ROOM_FLAW_H
#define MAZE_ANALYSIS_ROOM_FLAW_H

#include <stdbool.h>
#include <stddef.h>

struct flaw {
    char *text;
    size_t size;
};

/* Writes the flaw, and returns false. */
bool report_flaw(struct flaw *flaw, const char *format, ...)
    __attribute__((cold, format(printf, 2, 3)));

#endif
