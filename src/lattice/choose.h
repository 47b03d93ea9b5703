/* Choosing the reading and the model that make most sense of a stencil. */
#ifndef MAZE_LATTICE_CHOOSE_H
#define MAZE_LATTICE_CHOOSE_H

#include "lattice/fit.h"

/* `*model` is the caller's wish, and becomes the choice. Leaves `tiles` and its stencil set to read
 * the maze. Refuses a picture whose readings are too close to call. */
enum maze_status choose_fit(struct tiles *tiles, enum maze_model *model, struct fit *chosen);

#endif
