#include "formats/sink.h"
#include "core/compiler.h"
#include "formats/decimal.h"

#include <errno.h>
#include <string.h>

/* The largest stays in the second-level cache until the kernel has copied it. */
enum { MIN_BUFFER_BYTES = 1 << 12, MAX_BUFFER_BYTES = 1 << 18 };

enum maze_status sink_open(struct sink *sink, struct maze_job *job, FILE *file, uint64_t longest,
                           uint64_t total)
{
    uint64_t bytes = MAX(longest, MAX(MIN_BUFFER_BYTES, MIN(total, MAX_BUFFER_BYTES)));
    char *buffer = maze_alloc(job, bytes + SINK_SLACK, 1);
    if (!buffer)
        return MAZE_OUT_OF_MEMORY;
    *sink = (struct sink){job, file, MAZE_OK, buffer, buffer, buffer + bytes};
    return MAZE_OK;
}

static void note_failure(struct sink *sink)
{
    char reason[128];
    sink->status =
        maze_fail(sink->job->error, MAZE_IO_ERROR, "%s", strerror_r(errno, reason, sizeof reason));
}

void sink_drain(struct sink *sink)
{
    size_t bytes = (size_t)(sink->next - sink->buffer);
    if (!sink->status && fwrite(sink->buffer, 1, bytes, sink->file) < bytes)
        note_failure(sink);
    sink->next = sink->buffer;
}

void sink_bytes(struct sink *sink, const void *bytes, size_t count)
{
    for (size_t done = 0, piece; done < count; done += piece) {
        char *room = sink_room(sink, 1);
        piece = MIN(count - done, (size_t)(sink->end - room));
        sink->next = mempcpy(room, (const char *)bytes + done, piece);
    }
}

void sink_text(struct sink *sink, const char *text)
{
    sink_bytes(sink, text, strlen(text));
}

void sink_fill(struct sink *sink, const char *pattern, const uint64_t *numbers)
{
    char *out = sink->next;
    for (; *pattern; pattern++) {
        if (UNLIKELY((size_t)(sink->end - out) < DECIMAL_ROOM)) {
            sink->next = out;
            out = sink_room(sink, DECIMAL_ROOM);
        }
        if (*pattern == '$')
            out = put_decimal(out, *numbers++);
        else
            *out++ = *pattern;
    }
    sink->next = out;
}

enum maze_status sink_close(struct sink *sink)
{
    sink_drain(sink);
    if (!sink->status && fflush(sink->file) != 0)
        note_failure(sink);
    return sink->status;
}
