#include "lattice/stencil.h"

#include <inttypes.h>
#include <string.h>

#define MOST_BYTES_TO_KEEP (UINT64_C(8) << 20) /* for each reading */

uint64_t *stencil_alloc_row(struct maze_job *job, uint32_t width)
{
    return maze_alloc(job, maze_row_words(width) + STENCIL_SLACK_WORDS, sizeof(uint64_t));
}

static enum maze_status read_and_keep(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    struct kept_rows *kept = &stencil->kept[stencil->reading];
    size_t words = maze_row_words(stencil->width), bytes = words * sizeof *walls;
    if (kept->are_whole) {
        memcpy(walls, kept->walls + y * words, bytes);
        return MAZE_OK;
    }
    if (!kept->walls && !(kept->walls = maze_alloc(stencil->job, stencil->height, bytes)))
        return MAZE_OUT_OF_MEMORY;
    enum maze_status status = stencil->read_row(stencil, y, walls);
    memcpy(kept->walls + y * words, walls, bytes);
    kept->are_whole = !status && y + 1 == stencil->height;
    return status;
}

enum maze_status stencil_read(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    size_t words = maze_row_words(stencil->width);
    bool keeps =
        !stencil->rereads_cheaply && words * sizeof *walls * stencil->height <= MOST_BYTES_TO_KEEP;
    enum maze_status status = (keeps ? read_and_keep : stencil->read_row)(stencil, y, walls);
    walls[words - 1] &= maze_last_word_mask(stencil->width);
    walls[words] = 0;
    return status;
}

enum maze_status stencil_checkpoint(const struct stencil *stencil, uint32_t done, uint32_t total)
{
    uint32_t rows_apart = stencil->width < 4096 ? 1024 : 16;
    return done & (rows_apart - 1) ? MAZE_OK : maze_checkpoint(stencil->job, done, total);
}

enum maze_status stencil_set_size(struct stencil *stencil, uint64_t width, uint64_t height)
{
    if (!width || !height || width > MAZE_MAX_READ_WIDTH || height > MAZE_MAX_READ_HEIGHT)
        return maze_fail(stencil->job->error, MAZE_BAD_INPUT,
                         "a picture of %" PRIu64 "x%" PRIu64
                         " is outside the limits, 1x1 to %" PRIu32 "x%" PRIu32,
                         width, height, MAZE_MAX_READ_WIDTH, MAZE_MAX_READ_HEIGHT);
    stencil->width = (uint32_t)width;
    stencil->height = (uint32_t)height;
    return MAZE_OK;
}

void set_bit_range(uint64_t *bits, size_t begin, size_t end)
{
    while (begin < end) {
        size_t count = MIN(end - begin, 64 - begin % 64);
        bits[begin / 64] |= UINT64_MAX >> (64 - count) << begin % 64;
        begin += count;
    }
}

uint32_t next_set_bit(const uint64_t *bits, uint32_t begin, uint32_t end)
{
    for (uint32_t at = begin; at < end; at = (at | 63) + 1) {
        uint64_t ahead = bits[at / 64] >> at % 64;
        if (ahead)
            return MIN(at + (uint32_t)__builtin_ctzll(ahead), end);
    }
    return end;
}
