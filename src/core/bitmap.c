/* A bitmap as a maze's source. The planes of one row lie together. */
#include "core/bitmap.h"
#include "core/compiler.h"
#include "core/heap.h"

#include <string.h>

/* On a thin grid, calls to memcpy would be half the time that it takes to verify. */
static inline void copy_plane(uint64_t *to, const uint64_t *from, size_t words)
{
    if (words == 1)
        *to = *from;
    else
        memcpy(to, from, words * sizeof *to);
}

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct maze_bitmap *bitmap = storage;
    struct maze_row stored = maze_bitmap_row(bitmap, y);
    size_t words = maze_row_words(bitmap->width);
    copy_plane(row->east, stored.east, words);
    copy_plane(row->south, stored.south, words);
    if (stored.solid)
        copy_plane(row->solid, stored.solid, words);
    return MAZE_OK;
}

struct maze_bitmap *maze_use_bitmap(struct maze_job *job, struct maze *maze)
{
    size_t words = maze_row_words(maze->width);
    size_t stride = words * (maze->has_solid ? 3 : 2);
    struct maze_bitmap *bitmap = maze_alloc_kept(job, 1, sizeof *bitmap);
    uint64_t *planes = bitmap ? maze_alloc_kept(job, stride * maze->height, sizeof *planes) : NULL;
    if (!planes)
        return NULL;
    *bitmap = (struct maze_bitmap){
        .width = maze->width,
        .height = maze->height,
        .top = {planes, planes + words, maze->has_solid ? planes + 2 * words : NULL},
        .stride = stride,
    };
    maze->source = (struct maze_source){.read_row = read_row, .storage = bitmap};
    return bitmap;
}

struct copy {
    const struct maze *from;
    const struct maze_bitmap *to;
    uint32_t band_rows;
};

static enum maze_status copy_rows(const struct copy *copy, size_t band, struct maze_error *error)
{
    size_t end = MIN((band + 1) * copy->band_rows, copy->to->height);
    enum maze_status status = MAZE_OK;
    for (uint32_t y = (uint32_t)band * copy->band_rows; y < end && !status; y++) {
        struct maze_row row = maze_bitmap_row(copy->to, y);
        status = maze_read_row(copy->from, y, &row, error);
    }
    return status;
}

/* A source that is not sequential cannot fail. */
static void copy_band(void *copy, size_t band, unsigned thread)
{
    (void)thread;
    (void)copy_rows(copy, band, NULL);
}

static enum maze_status copy_all(struct maze_job *job, const struct maze *from,
                                 const struct maze_bitmap *to)
{
    /* With a huge page to a band, threads do not wait for each other's page faults. */
    size_t band_bytes = from->source.sequential ? 1 << 16 : HUGE_PAGE_BYTES;
    struct copy copy = {from, to, (uint32_t)howmany(band_bytes, to->stride * sizeof(uint64_t))};
    size_t bands = howmany((size_t)to->height, copy.band_rows);
    if (!from->source.sequential)
        return maze_parallel_for(job, bands, copy_band, &copy);

    enum maze_status status = MAZE_OK;
    for (size_t band = 0; band < bands && !status; band++) {
        status = maze_checkpoint(job, band, bands);
        if (!status)
            status = copy_rows(&copy, band, job->error);
    }
    return status;
}

enum maze_status bitmap_store_rows(struct maze_job *job, struct maze *maze)
{
    if (maze->source.read_row == read_row)
        return MAZE_OK;
    struct maze stored = *maze;
    const struct maze_bitmap *bitmap = maze_use_bitmap(job, &stored);
    enum maze_status status = bitmap ? copy_all(job, maze, bitmap) : MAZE_OUT_OF_MEMORY;
    if (status)
        return status;
    if (maze->source.release)
        maze->source.release(maze->source.storage);
    maze->source = stored.source;
    return MAZE_OK;
}
