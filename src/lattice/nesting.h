/* A maze in a margin has a negative that is one cell larger: the margin is its outer wall, and the
 * true outer wall is a corridor all the way round. This tells which of the two is meant. */
#ifndef MAZE_LATTICE_NESTING_H
#define MAZE_LATTICE_NESTING_H

#include "lattice/fit.h"

enum preference { PREFER_CUSTOM, PREFER_RIVAL, PREFER_NEITHER };

/* Whether the fit could be the negative of a maze in a margin, with up to two entrances. */
bool fit_may_be_negative(const struct fit *fit, const struct stencil *stencil);

/* Whether one of the two fits could be that, and the other the maze. */
bool fits_are_nested(const struct fit *one, const struct fit *other, const struct stencil *stencil);

enum preference prefer_nested(const struct fit *custom, const struct fit *rival,
                              const struct stencil *stencil);

#endif
