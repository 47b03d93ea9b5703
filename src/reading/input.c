#include "reading/input.h"
#include "core/compiler.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_CAPACITY = 128 << 10, PIECE_BYTES = 16 << 10 };

static enum maze_status fail_to(const struct input *input, const char *what)
{
    char reason[128];
    return maze_fail(input->job->error, MAZE_IO_ERROR, "cannot %s: %s", what,
                     strerror_r(errno, reason, sizeof reason));
}

static enum maze_status start_copy(struct input *input)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/maze-XXXXXX", input->temporary_folder);
    input->file = mkostemp(path, O_CLOEXEC);
    if (input->file < 0)
        return fail_to(input, "make a temporary copy (see TMPDIR)");
    input->is_copy = true;
    unlink(path);
    return MAZE_OK;
}

static enum maze_status extend_copy(struct input *input, const void *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        ssize_t written =
            TEMP_FAILURE_RETRY(write(input->file, (const char *)bytes + done, count - done));
        if (written < 0)
            return fail_to(input, "write the temporary copy (see TMPDIR)");
        done += (size_t)written;
    }
    input->copied += count;
    return MAZE_OK;
}

/* Reads some bytes at `offset`, which is not past the end of a copy; none at the end. */
static enum maze_status fetch(struct input *input, uint64_t offset, void *to, size_t *count)
{
    bool from_pipe = input->pipe >= 0 && offset == input->copied;
    ssize_t got = TEMP_FAILURE_RETRY(from_pipe ? read(input->pipe, to, *count)
                                               : pread(input->file, to, *count, (off_t)offset));
    if (got < 0)
        return fail_to(input, "read");
    *count = (size_t)got;
    if (from_pipe && !got)
        input->pipe = -1;
    return from_pipe ? extend_copy(input, to, *count) : MAZE_OK;
}

static enum maze_status make_room(struct input *input)
{
    memmove(input->buffer, input->buffer + input->next, input->filled - input->next);
    input->buffer_offset += input->next;
    input->filled -= input->next;
    input->next = 0;
    if (input->filled < input->capacity)
        return MAZE_OK;
    uint8_t *larger = maze_resize(input->job, input->buffer, 2 * input->capacity + INPUT_SLACK, 1);
    if (!larger)
        return MAZE_OUT_OF_MEMORY;
    input->buffer = larger;
    input->capacity *= 2;
    return MAZE_OK;
}

enum maze_status input_peek(struct input *input, size_t wanted, struct bytes *ahead)
{
    enum maze_status status = MAZE_OK;
    for (size_t got = 1; got && input->filled - input->next < wanted; input->filled += got) {
        if ((status = make_room(input)))
            break;
        got = input->capacity - input->filled;
        uint64_t offset = input->buffer_offset + input->filled;
        if ((status = fetch(input, offset, input->buffer + input->filled, &got)))
            break;
    }
    *ahead = (struct bytes){input->buffer + input->next, input->filled - input->next};
    return status;
}

void input_seek(struct input *input, uint64_t offset)
{
    if (offset < input->buffer_offset || offset > input->buffer_offset + input->filled) {
        input->buffer_offset = offset;
        input->filled = 0;
    }
    input->next = offset - input->buffer_offset;
}

enum maze_status input_count(struct input *input, uint64_t wanted, uint64_t *count)
{
    uint64_t here = input_tell(input);
    while (input->pipe >= 0 && input->copied - here < wanted) {
        struct bytes ahead;
        input_seek(input, input->copied);
        enum maze_status status = input_peek(input, 1, &ahead);
        if (status)
            return status;
    }
    input_seek(input, here);
    struct stat facts;
    if (fstat(input->file, &facts) != 0)
        return fail_to(input, "read");
    *count = MIN(MAX((uint64_t)facts.st_size, here) - here, wanted);
    return MAZE_OK;
}

static enum maze_status convert(iconv_t converter, struct input *from, struct input *to)
{
    for (;;) {
        struct bytes ahead;
        enum maze_status status = input_peek(from, PIECE_BYTES, &ahead);
        if (status || !ahead.count)
            return status;
        char piece[PIECE_BYTES];
        char *in = (char *)ahead.at, *out = piece;
        size_t in_left = ahead.count, out_left = sizeof piece;
        iconv(converter, &in, &in_left, &out, &out_left);
        if (in_left == ahead.count)
            return input_refuse(from, "byte %ju: broken UTF-16", (uintmax_t)input_tell(from));
        input_skip(from, ahead.count - in_left);
        if ((status = extend_copy(to, piece, sizeof piece - out_left)))
            return status;
    }
}

/* PowerShell's `>` writes UTF-16. */
static enum maze_status replace_with_utf8(struct input *input)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return fail_to(input, "convert UTF-16");
    struct input copy = {
        .job = input->job, .temporary_folder = input->temporary_folder, .pipe = -1};
    enum maze_status status = start_copy(&copy);
    if (!status)
        status = convert(converter, input, &copy);
    iconv_close(converter);
    copy.buffer = input->buffer;
    copy.capacity = input->capacity;
    input_close(input);
    *input = copy;
    return status;
}

static enum maze_status pass_byte_order_mark(struct input *input)
{
    struct bytes ahead;
    enum maze_status status = input_peek(input, 3, &ahead);
    if (status || ahead.count < 3)
        return status;
    if (memcmp(ahead.at, "\xff\xfe", 2) == 0 || memcmp(ahead.at, "\xfe\xff", 2) == 0)
        return replace_with_utf8(input);
    if (memcmp(ahead.at, "\xef\xbb\xbf", 3) == 0)
        input_skip(input, 3);
    return MAZE_OK;
}

enum maze_status input_open(struct input *input, struct maze_job *job, int descriptor,
                            const char *temporary_folder)
{
    *input = (struct input){
        .job = job,
        .temporary_folder = temporary_folder ? temporary_folder : P_tmpdir,
        .file = descriptor,
        .pipe = -1,
        .buffer = maze_alloc(job, FIRST_CAPACITY + INPUT_SLACK, 1),
        .capacity = FIRST_CAPACITY,
    };
    if (!input->buffer)
        return MAZE_OUT_OF_MEMORY;
    off_t position = lseek(descriptor, 0, SEEK_CUR);
    if (position >= 0) {
        input->buffer_offset = (uint64_t)position;
        return pass_byte_order_mark(input);
    }
    input->pipe = descriptor;
    enum maze_status status = start_copy(input);
    return status ? status : pass_byte_order_mark(input);
}

void input_close(struct input *input)
{
    if (input->is_copy)
        close(input->file);
    input->is_copy = false;
}
