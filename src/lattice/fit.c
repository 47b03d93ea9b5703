#include "lattice/fit.h"

#include <string.h>

enum { MOST_ENTRANCES = 4, MOST_STRETCH = 4 };

static uint32_t side_of(const struct stencil *stencil, int axis)
{
    return axis == ACROSS ? stencil->width : stencil->height;
}

enum maze_status fit_inspect(struct tiles *tiles, enum demand demand, struct fit *fit)
{
    memcpy(tiles->bands, fit->bands, sizeof tiles->bands);
    return tiles_inspect(tiles, demand, &fit->found);
}

enum maze_status fit_single_pixels(struct tiles *tiles, enum demand demand, struct fit *fit)
{
    for (int axis = 0; axis < AXES; axis++) {
        uint32_t side = side_of(tiles->stencil, axis);
        maze_release(tiles->stencil->job, fit->bands[axis].odd);
        fit->bands[axis] = (struct bands){{0, side}, side, NULL};
    }
    fit->shape = (struct shape){1, 1};
    return fit_inspect(tiles, demand, fit);
}

enum maze_status fit_alloc_bands(const struct stencil *stencil, struct fit *fit)
{
    for (int axis = 0; axis < AXES; axis++) {
        maze_release(stencil->job, fit->bands[axis].odd);
        if (!(fit->bands[axis].odd = stencil_alloc_row(stencil->job, side_of(stencil, axis))))
            return MAZE_OUT_OF_MEMORY;
    }
    return MAZE_OK;
}

bool fit_is_one_room(const struct stencil *stencil, const struct fit *fit)
{
    const struct bands *across = &fit->bands[ACROSS], *down = &fit->bands[DOWN];
    uint32_t fewest = MIN(across->count, down->count);
    /* The two pitches, times the same number. */
    double wide = (double)length_of(across->extent) * down->count;
    double tall = (double)length_of(down->extent) * across->count;
    if (fewest < 6 && MAX(wide, tall) > MOST_STRETCH * MIN(wide, tall))
        return true;
    bool is_enlarged = fit->shape.cell == fit->shape.wall &&
                       (fit->shape.wall <= 2 ||
                        length_of(down->extent) == (uint64_t)down->count * fit->shape.wall);
    return fewest < 4 && !is_enlarged &&
           (stencil->scale < SCALE_IMAGE || !fit_has_margin(fit, stencil));
}

bool fit_is_mostly_walled(const struct fit *fit)
{
    return fit->found.border_floor <= (uint64_t)fit->bands[ACROSS].count + fit->bands[DOWN].count;
}

bool fit_is_enclosed(const struct fit *fit)
{
    return fit_is_mostly_walled(fit) && fit->found.gap_count <= MOST_ENTRANCES;
}

bool fit_has_margin(const struct fit *fit, const struct stencil *stencil)
{
    const struct span *across = &fit->bands[ACROSS].extent, *down = &fit->bands[DOWN].extent;
    return across->end - across->begin < stencil->width ||
           down->end - down->begin < stencil->height;
}
