#include "analysis/digest.h"
#include "core/compiler.h"

#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1 /* GCC cannot honour them at -Og */
#include <xxhash.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are hashed as they lie");

#define WORDS_PER_CHECKPOINT ((size_t)1 << 17)

struct tap {
    XXH3_state_t hash;
    struct maze stand_in;
    const struct maze *maze;
    uint32_t next_y;
};

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    struct tap *tap = storage;
    enum maze_status status = maze_read_row(tap->maze, y, row, error);
    if (status)
        return status;
    size_t bytes = maze_row_words(tap->maze->width) * sizeof(uint64_t);
    XXH3_64bits_update(&tap->hash, row->east, bytes);
    XXH3_64bits_update(&tap->hash, row->south, bytes);
    if (tap->maze->has_solid)
        XXH3_64bits_update(&tap->hash, row->solid, bytes);
    tap->next_y++;
    return MAZE_OK;
}

const struct maze *digest_tap(struct maze_job *job, const struct maze *maze)
{
    struct tap *tap = maze_alloc(job, 1, sizeof *tap);
    if (!tap)
        return NULL;
    tap->maze = maze;
    tap->stand_in = *maze;
    tap->stand_in.source =
        (struct maze_source){.read_row = read_row, .storage = tap, .sequential = true};
    uint32_t size[] = {maze->width, maze->height};
    XXH3_64bits_reset(&tap->hash);
    XXH3_64bits_update(&tap->hash, size, sizeof size);
    return &tap->stand_in;
}

enum maze_status digest_finish(struct maze_job *job, const struct maze *tap, uint64_t *digest)
{
    struct tap *state = tap->source.storage;
    struct maze_row row;
    if (!job_alloc_row(job, tap->width, &row))
        return MAZE_OUT_OF_MEMORY;
    size_t rows_per_checkpoint = howmany(WORDS_PER_CHECKPOINT, maze_row_words(tap->width));
    enum maze_status status = MAZE_OK;
    while (!status && state->next_y < tap->height) {
        status = maze_checkpoint(job, state->next_y, tap->height);
        size_t end = MIN(state->next_y + rows_per_checkpoint, tap->height);
        while (!status && state->next_y < end)
            status = read_row(state, state->next_y, &row, job->error);
    }
    if (!status)
        *digest = XXH3_64bits_digest(&state->hash);
    return status;
}
