/* What the generators that compute a row at a time have in common. */
#ifndef MAZE_ROWS_ROW_SOURCE_H
#define MAZE_ROWS_ROW_SOURCE_H

#include <maze/generator.h>

struct row_source {
    struct maze_random random;
    uint32_t width, height;
    enum maze_simd simd;
    void *state; /* whatever the generator carries from one row to the next */
};

typedef enum maze_status row_reader(void *source, uint32_t y, const struct maze_row *row,
                                    struct maze_error *error);

/* Makes `read_row` the source of `maze`. Returns NULL when memory runs out. */
static inline struct row_source *use_row_source(struct maze_job *job,
                                                const struct maze_request *request,
                                                row_reader *read_row, struct maze *maze)
{
    struct row_source *source = maze_alloc_kept(job, 1, sizeof *source);
    if (source) {
        *source = (struct row_source){maze_random_seeded(request->seed), request->width,
                                      request->height, maze_job_simd(job), NULL};
        maze->source = (struct maze_source){.read_row = read_row, .storage = source};
    }
    return source;
}

static inline uint64_t row_source_memory(const struct maze_request *request)
{
    (void)request;
    return sizeof(struct row_source);
}

/* The random sequence from where row `y` starts to draw, so that rows can come in any order. */
static inline struct maze_random draws_of_row(const struct row_source *source, uint32_t y,
                                              uint64_t draws_per_word)
{
    uint64_t skipped = y * maze_row_words(source->width) * draws_per_word;
    return (struct maze_random){source->random.state + skipped * MAZE_RANDOM_STEP};
}

/* Makes `row` one passage from end to end, with no way south. */
static inline void open_corridor(const struct maze_row *row, uint32_t width)
{
    size_t words = maze_row_words(width);
    for (size_t word = 0; word < words; word++) {
        row->east[word] = UINT64_MAX;
        row->south[word] = 0;
    }
    row->east[words - 1] = maze_last_word_mask(width) >> 1;
}

#endif
