/* Fitting a lattice, or plain tiles, to one reading of a stencil. */
#ifndef MAZE_LATTICE_FIT_H
#define MAZE_LATTICE_FIT_H

#include "lattice/inspect.h"

struct fit {
    unsigned reading;
    struct bands bands[AXES];
    struct shape shape; /* across */
    struct inspection found;
};

static inline uint64_t fit_cells_along(const struct fit *fit, int axis)
{
    return fit->bands[axis].count / 2;
}

static inline uint64_t fit_cells(const struct fit *fit)
{
    return fit_cells_along(fit, ACROSS) * fit_cells_along(fit, DOWN);
}

/* Finds the finest lattice that meets `demand`. If there is none, `fit->found.passed` is false. */
enum maze_status fit_lattice(struct tiles *tiles, enum demand demand, struct fit *fit);

/* Finds the size of a tile, and drops the margin of a picture that has an outer wall. */
enum maze_status fit_tiles(struct tiles *tiles, struct fit *fit);

/* The same for an enclosed drawing of ragged lines that lacks some posts, as one with loops may.
 * If it is no such thing, `fit->found.passed` is false. */
enum maze_status fit_ruled_tiles(struct tiles *tiles, struct fit *fit);

/* Steps that those three share. */
enum maze_status fit_alloc_bands(const struct stencil *stencil, struct fit *fit);
enum maze_status fit_inspect(struct tiles *tiles, enum demand demand, struct fit *fit);
enum maze_status fit_single_pixels(struct tiles *tiles, enum demand demand, struct fit *fit);
enum maze_status fit_ragged_edges(struct tiles *tiles, const struct edges edges[AXES],
                                  enum demand demand, struct fit *fit);

/* Any empty room is a lattice of one wide cell. So are two, with cells as long as the rooms and as
 * wide as the door. Only an image with a margin is likely to mean the first so. */
bool fit_is_one_room(const struct stencil *stencil, const struct fit *fit);

/* Whether at least half of the border is wall. */
bool fit_is_mostly_walled(const struct fit *fit);

/* Whether, beyond that, it has only the few gaps that entrances would make. */
bool fit_is_enclosed(const struct fit *fit);

/* Whether the fit leaves out a margin on any side. */
bool fit_has_margin(const struct fit *fit, const struct stencil *stencil);

#endif
