#include "formats/overlay.h"
#include "core/compiler.h"

#include <stdlib.h>

enum { HALO_SPOTS = 3 * 3 };

static struct maze_cell tile_of(const struct drawing *drawing, struct maze_cell cell)
{
    return (struct maze_cell){drawing_tile(drawing, cell.x), drawing_tile(drawing, cell.y)};
}

static bool same_cell(struct maze_cell a, struct maze_cell b)
{
    return a.x == b.x && a.y == b.y;
}

static bool is_loop(const struct maze_path *path)
{
    return path->length > 1 && same_cell(path->from, path->to);
}

static void add_to_trail(const struct overlay *overlay, struct maze_cell tile)
{
    maze_set_bit(overlay->trail, (uint64_t)tile.y * overlay->columns + tile.x);
}

static void lay_trail(const struct overlay *overlay, const struct drawing *drawing)
{
    const struct maze_path *path = drawing->picture.path;
    struct maze_cell tile = tile_of(drawing, path->from);
    add_to_trail(overlay, tile);
    for (uint64_t i = 0; i + 1 < path->length; i++) {
        enum maze_direction move = maze_path_move(path, i);
        add_to_trail(overlay, tile = maze_step(tile, move));
        if (!drawing->picture.as_tiles)
            add_to_trail(overlay, tile = maze_step(tile, move));
    }
}

static void add_spot(struct overlay *overlay, struct maze_cell tile, enum ink ink)
{
    overlay->spots[overlay->spot_count++] =
        (struct spot){.column = tile.x, .row = tile.y, .ink = ink};
}

static void add_mark(struct overlay *overlay, const struct drawing *drawing, struct maze_mark mark)
{
    struct maze_cell tile = tile_of(drawing, mark.cell);
    enum ink ink = (enum ink)(INK_MARK + (int)mark.kind);
    add_spot(overlay, tile, ink);
    for (uint32_t i = 0; i < HALO_SPOTS && drawing->has_wide_marks; i++)
        overlay->spots[overlay->spot_count++] =
            (struct spot){tile.x + i % 3 - 1, tile.y + i / 3 - 1, ink, true};
}

/* A path that ends at an opening is drawn on through it. */
static void add_opening(struct overlay *overlay, const struct drawing *drawing,
                        struct maze_opening opening)
{
    const struct maze_path *path = drawing->picture.path;
    struct maze_cell gap = maze_step(tile_of(drawing, opening.cell), opening.side);
    add_spot(overlay, gap, INK_FLOOR);
    if (path && path->length && !is_loop(path) &&
        (same_cell(opening.cell, path->from) || same_cell(opening.cell, path->to)))
        add_to_trail(overlay, gap);
}

/* The ink settles which of two marks on one tile shows, whatever the sort does with ties. */
static int compare_spots(const void *first, const void *second)
{
    const struct spot *a = first, *b = second;
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row) : (int)a->ink - (int)b->ink;
}

enum maze_status overlay_open(struct overlay *overlay, const struct drawing *drawing)
{
    const struct maze_picture *picture = &drawing->picture;
    const struct maze_path *path = picture->path;
    *overlay = (struct overlay){.columns = drawing->columns, .rows = drawing->rows};
    uint64_t marks = (picture->mark_count + 2) * (drawing->has_wide_marks ? 1 + HALO_SPOTS : 1);
    overlay->spots =
        maze_alloc(drawing->job, picture->opening_count + marks, sizeof *overlay->spots);
    if (!overlay->spots)
        return MAZE_OUT_OF_MEMORY;

    if (path && path->length) {
        uint64_t tiles = (uint64_t)drawing->columns * drawing->rows;
        overlay->trail = maze_alloc(drawing->job, tiles / 64 + 1, sizeof *overlay->trail);
        if (!overlay->trail)
            return MAZE_OUT_OF_MEMORY;
        lay_trail(overlay, drawing);
    }
    if (path && !is_loop(path)) {
        add_mark(overlay, drawing, (struct maze_mark){path->from, MAZE_MARK_START});
        add_mark(overlay, drawing, (struct maze_mark){path->to, MAZE_MARK_END});
    }
    for (size_t i = 0; i < picture->mark_count; i++)
        add_mark(overlay, drawing, picture->marks[i]);
    for (size_t i = 0; i < picture->opening_count && !picture->as_tiles; i++)
        add_opening(overlay, drawing, picture->openings[i]);
    qsort(overlay->spots, overlay->spot_count, sizeof *overlay->spots, compare_spots);
    return MAZE_OK;
}

uint32_t overlay_next_on_trail(const struct overlay *overlay, uint32_t column, uint32_t row)
{
    uint64_t start = (uint64_t)row * overlay->columns, end = start + overlay->columns;
    for (uint64_t at = start + column; overlay->trail && at < end; at = (at | 63) + 1) {
        uint64_t ahead = overlay->trail[at / 64] >> at % 64;
        if (ahead)
            return (uint32_t)(MIN(at + (uint64_t)__builtin_ctzll(ahead), end) - start);
    }
    return overlay->columns;
}
