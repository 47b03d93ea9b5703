/* How libmaze reports failure. It never prints and never exits. */
#ifndef MAZE_ERROR_H
#define MAZE_ERROR_H

#include <maze/api.h>

MAZE_BEGIN_API

enum maze_status {
    MAZE_OK,
    MAZE_BAD_ARGUMENT,   /* an unknown name, a value out of range, a size past the limits */
    MAZE_BAD_INPUT,      /* a file that holds no readable maze */
    MAZE_IO_ERROR,       /* a failed read or write */
    MAZE_OUT_OF_MEMORY,  /* the allocator refused, or the memory limit was reached */
    MAZE_STACK_OVERFLOW, /* recursion used up the `stack-size` it was given */
    MAZE_CANCELLED,      /* the progress callback asked to stop */
};

/* Filled in by a call that fails, and left alone by one that succeeds. Every function that takes
 * a `struct maze_error *` accepts NULL. */
struct maze_error {
    enum maze_status status;
    char message[512]; /* one line that names the cause, with no newline */
};

/* Stores `status` and a printf-style message in `error`, and returns `status`. Control characters
 * in the message become '?', so that it stays one line whatever the user typed. */
enum maze_status maze_fail(struct maze_error *error, enum maze_status status, const char *format,
                           ...) __attribute__((format(printf, 3, 4)));

MAZE_END_API

#endif
