/* Fits a ruler to each axis of a drawing. */
#include "lattice/fit.h"
#include "lattice/ruler.h"

#include <math.h>

static enum maze_status inspect_rulers(struct tiles *tiles, const struct ruler rulers[AXES],
                                       enum demand demand, struct fit *fit)
{
    for (int axis = 0; axis < AXES; axis++)
        ruler_cut(&rulers[axis], &fit->bands[axis]);
    uint32_t wall = rulers[ACROSS].wall;
    fit->shape = (struct shape){wall, (uint32_t)lround(ruler_pitch(&rulers[ACROSS])) - wall};

    return fit_is_one_room(tiles->stencil, fit) ? MAZE_OK : fit_inspect(tiles, demand, fit);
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
enum maze_status fit_ragged_edges(struct tiles *tiles, const struct edges edges[AXES],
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

enum maze_status fit_ruled_tiles(struct tiles *tiles, struct fit *fit)
{
    struct stencil *stencil = tiles->stencil;
    *fit = (struct fit){.reading = stencil->reading};
    struct edges edges[AXES];
    enum maze_status status = edges_find(stencil, NULL, edges);
    if (status || (status = fit_alloc_bands(stencil, fit)))
        return status;
    status = fit_ragged_edges(tiles, edges, DEMAND_CELLS, fit);
    edges_release(stencil->job, edges);
    fit->found.passed &=
        fit_is_enclosed(fit) && MIN(fit->bands[ACROSS].count, fit->bands[DOWN].count) >= 5;
    return status;
}
