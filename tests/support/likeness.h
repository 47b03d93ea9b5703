/* Holding a tuned generator against a plain one that draws its random numbers differently. */
#ifndef TESTS_SUPPORT_LIKENESS_H
#define TESTS_SUPPORT_LIKENESS_H

#include "support/mazes.h"

typedef void plain_carver(struct maze_bitmap *bitmap, struct maze_random *random);

struct likeness_trial {
    const char *spec;
    uint32_t width, height, mazes;
    uint32_t (*feature)(const struct maze_bitmap *bitmap); /* what to compare */
};

/* Whether the feature has the same distribution under both, by a two-sample chi-square test. */
bool is_alike(struct likeness_trial trial, plain_carver *plain);

/* Every passage of a grid of up to 16 cells. */
uint32_t whole_maze(const struct maze_bitmap *bitmap);

/* No whole word of east passages above the last row may occur twice, as it would if rows or parts
 * of the grid shared their draws. */
void assert_no_word_repeats(struct maze *maze);

#endif
