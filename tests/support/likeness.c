#include "support/likeness.h"

#include <math.h>

/* The table leads from a feature to how often each of the two generators made it. */
static void tally(GHashTable *table, uint32_t feature, size_t side)
{
    unsigned *counts = g_hash_table_lookup(table, &feature);
    if (!counts) {
        counts = g_new0(unsigned, 2);
        g_hash_table_insert(table, g_memdup2(&feature, sizeof feature), counts);
    }
    counts[side]++;
}

bool is_alike(struct likeness_trial trial, plain_carver *plain)
{
    g_autoptr(GHashTable) table = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free);
    struct maze_random random = maze_random_seeded(UINT64_MAX);
    struct maze_request request = request_for(trial.spec, trial.width, trial.height, 0);
    for (; request.seed < trial.mazes; request.seed++) {
        struct maze *maze = maze_generate(&request, NULL, NULL);
        tally(table, trial.feature(maze_as_bitmap(maze, NULL)), 0);
        maze_free(maze);

        struct maze_bitmap *bitmap;
        maze = blank_maze(trial.width, trial.height, false, &bitmap);
        plain(bitmap, &random);
        tally(table, trial.feature(bitmap), 1);
        maze_free(maze);
    }

    double chi_square = 0, freedom = g_hash_table_size(table) - 1;
    GHashTableIter each;
    g_hash_table_iter_init(&each, table);
    for (void *value; g_hash_table_iter_next(&each, NULL, &value);) {
        const unsigned *counts = value;
        chi_square += pow((double)counts[0] - counts[1], 2) / (counts[0] + counts[1]);
    }
    return chi_square <= freedom + 4 * sqrt(2 * freedom);
}

uint32_t whole_maze(const struct maze_bitmap *bitmap)
{
    uint64_t bits = 0;
    for (uint32_t y = 0; y < bitmap->height; y++) {
        struct maze_row row = maze_bitmap_row(bitmap, y);
        bits = (bits << bitmap->width | row.east[0]) << bitmap->width | row.south[0];
    }
    return (uint32_t)bits;
}

void assert_no_word_repeats(struct maze *maze)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    for (uint32_t y = 0; y + 1 < maze->height; y++)
        for (size_t word = 0; word < maze->width / 64; word++)
            assert_true(g_hash_table_add(seen, maze_bitmap_row(bitmap, y).east + word));
}
