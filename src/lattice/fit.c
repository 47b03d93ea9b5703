#include "lattice/fit.h"
#include "lattice/ruler.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SHAPES = AXES * SHAPES_PER_AXIS, MOST_ENTRANCES = 4, WIDEST_ROOM_PITCH = 2000 };

static uint32_t side_of(const struct stencil *stencil, int axis)
{
    return axis == ACROSS ? stencil->width : stencil->height;
}

static enum maze_status inspect(struct tiles *tiles, enum demand demand, struct fit *fit)
{
    memcpy(tiles->bands, fit->bands, sizeof tiles->bands);
    return tiles_inspect(tiles, demand, &fit->found);
}

static enum maze_status try_single_pixels(struct tiles *tiles, enum demand demand, struct fit *fit)
{
    for (int axis = 0; axis < AXES; axis++) {
        uint32_t side = side_of(tiles->stencil, axis);
        maze_release(tiles->stencil->job, fit->bands[axis].odd);
        fit->bands[axis] = (struct bands){{0, side}, side, NULL};
    }
    fit->shape = (struct shape){1, 1};
    return inspect(tiles, demand, fit);
}

static enum maze_status alloc_bands(const struct stencil *stencil, struct fit *fit)
{
    for (int axis = 0; axis < AXES; axis++) {
        maze_release(stencil->job, fit->bands[axis].odd);
        if (!(fit->bands[axis].odd = stencil_alloc_row(stencil->job, side_of(stencil, axis))))
            return MAZE_OUT_OF_MEMORY;
    }
    return MAZE_OK;
}

static int finer_first(const void *first, const void *second)
{
    const struct shape *a = first, *b = second;
    uint32_t pitch_a = a->wall + a->cell, pitch_b = b->wall + b->cell;
    if (pitch_a != pitch_b)
        return pitch_a < pitch_b ? -1 : 1;
    return (a->wall > b->wall) - (a->wall < b->wall);
}

/* What either axis suggests, finest first and each once. */
static unsigned list_shapes(const struct edges edges[AXES], struct shape shapes[MAX_SHAPES])
{
    unsigned across = axis_suggest_shapes(&edges[ACROSS], shapes);
    unsigned down = axis_suggest_shapes(&edges[DOWN], shapes + across);
    if (!across || !down)
        return 0;
    qsort(shapes, across + down, sizeof *shapes, finer_first);
    unsigned count = 1;
    for (unsigned i = 1; i < across + down; i++)
        if (finer_first(&shapes[count - 1], &shapes[i]))
            shapes[count++] = shapes[i];
    return count;
}

/* Any empty room is a lattice of one wide cell. Only an image is likely to mean it so. */
static bool is_one_room(const struct stencil *stencil, const struct fit *fit)
{
    return stencil->scale < SCALE_IMAGE && fit->shape.cell > fit->shape.wall &&
           MIN(fit->bands[ACROSS].count, fit->bands[DOWN].count) < 4;
}

/* Square cells are tried first, because one axis of a small maze may leave its shape open. */
static enum maze_status try_shapes(struct tiles *tiles, const struct edges edges[AXES],
                                   enum demand demand, struct fit *fit)
{
    const struct stencil *stencil = tiles->stencil;
    struct shape shapes[MAX_SHAPES];
    unsigned count = list_shapes(edges, shapes);
    bool ruled_out[AXES][MAX_SHAPES] = {{false}};
    enum maze_status status = alloc_bands(stencil, fit);
    for (unsigned i = 0; i < count * (count + 1) && !status && !fit->found.passed; i++) {
        unsigned choice[AXES] = {i < count ? i : i / count - 1, i % count};
        bool cut = (i < count || choice[ACROSS] != choice[DOWN]) &&
                   !ruled_out[ACROSS][choice[ACROSS]] && !ruled_out[DOWN][choice[DOWN]];
        for (int axis = 0; cut && axis < AXES; axis++) {
            cut = axis_cut_lattice(stencil, &edges[axis], shapes[choice[axis]], &fit->bands[axis]);
            ruled_out[axis][choice[axis]] = !cut;
        }
        fit->shape = shapes[choice[ACROSS]];
        if (cut && !is_one_room(stencil, fit))
            status = inspect(tiles, demand, fit);
    }
    return status;
}

