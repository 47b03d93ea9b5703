/* A fall with a rise as the next edge is a clearing: no wall begins or ends inside it, so it is one
 * cell, or several whose walls never show. The stretch between two clearings is one wall, or again
 * hides whole cells. Any leak between two walls makes a clearing of its own, so none is missed. */
#include "lattice/axis.h"

#include <stdlib.h>
#include <string.h>

/* The first clearing that begins at `from` or later; empty if there is none. */
static struct span next_clearing(const struct edges *edges, uint32_t from)
{
    uint32_t end = edges->extent.end;
    for (uint32_t at = next_set_bit(edges->falls, from, end); at < end;) {
        uint32_t next = edges_next(edges, at);
        if (next == end || maze_bit(edges->rises, next))
            return (struct span){at, next};
        at = next;
    }
    return (struct span){end, end};
}

unsigned axis_suggest_shapes(const struct edges *edges, struct shape shapes[SHAPES_PER_AXIS])
{
    struct span interior = edges_interior(edges);
    if (!length_of(interior))
        return 0;
    struct span clearing = next_clearing(edges, interior.begin);
    uint32_t inner_wall = UINT32_MAX, cell = UINT32_MAX;
    for (struct span next; length_of(next = next_clearing(edges, clearing.end)); clearing = next) {
        inner_wall = MIN(inner_wall, next.begin - clearing.end);
        cell = MIN(cell, length_of(clearing));
    }
    uint32_t outer_wall = interior.begin - edges->extent.begin, last_cell = length_of(clearing);
    shapes[0] = (struct shape){outer_wall, MIN(cell, last_cell)};
    if (cell == UINT32_MAX || !inner_wall)
        return 1;
    shapes[1] = (struct shape){inner_wall, shapes[0].cell};
    shapes[2] = (struct shape){outer_wall, cell};
    shapes[3] = (struct shape){inner_wall, cell};
    return 4;
}

uint32_t axis_slack(const struct stencil *stencil, struct shape shape)
{
    if (stencil->scale < SCALE_BITMAP || shape.cell < 2 || shape.wall + shape.cell < 4)
        return 0;
    return stencil->is_blurred && shape.wall + shape.cell >= 6 ? MOST_SLACK : 1;
}

struct cutter {
    struct bands *bands;
    int64_t wall, pitch, slack;
};

static void add_cell(const struct cutter *cutter, int64_t begin, int64_t end)
{
    set_bit_range(cutter->bands->odd, (size_t)begin, (size_t)end);
    cutter->bands->count += 2;
}

/* Fills a stretch with `fewest` cells or more and the walls between them. With no cell, it runs
 * backwards by one wall. */
static bool cut_cells(const struct cutter *cutter, int64_t begin, int64_t end, int64_t fewest)
{
    int64_t length = end - begin + cutter->wall;
    int64_t cells = length <= cutter->slack ? 0 : (length + cutter->pitch / 2) / cutter->pitch;
    cells = MAX(cells, fewest);
    if (llabs(length - cells * cutter->pitch) > cutter->slack * MAX(cells, 1) ||
        (cells && length / cells <= cutter->wall))
        return false;
    for (int64_t i = 0; i < cells; i++)
        add_cell(cutter, begin + length * i / cells,
                 begin + length * (i + 1) / cells - cutter->wall);
    return true;
}

/* The same, but the last cell may be narrower. */
static bool cut_last_cells(const struct cutter *cutter, int64_t begin, int64_t end, int64_t fewest)
{
    if (cut_cells(cutter, begin, end, fewest))
        return true;
    if (end <= begin)
        return false;
    int64_t last = end - 1 - (end - 1 - begin) % cutter->pitch;
    if (end - last > cutter->pitch - cutter->wall)
        return false;
    add_cell(cutter, last, end);
    return cut_cells(cutter, begin, last - cutter->wall, 0);
}

