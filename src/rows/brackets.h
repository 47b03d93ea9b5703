/* The sets of one row of Eller's algorithm, in two bits a cell, worked on a word at a time. */
#ifndef MAZE_ROWS_BRACKETS_H
#define MAZE_ROWS_BRACKETS_H

#include <maze/bitmap.h>
#include <maze/env.h>

struct brackets;

/* The size of the zeroed block, aligned to 16 bytes, that a grid's brackets take. */
size_t brackets_bytes(uint32_t width, uint32_t height);

/* Puts each cell in a set of its own. */
void reset_brackets(struct brackets *brackets, uint32_t width);

/* Takes in `row` the passages that the coins chose. Drops each join within a set, opens the last
 * cell of each set that has no way south, and moves on to the sets of the row below. */
void settle_with_brackets(struct brackets *brackets, struct maze_row row, enum maze_simd simd);

#endif
