/* Binary tree: every cell opens to the east or to the south, as a coin falls. The last column can
 * only go south and the last row only east. One random word tosses the coins of 64 cells. */
#include "rows/row_source.h"

static void toss(struct maze_random random, uint32_t width, struct maze_row row)
{
    size_t last = maze_row_words(width) - 1;
    for (size_t word = 0; word < last; word++) {
        uint64_t coins = maze_random_next(&random);
        row.east[word] = coins;
        row.south[word] = ~coins;
    }
    uint64_t cells = maze_last_word_mask(width);
    uint64_t east = maze_random_next(&random) & cells >> 1;
    row.east[last] = east;
    row.south[last] = ~east & cells;
}

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct row_source *source = storage;
    if (y + 1 == source->height)
        open_corridor(row, source->width);
    else
        toss(draws_of_row(source, y, 1), source->width, *row);
    return MAZE_OK;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    return use_row_source(job, request, read_row, maze) ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

const struct maze_generator binary_tree_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_STREAMS | MAZE_USES_THREADS,
    .name = "binary-tree",
    .summary = "each cell opens east or south on the toss of a coin",
    .memory = row_source_memory,
    .generate = generate,
};