static bool cut_interior(const struct cutter *cutter, const struct edges *edges)
{
    struct span interior = edges_interior(edges);
    struct span clearing = next_clearing(edges, interior.begin);
    int64_t wall = cutter->wall;
    if (clearing.begin > interior.begin &&
        !cut_cells(cutter, interior.begin, clearing.begin - wall, 1))
        return false;
    for (struct span next; length_of(next = next_clearing(edges, clearing.end)); clearing = next)
        if (!cut_cells(cutter, clearing.begin, clearing.end, 1) ||
            !cut_cells(cutter, clearing.end + wall, next.begin - wall, 0))
            return false;
    if (interior.end <= clearing.end)
        return cut_last_cells(cutter, clearing.begin, clearing.end, 1);
    return cut_cells(cutter, clearing.begin, clearing.end, 1) &&
           cut_last_cells(cutter, clearing.end + wall, interior.end, 1);
}

static bool edges_agree(const struct edges *edges, const struct bands *bands)
{
    for (uint32_t at = edges->extent.begin; (at = edges_next(edges, at)) < edges->extent.end;)
        if (maze_bit(bands->odd, at) == maze_bit(bands->odd, at - 1))
            return false;
    return true;
}

bool axis_cut_lattice(const struct stencil *stencil, const struct edges *edges, struct shape shape,
                      struct bands *bands)
{
    struct span extent = edges->extent;
    memset(bands->odd, 0, maze_row_words(extent.end) * sizeof *bands->odd);
    *bands = (struct bands){extent, 0, bands->odd};
    struct cutter cutter = {bands, shape.wall, (int64_t)shape.wall + shape.cell,
                            axis_slack(stencil, shape)};
    if (!cut_interior(&cutter, edges))
        return false;
    bands->count += !maze_bit(bands->odd, extent.end - 1);

    /* A line that overshoots the last wall by a pixel makes no cell. */
    bool overshoots = stencil->scale == SCALE_IMAGE && shape.cell > 4 && bands->count % 2 == 0 &&
                      !maze_bit(bands->odd, extent.end - 2);
    return !overshoots && edges_agree(edges, bands);
}

bool axis_repeats(const struct edges *edges, struct span extent, struct shape shape)
{
    for (uint32_t at = extent.begin; at < extent.end;) {
        at = at < edges->extent.begin ? edges->extent.begin
             : at < edges->extent.end ? edges_next(edges, at)
                                      : extent.end;
        uint32_t phase = (at - extent.begin) % (shape.wall + shape.cell);
        if (phase != 0 && phase != shape.wall)
            return false;
    }
    return true;
}

void axis_cut_evenly(struct span extent, struct shape shape, struct bands *bands)
{
    *bands = (struct bands){extent, 0, bands->odd};
    for (uint32_t at = extent.begin; at < extent.end; bands->count++) {
        uint32_t next = at + (bands->count % 2 ? shape.cell : shape.wall);
        if (bands->count % 2)
            set_bit_range(bands->odd, at, next);
        at = next;
    }
}

static uint32_t band_end(const struct bands *bands, uint32_t begin)
{
    uint32_t end = begin + 1;
    while (end < bands->extent.end && maze_bit(bands->odd, end) == maze_bit(bands->odd, begin))
        end++;
    return end;
}

uint32_t band_at(const struct bands *bands, uint32_t pixel)
{
    if (!bands->odd)
        return MIN(pixel, bands->count - 1);
    uint32_t band = 0;
    for (uint32_t at = bands->extent.begin; band + 1 < bands->count; band++)
        if ((at = band_end(bands, at)) > pixel)
            break;
    return band;
}

uint32_t band_middle(const struct bands *bands, uint32_t band)
{
    if (!bands->odd)
        return band;
    uint32_t begin = bands->extent.begin;
    while (band--)
        begin = band_end(bands, begin);
    return (begin + band_end(bands, begin) - 1) / 2;
}