static enum maze_status inspect_rulers(struct tiles *tiles, const struct ruler rulers[AXES],
                                       enum demand demand, struct fit *fit)
{
    for (int axis = 0; axis < AXES; axis++)
        ruler_cut(&rulers[axis], &fit->bands[axis]);
    uint32_t wall = rulers[ACROSS].wall;
    fit->shape = (struct shape){wall, (uint32_t)lround(ruler_pitch(&rulers[ACROSS])) - wall};

    return is_one_room(tiles->stencil, fit) ? MAZE_OK : inspect(tiles, demand, fit);
}

static enum maze_status try_rulers(struct tiles *tiles, struct ruler rulers[AXES],
                                   enum demand demand, struct fit *fit)
{
    if (!ruler_find_cells(&rulers[ACROSS]) || !ruler_find_cells(&rulers[DOWN]))
        return MAZE_OK;
    /* The coarser axis may hide lines, and cells are likely to be square. */
    int coarse = ruler_pitch(&rulers[ACROSS]) > ruler_pitch(&rulers[DOWN]) ? ACROSS : DOWN;
    struct ruler square[AXES] = {rulers[ACROSS], rulers[DOWN]};
    square[coarse].cells = (uint32_t)lround(rulers[coarse].cells * ruler_pitch(&rulers[coarse]) /
                                            ruler_pitch(&rulers[!coarse]));
    enum maze_status status = MAZE_OK;
    if (square[coarse].cells != rulers[coarse].cells && ruler_fits(&square[coarse]))
        status = inspect_rulers(tiles, square, demand, fit);
    return status || fit->found.passed ? status : inspect_rulers(tiles, rulers, demand, fit);
}

/* The outer wall gives the thickness. It ends at the first fall, or behind a frame at the second.
 */
static enum maze_status try_ragged(struct tiles *tiles, const struct edges edges[AXES],
                                   enum demand demand, struct fit *fit)
{
    bool is_blurred = tiles->stencil->is_blurred;
    uint32_t walls[2] = {0};
    for (int axis = 0; axis < AXES; axis++) {
        struct span extent = edges[axis].extent;
        uint32_t first = next_set_bit(edges[axis].falls, extent.begin + 1, extent.end);
        uint32_t second = next_set_bit(edges[axis].falls, first + 1, extent.end);
        if (first == extent.end)
            return MAZE_OK;
        walls[0] = MAX(walls[0], first - extent.begin);
        walls[1] = axis ? MIN(walls[1], second - extent.begin) : second - extent.begin;
    }
    enum maze_status status = MAZE_OK;
    uint32_t most_reach = is_blurred ? MOST_SLACK : MIN(1 + walls[0] / 8, MOST_SLACK);
    for (uint32_t reach = 1; reach <= most_reach; reach++)
        for (size_t i = 0; i < COUNT_OF(walls) && !status && !fit->found.passed; i++) {
            struct ruler rulers[AXES] = {{&edges[ACROSS], walls[i], reach, 0, is_blurred},
                                         {&edges[DOWN], walls[i], reach, 0, is_blurred}};
            status = try_rulers(tiles, rulers, demand, fit);
        }
    return status;
}

/* An entrance need not fill its stretch of the outer wall, so the second try leaves that out. */
static enum maze_status try_scaled(struct tiles *tiles, enum demand demand, struct fit *fit)
{
    struct span interior[AXES];
    enum maze_status status = MAZE_OK;
    for (int tries = 0; tries < 2 && !status && !fit->found.passed; tries++) {
        struct edges edges[AXES];
        if ((status = edges_find(tiles->stencil, tries ? interior : NULL, edges)))
            break;
        status = try_shapes(tiles, edges, demand, fit);
        if (!status && !fit->found.passed && !tries && tiles->stencil->scale >= SCALE_BITMAP)
            status = try_ragged(tiles, edges, demand, fit);
        for (int axis = 0; axis < AXES; axis++)
            interior[axis] = edges_interior(&edges[axis]);
        edges_release(tiles->stencil->job, edges);
    }
    return status;
}

