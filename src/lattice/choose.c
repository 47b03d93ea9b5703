/* The negative of a lattice is a lattice too, with the cells as its posts. So two readings may both
 * fit, and each is given points for whatever would be odd in a real maze. The fewest points win. */
#include "lattice/choose.h"
#include "lattice/nesting.h"

#include <string.h>

enum { POINTS_FOR_NO_LATTICE = 3, MOST_CELLS_BY_ACCIDENT = 2, MOST_PIXELS_OF_OPEN_MAP = 48 * 48 };

static unsigned oddness(const struct stencil *stencil, const struct fit *fit)
{
    const struct bands *across = &fit->bands[ACROSS];
    const struct inspection *found = &fit->found;
    uint64_t width = fit_cells_along(fit, ACROSS), height = fit_cells_along(fit, DOWN);
    uint64_t rim = 2 * (width + height), shorter = MIN(width, height);
    uint32_t slack = axis_slack(stencil, fit->shape), wall = fit->shape.wall;
    uint32_t outer_wall =
        across->odd ? next_set_bit(across->odd, 0, stencil->width) - across->extent.begin : 1;

    /* An outer wall taken for a margin leaves a border full of gaps. */
    bool leaky = found->gap_count > MAX(2, rim / 16), porous = found->gap_count > MAX(4, rim / 16);
    /* A margin taken for the outer wall leaves a corridor all the way round. */
    bool ringed = shorter >= 8 && rim >= 64 && found->rim_walls <= MAX(2, rim / 64);
    bool tiny = shorter < 4 && fit_has_margin(fit, stencil);
    bool accidental = tiny && fit_cells(fit) <= MOST_CELLS_BY_ACCIDENT;
    bool thick = wall > fit->shape.cell + slack, massive = wall > 3 * (uint64_t)fit->shape.cell;
    bool uneven = outer_wall > wall + slack || wall > outer_wall + slack;
    unsigned points = 2U * leaky + 2U * porous + 2U * ringed + tiny + accidental + thick + uneven +
                      (massive && uneven);
    /* A maze that is faulty, and in no other way odd, is what users come to check. */
    return points + (found->miscounted && (points || fit_has_margin(fit, stencil)));
}

/* Fits the reading at `*next`, or else its stricter twin, and moves past both. */
static enum maze_status fit_next_wall(struct tiles *tiles, unsigned *next, struct fit *fit)
{
    struct stencil *stencil = tiles->stencil;
    enum maze_status status = MAZE_OK;
    fit->found.passed = false;
    do {
        stencil->reading = (*next)++;
        if (!status && !fit->found.passed)
            status = fit_lattice(tiles, DEMAND_CELLS_AND_POSTS, fit);
    } while (*next < stencil->reading_count && stencil->readings[*next].is_stricter);
    return status;
}

static enum maze_status refuse_to_guess(const struct stencil *stencil)
{
    return maze_fail(stencil->job->error, MAZE_BAD_INPUT, "cannot tell wall from floor: give %s",
                     stencil->wall_advice);
}

static enum preference prefer_by_points(const struct fit *custom, unsigned points,
                                        const struct fit *rival, const struct stencil *stencil)
{
    /* Small mazes too may have few walls along the rim, so this counts only against a rival. */
    bool may_be_ring = rival->found.rim_walls <= 2 && fit_has_margin(custom, stencil) &&
                       custom->found.passed && custom->found.gap_count <= 2;
    unsigned rival_points = oddness(stencil, rival) + may_be_ring + stencil->custom;
    unsigned lead_needed = custom->found.passed && rival_points > stencil->custom ? 2 : 1;
    if (rival_points + lead_needed <= points)
        return PREFER_RIVAL;
    return rival_points <= points ? PREFER_NEITHER : PREFER_CUSTOM;
}

/* Leaves `best->found.passed` false if the first reading, as tiles, is the best there is. */
static enum maze_status choose_lattice(struct tiles *tiles, struct fit *best)
{
    const struct stencil *stencil = tiles->stencil;
    unsigned next = 0;
    enum maze_status status = fit_next_wall(tiles, &next, best);
    if (status)
        return status;
    unsigned points = best->found.passed ? oddness(stencil, best) : POINTS_FOR_NO_LATTICE;
    if (next == stencil->reading_count ||
        (points < stencil->custom && !fit_may_be_negative(best, stencil)))
        return MAZE_OK;

    struct fit rival;
    if ((status = fit_next_wall(tiles, &next, &rival)) || !rival.found.passed ||
        fit_cells(&rival) <= MOST_CELLS_BY_ACCIDENT)
        return status;
    enum preference preference = fits_are_nested(best, &rival, stencil)
                                     ? prefer_nested(best, &rival, stencil)
                                     : prefer_by_points(best, points, &rival, stencil);
    if (preference == PREFER_RIVAL)
        *best = rival;
    return preference == PREFER_NEITHER ? refuse_to_guess(stencil) : MAZE_OK;
}

