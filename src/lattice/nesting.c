#include "lattice/nesting.h"

/* A real maze with a longer rim than this is unlikely to have a corridor all the way round. */
enum { LONGEST_RING_BY_ACCIDENT = 22 };

/* Up to these sizes a picture with even walls is taken at its word, with a loop and without. */
enum { MOST_CELLS_OF_A_PLAIN_RING = 12, MOST_CELLS_OF_A_RINGED_TREE = 256 };

bool fit_may_be_negative(const struct fit *fit, const struct stencil *stencil)
{
    const struct inspection *found = &fit->found;
    bool may_be_inverted = stencil->custom != CUSTOM_FIRM || stencil->scale >= SCALE_BITMAP;
    return may_be_inverted && found->passed && found->is_counted && !found->gap_count &&
           found->rim_walls <= 2 && !fit_has_margin(fit, stencil);
}

static bool holds(const struct fit *outer, const struct fit *inner, const struct stencil *stencil)
{
    return fit_may_be_negative(outer, stencil) && inner->found.passed &&
           fit_has_margin(inner, stencil) &&
           fit_cells_along(outer, ACROSS) == fit_cells_along(inner, ACROSS) + 1 &&
           fit_cells_along(outer, DOWN) == fit_cells_along(inner, DOWN) + 1;
}

bool fits_are_nested(const struct fit *one, const struct fit *other, const struct stencil *stencil)
{
    return holds(one, other, stencil) || holds(other, one, stencil);
}

static bool is_thick(const struct fit *fit)
{
    return fit->shape.wall > fit->shape.cell;
}

static bool is_sliver(const struct fit *fit)
{
    return MIN(fit_cells_along(fit, ACROSS), fit_cells_along(fit, DOWN)) < 2;
}

/* A margin may have any width, and an outer wall is seldom unlike the other walls. */
static bool is_framed_by_margin(const struct fit *outer, const struct fit *inner,
                                const struct stencil *stencil)
{
    uint32_t slack = stencil->is_blurred ? MOST_SLACK : 0, wall = outer->shape.wall;
    for (int axis = 0; axis < AXES; axis++) {
        struct span extent = inner->bands[axis].extent;
        uint32_t after = outer->bands[axis].extent.end - extent.end;
        if (MAX(extent.begin, after) > wall + slack || MIN(extent.begin, after) + slack < wall)
            return true;
    }
    return false;
}

static bool has_long_rim(const struct fit *outer)
{
    return 2 * (fit_cells_along(outer, ACROSS) + fit_cells_along(outer, DOWN)) >
           LONGEST_RING_BY_ACCIDENT;
}

static enum preference judge_custom_outside(const struct fit *outer, const struct fit *inner,
                                            const struct stencil *stencil)
{
    bool is_odd = is_framed_by_margin(outer, inner, stencil) || is_thick(outer);
    bool only_inner_is_tree = outer->found.miscounted && !inner->found.miscounted;
    if (is_odd && inner->found.is_near_tree && has_long_rim(outer))
        return PREFER_RIVAL;
    if (is_sliver(inner))
        return PREFER_CUSTOM;
    if (is_odd && only_inner_is_tree)
        return PREFER_RIVAL;
    if (is_odd)
        return outer->found.miscounted || is_framed_by_margin(outer, inner, stencil)
                   ? PREFER_NEITHER
                   : PREFER_CUSTOM;
    uint64_t cells = fit_cells(outer);
    bool is_open_question =
        has_long_rim(outer) ? inner->found.is_near_tree &&
                                  (outer->found.miscounted || cells > MOST_CELLS_OF_A_RINGED_TREE)
                            : only_inner_is_tree && cells > MOST_CELLS_OF_A_PLAIN_RING &&
                                  stencil->custom != CUSTOM_FIRM;
    return is_open_question ? PREFER_NEITHER : PREFER_CUSTOM;
}

static enum preference judge_custom_inside(const struct fit *outer, const struct fit *inner,
                                           const struct stencil *stencil)
{
    if (is_thick(outer) || is_framed_by_margin(outer, inner, stencil))
        return PREFER_CUSTOM;
    bool only_outer_is_tree = !outer->found.miscounted && inner->found.miscounted;
    if (only_outer_is_tree && fit_cells(outer) <= MOST_CELLS_OF_A_RINGED_TREE)
        return PREFER_NEITHER;
    if (stencil->custom == CUSTOM_FIRM || has_long_rim(outer))
        return PREFER_CUSTOM;
    if (is_sliver(inner))
        return outer->found.miscounted ? PREFER_NEITHER : PREFER_RIVAL;
    return outer->found.miscounted && !inner->found.miscounted ? PREFER_CUSTOM : PREFER_NEITHER;
}

enum preference prefer_nested(const struct fit *custom, const struct fit *rival,
                              const struct stencil *stencil)
{
    return holds(custom, rival, stencil) ? judge_custom_outside(custom, rival, stencil)
                                         : judge_custom_inside(rival, custom, stencil);
}