enum maze_status fit_lattice(struct tiles *tiles, enum demand demand, struct fit *fit)
{
    *fit = (struct fit){.reading = tiles->stencil->reading};
    /* Without the posts to contradict it, single pixels would fit many a coarser lattice too. */
    bool pixels_first = demand == DEMAND_CELLS_AND_POSTS;
    enum maze_status status = pixels_first ? try_single_pixels(tiles, demand, fit) : MAZE_OK;
    if (!status && !fit->found.passed && tiles->stencil->scale != SCALE_NONE)
        status = try_scaled(tiles, demand, fit);
    if (!status && !fit->found.passed && !pixels_first)
        status = try_single_pixels(tiles, demand, fit);
    return status;
}

static bool both_repeat(const struct edges edges[AXES], const struct span box[AXES],
                        struct shape shape)
{
    return axis_repeats(&edges[ACROSS], box[ACROSS], shape) &&
           axis_repeats(&edges[DOWN], box[DOWN], shape);
}

/* The coarsest shape that repeats along both axes: squares, or thin walls between wide cells. */
static struct shape image_tile_shape(const struct stencil *stencil, const struct edges edges[AXES],
                                     const struct span box[AXES])
{
    uint32_t width = box[ACROSS].end - box[ACROSS].begin;
    uint32_t shorter = MIN(width, box[DOWN].end - box[DOWN].begin);
    for (uint32_t pitch = MIN(shorter, WIDEST_ROOM_PITCH); pitch > 3; pitch--) {
        struct shape square = {pitch / 2, pitch / 2}, thin = {width % pitch, pitch - width % pitch};
        if (pitch % 2 == 0 && both_repeat(edges, box, square))
            return square;
        if (stencil->scale == SCALE_IMAGE && thin.wall && thin.wall < thin.cell &&
            both_repeat(edges, box, thin))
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
    enum maze_status status = alloc_bands(stencil, fit);
    if (status)
        return status;
    axis_cut_evenly(box[ACROSS], fit->shape, &fit->bands[ACROSS]);
    axis_cut_evenly(box[DOWN], down, &fit->bands[DOWN]);
    return inspect(tiles, DEMAND_NOTHING, fit);
}

enum maze_status fit_tiles(struct tiles *tiles, struct fit *fit)
{
    struct stencil *stencil = tiles->stencil;
    *fit = (struct fit){.reading = stencil->reading};
    if (stencil->scale <= SCALE_MAP)
        return try_single_pixels(tiles, DEMAND_NOTHING, fit);
    struct edges edges[AXES];
    enum maze_status status = edges_find(stencil, NULL, edges);
    if (status)
        return status;
    const struct span walled[AXES] = {edges[ACROSS].extent, edges[DOWN].extent};
    const struct span whole[AXES] = {{0, stencil->width}, {0, stencil->height}};
    status = try_tiles(tiles, edges, walled[DOWN].end ? walled : whole, fit);
    if (!status && fit_has_margin(fit, stencil) && !(fit_is_enclosed(fit) && fit->found.has_floor))
        status = try_tiles(tiles, edges, whole, fit);
    edges_release(stencil->job, edges);
    return status;
}

enum maze_status fit_ruled_tiles(struct tiles *tiles, struct fit *fit)
{
    struct stencil *stencil = tiles->stencil;
    *fit = (struct fit){.reading = stencil->reading};
    struct edges edges[AXES];
    enum maze_status status = edges_find(stencil, NULL, edges);
    if (status || (status = alloc_bands(stencil, fit)))
        return status;
    status = try_ragged(tiles, edges, DEMAND_CELLS, fit);
    edges_release(stencil->job, edges);
    fit->found.passed &=
        fit_is_enclosed(fit) && MIN(fit->bands[ACROSS].count, fit->bands[DOWN].count) >= 5;
    return status;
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
