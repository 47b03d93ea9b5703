/* Binary tree: every cell opens to the east or to the south, as a coin falls. The last column can
 * only go south and the last row only east. One random word tosses the coins of 64 cells. */

#include <maze/generator.h>

struct binary_tree {
    struct maze_random random;
    uint32_t width, height;
};

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct binary_tree tree = *(const struct binary_tree *)storage;
    size_t words = maze_row_words(tree.width);
    uint64_t may_go_south = y + 1 < tree.height ? UINT64_MAX : 0;
    for (size_t word = 0; word < words; word++) {
        uint64_t south = maze_random_at(tree.random, y * words + word) & may_go_south;
        row->south[word] = south;
        row->east[word] = ~south;
    }
    uint64_t cells = maze_last_word_mask(tree.width);
    row->east[words - 1] &= cells >> 1;
    row->south[words - 1] = ~row->east[words - 1] & cells & may_go_south;
    return MAZE_OK;
}

static uint64_t memory(const struct maze_request *request)
{
    (void)request;
    return sizeof(struct binary_tree);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct binary_tree *tree = maze_alloc_kept(job, 1, sizeof *tree);
    if (!tree)
        return MAZE_OUT_OF_MEMORY;
    *tree = (struct binary_tree){maze_random_seeded(request->seed), maze->width, maze->height};
    maze->source = (struct maze_source){.read_row = read_row, .storage = tree};
    return MAZE_OK;
}

const struct maze_generator binary_tree_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_STREAMS | MAZE_USES_THREADS,
    .name = "binary-tree",
    .summary = "each cell opens east or south on the toss of a coin",
    .memory = memory,
    .generate = generate,
};
