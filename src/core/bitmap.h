#ifndef MAZE_CORE_BITMAP_H
#define MAZE_CORE_BITMAP_H

#include <maze/generator.h>

/* Reads every row of `maze` into a kept bitmap, which becomes its source. Does nothing if the
 * source is a bitmap already, and leaves the maze as it was on failure. */
enum maze_status bitmap_store_rows(struct maze_job *job, struct maze *maze);

#endif
