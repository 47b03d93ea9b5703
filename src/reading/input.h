/* The bytes of a file, to be read as often as needed. A pipe is copied to a temporary file as it
 * is read, so bad input is refused without waiting for its end. */
#ifndef MAZE_READING_INPUT_H
#define MAZE_READING_INPUT_H

#include "core/job.h"

/* This many bytes past the end of `struct bytes` may be read. They hold anything. */
#define INPUT_SLACK 64

struct bytes {
    const uint8_t *at;
    size_t count;
};

struct input {
    struct maze_job *job;
    const char *temporary_folder;
    int file;        /* the caller's, or the copy */
    bool is_copy;    /* of a pipe, or in another encoding */
    int pipe;        /* -1 if there is none, or once it has ended */
    uint64_t copied; /* the size of the copy */

    uint8_t *buffer;
    size_t capacity, next, filled;
    uint64_t buffer_offset; /* in the file */
};

/* Starts at the descriptor's position, past a byte order mark; UTF-16 is read as UTF-8. Call
 * `input_close` even on failure. */
enum maze_status input_open(struct input *input, struct maze_job *job, int descriptor,
                            const char *temporary_folder);
void input_close(struct input *input);

/* Shows the bytes ahead: `wanted` or more, unless the file ends first. They are valid until the
 * next peek. The buffer grows with the bytes that arrive, not with `wanted`. */
enum maze_status input_peek(struct input *input, size_t wanted, struct bytes *ahead);

/* Moves past bytes that the last peek showed. */
static inline void input_skip(struct input *input, size_t count)
{
    input->next += count;
}

static inline uint64_t input_tell(const struct input *input)
{
    return input->buffer_offset + input->next;
}

void input_seek(struct input *input, uint64_t offset);

/* Counts the bytes ahead, as far as `wanted`, without holding them. */
enum maze_status input_count(struct input *input, uint64_t wanted, uint64_t *count);

/* Fails with MAZE_BAD_INPUT and a printf-style message. */
#define input_refuse(input, ...) maze_fail((input)->job->error, MAZE_BAD_INPUT, __VA_ARGS__)

#endif