/* Walls seldom touch only at their corners, and the dots of a dithered photograph do all the time.
 */
static bool is_dithered(const struct stencil *stencil, const struct fit *fit)
{
    uint64_t tiles = (uint64_t)fit->bands[ACROSS].count * fit->bands[DOWN].count;
    return stencil->scale >= SCALE_BITMAP && !stencil->caller_insists &&
           fit->found.checkers > 100 + tiles / 50;
}

/* A photograph in two tones has blots that run off its edges. A small picture is spared, since
 * its pixels may well be the tiles of a map, unless it is noise. */
static bool is_blotted(const struct stencil *stencil, const struct fit *fit)
{
    uint64_t width = fit->bands[ACROSS].count, height = fit->bands[DOWN].count;
    if (stencil->scale < SCALE_BITMAP || stencil->caller_insists || fit->shape.cell > 1)
        return false;
    if (width * height <= MOST_PIXELS_OF_OPEN_MAP)
        return !fit_is_enclosed(fit) && fit->found.checkers > width * height / 20;
    return !fit_is_enclosed(fit) || fit->found.border_floor > (width + height) / 4;
}

/* With no lattice to confirm a reading, only custom and an outer wall speak for it. */
static enum maze_status vouch_for_tiles(const struct stencil *stencil, const struct fit *fit)
{
    if (stencil->doubt.status)
        return maze_fail(stencil->job->error, stencil->doubt.status, "%s", stencil->doubt.message);
    if (is_dithered(stencil, fit))
        return maze_fail(stencil->job->error, MAZE_BAD_INPUT,
                         "no maze: from pixel (0, 0) on it is speckled like a photograph (if it is "
                         "a map, give %s)",
                         stencil->wall_advice);
    if (is_blotted(stencil, fit))
        return maze_fail(stencil->job->error, MAZE_BAD_INPUT,
                         "no maze: from pixel (0, 0) on there is no lattice and no outer wall, as "
                         "in a photograph (if it is a map, give %s)",
                         stencil->wall_advice);
    bool vouched = stencil->custom == CUSTOM_FIRM || fit_is_enclosed(fit) ||
                   (stencil->custom == CUSTOM_WEAK && fit_is_mostly_walled(fit));
    return vouched ? MAZE_OK : refuse_to_guess(stencil);
}

static enum maze_status insist_on_cells(struct tiles *tiles, struct fit *fit)
{
    enum maze_status status = fit_lattice(tiles, DEMAND_CELLS, fit);
    if (status || fit->found.passed)
        return status;
    return maze_fail(tiles->stencil->job->error, MAZE_BAD_INPUT,
                     "no regular lattice has floor in every cell: leave out --model cells");
}

/* Pixels are the tiles of last resort. Ruled lines are better, and confirm their reading. */
static enum maze_status choose_tiles(struct tiles *tiles, bool *confirmed, struct fit *chosen)
{
    struct stencil *stencil = tiles->stencil;
    enum maze_status status = fit_tiles(tiles, chosen);
    if (status || stencil->scale != SCALE_IMAGE || chosen->shape.cell > 1)
        return status;
    unsigned end = *confirmed ? stencil->reading + 1 : stencil->reading_count;
    for (struct fit ruled; !status && stencil->reading < end; stencil->reading++)
        if (!(status = fit_ruled_tiles(tiles, &ruled)) && ruled.found.passed) {
            *chosen = ruled;
            *confirmed = true;
            break;
        }
    stencil->reading = chosen->reading;
    return status;
}

enum maze_status choose_fit(struct tiles *tiles, enum maze_model *model, struct fit *chosen)
{
    struct stencil *stencil = tiles->stencil;
    enum maze_status status = choose_lattice(tiles, chosen);
    if (status)
        return status;
    bool confirmed = chosen->found.passed;
    stencil->reading = confirmed ? chosen->reading : 0;
    if (*model == MAZE_MODEL_AUTO)
        *model = confirmed ? MAZE_MODEL_CELLS : MAZE_MODEL_TILES;

    if (*model == MAZE_MODEL_TILES)
        status = choose_tiles(tiles, &confirmed, chosen);
    else if (!confirmed)
        status = insist_on_cells(tiles, chosen);
    if (!status && !chosen->found.has_floor)
        status = maze_fail(stencil->job->error, MAZE_BAD_INPUT, "no maze: it is all wall");
    if (!status && !confirmed)
        status = vouch_for_tiles(stencil, chosen);
    memcpy(tiles->bands, chosen->bands, sizeof tiles->bands);
    return status;
}
