/* Finds how many pixels make a tile, in a picture that is no lattice. */
#include "lattice/fit.h"

enum { WIDEST_ROOM_PITCH = 2000, FEWEST_EDGES_OF_THIN_WALLS = 16 };

static bool both_repeat(const struct edges edges[AXES], const struct span box[AXES],
                        struct shape shape)
{
    return axis_repeats(&edges[ACROSS], box[ACROSS], shape) &&
           axis_repeats(&edges[DOWN], box[DOWN], shape);
}

/* The few edges of a room or two fit some uneven shape by accident. */
static bool may_have_thin_walls(const struct stencil *stencil, const struct edges edges[AXES])
{
    unsigned count = 0;
    for (const struct edges *axis = edges; axis < edges + AXES; axis++)
        for (uint32_t at = axis->extent.begin;
             count < FEWEST_EDGES_OF_THIN_WALLS && (at = edges_next(axis, at)) < axis->extent.end;)
            count++;
    bool has_margin = length_of(edges[ACROSS].extent) < stencil->width;
    return stencil->scale == SCALE_IMAGE && (has_margin || count == FEWEST_EDGES_OF_THIN_WALLS);
}

/* The coarsest shape that repeats along both axes: squares, or thin walls between wide cells. */
static struct shape image_tile_shape(const struct stencil *stencil, const struct edges edges[AXES],
                                     const struct span box[AXES])
{
    uint32_t width = box[ACROSS].end - box[ACROSS].begin;
    uint32_t shorter = MIN(width, box[DOWN].end - box[DOWN].begin);
    bool may_be_thin = may_have_thin_walls(stencil, edges);
    for (uint32_t pitch = MIN(shorter, WIDEST_ROOM_PITCH); pitch > 3; pitch--) {
        struct shape square = {pitch / 2, pitch / 2}, thin = {width % pitch, pitch - width % pitch};
        if (pitch % 2 == 0 && both_repeat(edges, box, square))
            return square;
        if (may_be_thin && thin.wall && thin.wall < thin.cell && both_repeat(edges, box, thin))
            return thin;
    }
    return (struct shape){1, 1};
}

static enum maze_status try_tiles(struct tiles *tiles, const struct edges edges[AXES],
                                  const struct span box[AXES], struct fit *fit)
{
    const struct stencil *stencil = tiles->stencil;
    const struct shape doubled = {2, 2};
    struct shape down = {1, 1};
    if (stencil->scale >= SCALE_BITMAP)
        down = image_tile_shape(stencil, edges, box);
    bool is_doubled = stencil->scale == SCALE_CHARACTERS &&
                      axis_repeats(&edges[ACROSS], box[ACROSS], doubled) &&
                      !axis_repeats(&edges[DOWN], box[DOWN], doubled);
    fit->shape = is_doubled ? doubled : down;
    enum maze_status status = fit_alloc_bands(stencil, fit);
    if (status)
        return status;
    axis_cut_evenly(box[ACROSS], fit->shape, &fit->bands[ACROSS]);
    axis_cut_evenly(box[DOWN], down, &fit->bands[DOWN]);
    return fit_inspect(tiles, DEMAND_NOTHING, fit);
}

enum maze_status fit_tiles(struct tiles *tiles, struct fit *fit)
{
    struct stencil *stencil = tiles->stencil;
    *fit = (struct fit){.reading = stencil->reading};
    if (stencil->scale <= SCALE_MAP)
        return fit_single_pixels(tiles, DEMAND_NOTHING, fit);
    struct edges edges[AXES];
    enum maze_status status = edges_find(stencil, NULL, edges);
    if (status)
        return status;
    const struct span walled[AXES] = {edges[ACROSS].extent, edges[DOWN].extent};
    const struct span whole[AXES] = {{0, stencil->width}, {0, stencil->height}};
    if (!walled[DOWN].end && stencil->scale >= SCALE_BITMAP)
        status = maze_fail(stencil->job->error, MAZE_BAD_INPUT,
                           "no maze: from pixel (0, 0) on there is no wall");
    else
        status = try_tiles(tiles, edges, walled[DOWN].end ? walled : whole, fit);
    if (!status && fit_has_margin(fit, stencil) && !(fit_is_enclosed(fit) && fit->found.has_floor))
        status = try_tiles(tiles, edges, whole, fit);
    edges_release(stencil->job, edges);
    return status;
}
