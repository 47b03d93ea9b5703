/* Tries the likeliest lattices first: single pixels, then the shapes that the edges suggest. */
#include "lattice/fit.h"

#include <stdlib.h>

enum { MAX_SHAPES = AXES * SHAPES_PER_AXIS };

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

/* Square cells are tried first, because one axis of a small maze may leave its shape open. */
static enum maze_status try_shapes(struct tiles *tiles, const struct edges edges[AXES],
                                   enum demand demand, struct fit *fit)
{
    const struct stencil *stencil = tiles->stencil;
    struct shape shapes[MAX_SHAPES];
    unsigned count = list_shapes(edges, shapes);
    if (!count)
        return MAZE_OK;
    bool ruled_out[AXES][MAX_SHAPES] = {{false}};
    enum maze_status status = fit_alloc_bands(stencil, fit);
    for (unsigned i = 0; i < count * (count + 1) && !status && !fit->found.passed; i++) {
        unsigned choice[AXES] = {i < count ? i : i / count - 1, i % count};
        bool cut = (i < count || choice[ACROSS] != choice[DOWN]) &&
                   !ruled_out[ACROSS][choice[ACROSS]] && !ruled_out[DOWN][choice[DOWN]];
        for (int axis = 0; cut && axis < AXES; axis++) {
            cut = axis_cut_lattice(stencil, &edges[axis], shapes[choice[axis]], &fit->bands[axis]);
            ruled_out[axis][choice[axis]] = !cut;
        }
        fit->shape = shapes[choice[ACROSS]];
        if (cut && !fit_is_one_room(stencil, fit))
            status = fit_inspect(tiles, demand, fit);
    }
    return status;
}

/* Where the outer wall is cropped off, and no wall ends at the last line of posts, that line and
 * the cells behind it look like one thick wall with a gap at every cell. So that is tried first. */
static enum maze_status try_open_ends(struct tiles *tiles, const struct edges edges[AXES],
                                      enum demand demand, struct fit *fit)
{
    unsigned thick_ends = 0;
    for (int axis = 0; axis < AXES; axis++) {
        struct span extent = edges[axis].extent, interior = edges_interior(&edges[axis]);
        struct shape shape = {interior.begin - extent.begin, length_of(interior)};
        if (extent.end - interior.end > shape.wall + axis_slack(tiles->stencil, shape))
            thick_ends |= 1U << axis;
    }
    enum maze_status status = MAZE_OK;
    for (unsigned ends = thick_ends + 1; ends-- > 0 && !status && !fit->found.passed;) {
        struct edges tried[AXES] = {edges[ACROSS], edges[DOWN]};
        for (int axis = 0; axis < AXES; axis++)
            tried[axis].is_open_ended = ends >> axis & 1;
        if (!(ends & ~thick_ends))
            status = try_shapes(tiles, tried, demand, fit);
    }
    return status;
}

/* Sets `*body` to the rows that would be left without a title or a caption, if there is one. */
static enum maze_status try_rows(struct tiles *tiles, struct span *body, enum demand demand,
                                 struct fit *fit)
{
    struct stencil *stencil = tiles->stencil;
    struct view view = view_of_rows(stencil, *body);
    struct edges edges[AXES];
    enum maze_status status = edges_find(stencil, &view, edges);
    if (status)
        return status;
    status = try_open_ends(tiles, edges, demand, fit);
    if (!status && !fit->found.passed && stencil->scale >= SCALE_BITMAP)
        status = fit_ragged_edges(tiles, edges, demand, fit);
    uint64_t tallest = length_of(edges[DOWN].tallest), all = length_of(edges[DOWN].extent);
    if (stencil->scale >= SCALE_BITMAP && tallest < all && 3 * tallest > 2 * all)
        *body = edges[DOWN].tallest;
    for (int axis = 0; axis < AXES; axis++)
        view.window[axis] = edges_interior(&edges[axis]);
    edges_release(stencil->job, edges);

    /* An entrance need not fill its stretch of the outer wall, so a second try leaves that out. */
    if (status || fit->found.passed || (status = edges_find(stencil, &view, edges)))
        return status;
    status = try_shapes(tiles, edges, demand, fit);
    edges_release(stencil->job, edges);
    return status;
}

static enum maze_status try_scaled(struct tiles *tiles, enum demand demand, struct fit *fit)
{
    struct span body = {0, tiles->stencil->height};
    enum maze_status status = try_rows(tiles, &body, demand, fit);
    bool has_title = length_of(body) < tiles->stencil->height;
    return status || fit->found.passed || !has_title ? status : try_rows(tiles, &body, demand, fit);
}

enum maze_status fit_lattice(struct tiles *tiles, enum demand demand, struct fit *fit)
{
    *fit = (struct fit){.reading = tiles->stencil->reading};
    /* Without the posts to contradict it, single pixels would fit many a coarser lattice too. */
    bool pixels_first = demand == DEMAND_CELLS_AND_POSTS;
    enum maze_status status = pixels_first ? fit_single_pixels(tiles, demand, fit) : MAZE_OK;
    if (!status && !fit->found.passed && tiles->stencil->scale != SCALE_NONE)
        status = try_scaled(tiles, demand, fit);
    if (!status && !fit->found.passed && !pixels_first)
        status = fit_single_pixels(tiles, demand, fit);
    return status;
}
