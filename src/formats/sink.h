/* A buffer in front of a FILE that writers fill in place. A failed write is remembered and later
 * output is dropped, so they need not check each step. */
#ifndef MAZE_FORMATS_SINK_H
#define MAZE_FORMATS_SINK_H

#include "core/job.h"

#include <stdio.h>

/* Whoever is given room may scribble this far past it, and so can store whole words. */
#define SINK_SLACK 16

struct sink {
    struct maze_job *job;
    FILE *file;
    enum maze_status status;
    char *buffer, *next, *end;
};

/* `longest` is the most room that will be asked for at once, and `total` a guess at the output. */
enum maze_status sink_open(struct sink *sink, struct maze_job *job, FILE *file, uint64_t longest,
                           uint64_t total);

/* Empties the buffer into the file. */
void sink_drain(struct sink *sink);

/* Where to put up to `bytes`. Move `sink->next` past those that count. */
static inline char *sink_room(struct sink *sink, size_t bytes)
{
    if (bytes > (size_t)(sink->end - sink->next))
        sink_drain(sink);
    return sink->next;
}

void sink_bytes(struct sink *sink, const void *bytes, size_t count);
void sink_text(struct sink *sink, const char *text);

/* Writes a short `pattern`, with each '$' replaced by the next number. It is several times as fast
 * as fprintf, and no locale changes it. */
#define sink_print(sink, pattern, ...) sink_fill(sink, pattern, (const uint64_t[]){__VA_ARGS__})
void sink_fill(struct sink *sink, const char *pattern, const uint64_t *numbers);

/* Drains the sink, flushes the file, and returns the first failure. */
enum maze_status sink_close(struct sink *sink);

#endif
