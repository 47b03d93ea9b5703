/* A line of block text as one symbol for each tile, without whatever separates them. */
#ifndef MAZE_READING_SPLIT_H
#define MAZE_READING_SPLIT_H

#include "reading/alphabet.h"

/* The symbol for a character that breaks the spacing. */
#define UNEVEN 0

/* `symbols` must have room for one more than the line has bytes. Returns how many there are. */
size_t split_row(const struct alphabet *alphabet, struct bytes line, uint32_t *symbols);

#endif
