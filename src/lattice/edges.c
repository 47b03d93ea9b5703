#include "lattice/edges.h"

#include <string.h>

struct finder {
    struct stencil *stencil;
    struct edges *edges;
    struct view view;
    uint32_t run_begin; /* the row after the last that held no wall */
    uint64_t *columns;  /* a mask of the window */
    uint64_t *row, *above;
    uint64_t *walled; /* the columns that hold any wall */
};

static void note_edges_across(const struct finder *finder)
{
    const struct edges *across = &finder->edges[ACROSS];
    uint64_t carry = 0;
    for (size_t i = 0; i < maze_row_words(finder->stencil->width); i++) {
        uint64_t here = finder->row[i], before = here << 1 | carry;
        across->rises[i] |= here & ~before;
        across->falls[i] |= before & ~here;
        carry = here >> 63;
    }
}

static void note_edges_down(struct finder *finder, uint32_t y)
{
    struct edges *down = &finder->edges[DOWN];
    uint64_t rises = 0, falls = 0, walls = 0;
    for (size_t i = 0; i < maze_row_words(finder->stencil->width); i++) {
        rises |= finder->row[i] & ~finder->above[i] & finder->columns[i];
        falls |= finder->above[i] & ~finder->row[i] & finder->columns[i];
        walls |= finder->row[i];
        finder->walled[i] |= finder->row[i];
    }
    if (rises)
        maze_set_bit(down->rises, y);
    if (falls)
        maze_set_bit(down->falls, y);
    if (walls)
        down->extent = (struct span){down->extent.end ? down->extent.begin : y, y + 1};
    else
        finder->run_begin = y + 1;
    if (y + 1 - finder->run_begin > length_of(down->tallest))
        down->tallest = (struct span){finder->run_begin, y + 1};
}

static bool holds(struct span span, uint32_t position)
{
    return position >= span.begin && position < span.end;
}

static enum maze_status scan_rows(struct finder *finder)
{
    struct stencil *stencil = finder->stencil;
    for (uint32_t y = 0; y < stencil->height; y++) {
        enum maze_status status = stencil_checkpoint(stencil, y, stencil->height);
        if (status || (status = stencil_read(stencil, y, finder->row)))
            return status;
        if (!holds(finder->view.rows, y))
            memset(finder->row, 0, maze_row_words(stencil->width) * sizeof *finder->row);
        if (holds(finder->view.window[DOWN], y))
            note_edges_across(finder);
        note_edges_down(finder, y);
        uint64_t *spare = finder->above;
        finder->above = finder->row;
        finder->row = spare;
    }
    return MAZE_OK;
}

static void settle_extents(const struct finder *finder)
{
    const struct stencil *stencil = finder->stencil;
    if (!stencil->may_have_margin) {
        finder->edges[ACROSS].extent = (struct span){0, stencil->width};
        finder->edges[DOWN].extent = (struct span){0, stencil->height};
        return;
    }
    struct span extent = {next_set_bit(finder->walled, 0, stencil->width), stencil->width};
    while (extent.end > extent.begin && !maze_bit(finder->walled, extent.end - 1))
        extent.end--;
    finder->edges[ACROSS].extent = extent;
}

enum maze_status edges_find(struct stencil *stencil, const struct view *view,
                            struct edges edges[AXES])
{
    const struct view whole = view_of_rows(stencil, (struct span){0, stencil->height});
    for (int axis = 0; axis < AXES; axis++) {
        size_t words = maze_row_words(whole.window[axis].end);
        uint64_t *bits = maze_alloc(stencil->job, 2 * words, sizeof *bits);
        if (!bits)
            return MAZE_OUT_OF_MEMORY;
        edges[axis] = (struct edges){.rises = bits, .falls = bits + words};
    }

    size_t words = maze_row_words(stencil->width) + STENCIL_SLACK_WORDS;
    uint64_t *rows = maze_alloc(stencil->job, 4 * words, sizeof *rows);
    if (!rows)
        return MAZE_OUT_OF_MEMORY;
    struct finder finder = {.stencil = stencil,
                            .edges = edges,
                            .view = view ? *view : whole,
                            .columns = rows,
                            .row = rows + words,
                            .above = rows + 2 * words,
                            .walled = rows + 3 * words};
    set_bit_range(finder.columns, finder.view.window[ACROSS].begin, finder.view.window[ACROSS].end);
    enum maze_status status = scan_rows(&finder);
    settle_extents(&finder);
    maze_release(stencil->job, rows);
    return status;
}

void edges_release(struct maze_job *job, struct edges edges[AXES])
{
    for (int axis = 0; axis < AXES; axis++)
        maze_release(job, edges[axis].rises);
}

uint32_t edges_next(const struct edges *edges, uint32_t position)
{
    for (uint32_t at = position + 1; at < edges->extent.end; at = (at | 63) + 1) {
        uint64_t ahead = (edges->rises[at / 64] | edges->falls[at / 64]) >> at % 64;
        if (ahead)
            return MIN(at + (uint32_t)__builtin_ctzll(ahead), edges->extent.end);
    }
    return edges->extent.end;
}

struct span edges_interior(const struct edges *edges)
{
    uint32_t end = edges->extent.end;
    uint32_t begin = next_set_bit(edges->falls, edges->extent.begin + 1, end);
    for (uint32_t at = end; !edges->is_open_ended && at-- > begin && !maze_bit(edges->falls, at);)
        if (maze_bit(edges->rises, at))
            return (struct span){begin, at};
    return (struct span){begin, end};
}
