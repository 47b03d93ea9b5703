#include "lattice/ruler.h"

#include <math.h>
#include <string.h>

/* In a small maze, a line that walls only cross shows no edge. */
enum { MOST_HIDDEN_LINES = 4 };

double ruler_pitch(const struct ruler *ruler)
{
    struct span extent = ruler->edges->extent;
    return ((double)(extent.end - extent.begin) - ruler->wall) / ruler->cells;
}

static uint32_t line_begin(const struct ruler *ruler, uint32_t line)
{
    return ruler->edges->extent.begin + (uint32_t)lround(line * ruler_pitch(ruler));
}

static uint32_t nearest_line(const struct ruler *ruler, uint32_t pixel)
{
    double from_first = pixel - ruler->edges->extent.begin - ruler->wall / 2.0;
    return (uint32_t)MIN(MAX(lround(from_first / ruler_pitch(ruler)), 0), (long)ruler->cells);
}

/* A thin line may end anywhere within the line that it meets. A thick wall must rise and fall at
 * its faces, or two thin ones could pass for it; only a frame round the picture is excused. */
static bool edge_fits(const struct ruler *ruler, uint32_t at, uint32_t line)
{
    int64_t past_begin = (int64_t)at - line_begin(ruler, line), reach = ruler->reach;
    int64_t before_end = ruler->wall - past_begin;
    if (past_begin < -reach || before_end < -reach)
        return false;
    if (3 * ruler->wall <= ruler_pitch(ruler) + 1)
        return true;
    bool is_frame =
        (line == 0 && past_begin <= reach) || (line == ruler->cells && before_end <= reach);
    return ruler->cells > 1 &&
           (is_frame || ((past_begin <= reach || !maze_bit(ruler->edges->rises, at)) &&
                         (before_end <= reach || !maze_bit(ruler->edges->falls, at))));
}

bool ruler_fits(const struct ruler *ruler)
{
    const struct edges *edges = ruler->edges;
    if (!ruler->cells || ruler_pitch(ruler) < ruler->wall + 4 * ruler->reach)
        return false;
    uint32_t fallen_line = UINT32_MAX;
    for (uint32_t at = edges->extent.begin; (at = edges_next(edges, at)) < edges->extent.end;) {
        uint32_t line = nearest_line(ruler, at);
        /* In a sharp picture, a slit between two walls is meant. */
        bool is_slit = !ruler->is_blurred && line == fallen_line && maze_bit(edges->rises, at);
        if (is_slit || !edge_fits(ruler, at, line))
            return false;
        fallen_line = maze_bit(edges->falls, at) ? line : fallen_line;
    }
    return true;
}

bool ruler_find_cells(struct ruler *ruler)
{
    const struct edges *edges = ruler->edges;
    uint32_t most = MOST_HIDDEN_LINES;
    for (uint32_t at = edges->extent.begin; (at = edges_next(edges, at)) < edges->extent.end;)
        most++;
    for (ruler->cells = 1; ruler->cells <= most; ruler->cells++)
        if (ruler_fits(ruler))
            return true;
    return false;
}

void ruler_cut(const struct ruler *ruler, struct bands *bands)
{
    struct span extent = ruler->edges->extent;
    memset(bands->odd, 0, maze_row_words(extent.end) * sizeof *bands->odd);
    *bands = (struct bands){extent, 2 * ruler->cells + 1, bands->odd};
    for (uint32_t line = 0; line < ruler->cells; line++)
        set_bit_range(bands->odd, line_begin(ruler, line) + ruler->wall + ruler->reach,
                      line_begin(ruler, line + 1) - ruler->reach);
}
