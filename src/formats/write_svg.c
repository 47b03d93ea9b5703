/* SVG, with the geometry of the PNG. Walls between cells are strokes, each as long as it can be,
 * which suits a plotter or an editor. Rooms are rectangles, over a legend of their colours. */
#include "core/compiler.h"
#include "formats/canvas.h"
#include "formats/svg_legend.h"
#include "formats/svg_pen.h"

#include <maze/rooms.h>

#include <inttypes.h>

/* Past these, viewers give up. A shaded maze has an element for most cells. */
enum { MAX_CELLS = 4096 * 4096, MAX_SHADED_CELLS = 512 * 512 };

enum { MIN_LEGEND_WIDTH = 960, WORK_PER_SHAPE = 64 };

static enum maze_status check_svg(const struct drawing *drawing, struct maze_error *error)
{
    bool shaded = drawing->picture.style == MAZE_STYLE_DISTANCE;
    unsigned limit = shaded ? MAX_SHADED_CELLS : MAX_CELLS;
    uint64_t cells = (uint64_t)drawing->width * drawing->height;
    if (cells > limit)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "%" PRIu64 " cells are too many for %s svg, which holds %u: choose png",
                         cells, shaded ? "a shaded" : "an", limit);
    return MAZE_OK;
}

struct page {
    struct pen pen;
    uint8_t *tiles;
    uint32_t *wall_tops; /* for each column of posts, the row at which its wall began */
    uint64_t *walls_above;
};

static void take_pen(struct pen *pen, enum ink ink, unsigned stroke_width)
{
    if (pen->ink != ink || pen->stroke_width != stroke_width)
        pen_lift(pen);
    pen->ink = ink;
    pen->stroke_width = stroke_width;
}

/* One rectangle for each run of tiles in an ink other than the background's. */
static enum maze_status fill_runs(const struct canvas *canvas, void *context)
{
    struct page *page = context;
    const uint8_t *tiles = page->tiles;
    enum ink background = canvas->tints ? INK_WALL : INK_FLOOR;
    canvas_paint(canvas, page->tiles);
    for (uint32_t start = 0, end, columns = canvas->drawing->columns; start < columns;
         start = end) {
        for (end = start + 1; end < columns && tiles[end] == tiles[start];)
            end++;
        if (tiles[start] != background) {
            take_pen(&page->pen, tiles[start], 0);
            pen_fill(&page->pen, start, canvas->row, end - start, 1);
        }
    }
    return MAZE_OK;
}

/* Of word `index` of the current row, the tiles that are wall. */
static uint64_t walls_in(const struct canvas *canvas, size_t index)
{
    uint32_t columns = canvas->drawing->columns;
    bool last = index + 1 == maze_row_words(columns);
    return ~canvas->floor[index] & (last ? maze_last_word_mask(columns) : UINT64_MAX);
}

#define POSTS UINT64_C(0x5555555555555555)

/* Ends the walls of word `index` that reach the post in `row` and go no further, and begins those
 * that start there. `below` has the walls under that row. */
static void stroke_verticals(struct page *page, size_t index, uint32_t row, uint64_t below)
{
    uint64_t above = page->walls_above[index];
    for (uint64_t bits = above & ~below; bits; bits &= bits - 1) {
        uint32_t x = (uint32_t)(64 * index) + (uint32_t)__builtin_ctzll(bits);
        pen_stroke(&page->pen, x, page->wall_tops[x / 2], x, row);
    }
    for (uint64_t bits = below & ~above; bits; bits &= bits - 1)
        page->wall_tops[(64 * index + (size_t)__builtin_ctzll(bits)) / 2] = row;
    page->walls_above[index] = below;
}

/* A post with no wall beside it gets a stroke of its own, unless a wall from above covers it. */
static void stroke_horizontals(struct page *page, const struct canvas *canvas)
{
    uint32_t start = 0, row = canvas->row;
    uint64_t carry = 0;
    for (size_t i = 0; i < maze_row_words(canvas->drawing->columns); i++) {
        uint64_t east = walls_in(canvas, i) >> 1 & POSTS, west = east << 2 | carry;
        uint64_t lone = walls_in(canvas, i) & POSTS & ~(east | west | page->walls_above[i]);
        for (uint64_t ends = (east ^ west) | lone; ends; ends &= ends - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(ends);
            uint32_t x = (uint32_t)(64 * i) + bit;
            if (!(west >> bit & 1))
                start = x;
            if (!(east >> bit & 1))
                pen_stroke(&page->pen, start, row, x, row);
        }
        carry = east >> 62;
    }
}

static enum maze_status stroke_walls(const struct canvas *canvas, void *context)
{
    struct page *page = context;
    size_t words = maze_row_words(canvas->drawing->columns);
    if (canvas->row % 2 == 0)
        stroke_horizontals(page, canvas);
    else
        for (size_t i = 0; i < words; i++)
            stroke_verticals(page, i, canvas->row - 1, walls_in(canvas, i) & POSTS);
    if (canvas->row + 1 == canvas->drawing->rows)
        for (size_t i = 0; i < words; i++)
            stroke_verticals(page, i, canvas->row, 0);
    return MAZE_OK;
}

static enum maze_status fill_rooms(struct pen *pen)
{
    struct drawing *drawing = pen->drawing;
    const struct maze_rooms *all = drawing->maze->rooms;
    bool coloured = drawing->picture.style == MAZE_STYLE_ROOMS;
    enum maze_status status = MAZE_OK;
    for (uint32_t doors = 0; doors <= MANY_DOORS && !status; doors++) {
        take_pen(pen, coloured ? room_ink(doors) : INK_FLOOR, 0);
        for (const struct maze_room *room = all->rooms; room < all->rooms + all->room_count; room++)
            if (room_ink(room->door_count) == room_ink(doors))
                pen_fill(pen, 2 * room->x + 1, 2 * room->y + 1, 2 * room->width - 1,
                         2 * room->height - 1);
        status = drawing_checkpoint(drawing, (uint64_t)all->room_count * WORK_PER_SHAPE, doors,
                                    MANY_DOORS);
    }
    take_pen(pen, coloured ? INK_DOOR : INK_FLOOR, 0);
    for (const struct maze_door *door = all->doors; door < all->doors + all->door_count; door++)
        pen_fill(pen, 2 * door->x + 1 + (door->side == MAZE_EAST),
                 2 * door->y + 1 + (door->side == MAZE_SOUTH), 1, 1);
    return status;
}

static enum maze_status draw_maze(struct page *page)
{
    struct drawing *drawing = page->pen.drawing;
    const struct maze_picture *picture = &drawing->picture;
    bool shaded = picture->style == MAZE_STYLE_DISTANCE;
    bool rooms = drawing->has_rooms && !picture->as_tiles;
    if (shaded || rooms)
        pen_fill(&page->pen, 0, 0, drawing->columns, drawing->rows);
    if (rooms && !shaded)
        return fill_rooms(&page->pen);
    if (shaded || picture->as_tiles || drawing->maze->has_solid)
        return canvas_draw(drawing, NULL, fill_runs, page);
    take_pen(&page->pen, INK_WALL, 2 * picture->wall_size);
    return canvas_draw(drawing, NULL, stroke_walls, page);
}

/* Each straight stretch of the trail is one stroke. */
static void stroke_trail(struct pen *pen, const struct overlay *overlay)
{
    uint32_t cell_size = pen->drawing->picture.cell_size;
    take_pen(pen, INK_PATH, 2 * (cell_size - 2 * (cell_size / 3)));
    for (uint32_t y = 0; y < overlay->rows; y++)
        for (uint32_t x = 0; (x = overlay_next_on_trail(overlay, x, y)) < overlay->columns; x++) {
            uint32_t right = x, bottom = y;
            if (!overlay_on_trail(overlay, x - 1, y))
                while (overlay_on_trail(overlay, right + 1, y))
                    right++;
            if (!overlay_on_trail(overlay, x, y - 1))
                while (overlay_on_trail(overlay, x, bottom + 1))
                    bottom++;
            if (right > x)
                pen_stroke(pen, x, y, right, y);
            if (bottom > y)
                pen_stroke(pen, x, y, x, bottom);
        }
}

static enum maze_status draw_overlay(struct pen *pen)
{
    struct drawing *drawing = pen->drawing;
    struct overlay overlay;
    if (overlay_open(&overlay, drawing))
        return MAZE_OUT_OF_MEMORY;
    const struct spot *end = overlay.spots + overlay.spot_count;

    /* Rooms are drawn from their list, which has no openings. */
    take_pen(pen, INK_FLOOR, 0);
    for (const struct spot *spot = overlay.spots; spot < end && drawing->has_rooms; spot++)
        if (spot->ink == INK_FLOOR)
            pen_fill(pen, spot->column, spot->row, 1, 1);
    if (overlay.trail)
        stroke_trail(pen, &overlay);
    pen_lift(pen);

    uint32_t size =
        drawing->picture.cell_size + (drawing->has_wide_marks ? 2 * drawing->picture.wall_size : 0);
    for (const struct spot *spot = overlay.spots; spot < end; spot++) {
        if (spot->ink == INK_FLOOR || spot->is_halo)
            continue;
        sink_print(&drawing->sink, "<circle cx=\"$\" cy=\"$\" r=\"$\"",
                   svg_middle(drawing, spot->column), svg_middle(drawing, spot->row),
                   size - size / 6);
        svg_colour(drawing, "fill", spot->ink);
        sink_text(&drawing->sink, "/>\n");
    }
    return MAZE_OK;
}

static void draw_frame(struct drawing *drawing)
{
    struct sink *sink = &drawing->sink;
    uint64_t width = 2 * drawing_span(drawing, drawing->columns);
    uint64_t maze_height = 2 * drawing_span(drawing, drawing->rows), unit = 0;
    if (drawing->picture.style == MAZE_STYLE_ROOMS) {
        width = MAX(width, MIN_LEGEND_WIDTH);
        unit = width / LEGEND_WIDTH_UNITS / 2 * 2;
    }
    uint64_t height = maze_height + LEGEND_HEIGHT_UNITS * unit;
    sink_print(sink,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"$\" height=\"$\" "
               "viewBox=\"0 0 $ $\">\n<title>A maze of $ by $ cells</title>\n"
               "<rect width=\"$\" height=\"$\" fill=\"#ffffff\"/>\n",
               width / 2, height / 2, width, height, drawing->width, drawing->height, width,
               height);
    if (unit)
        svg_legend(drawing, maze_height, unit);
}

static enum maze_status write_svg(struct drawing *drawing)
{
    struct maze_job *job = drawing->job;
    struct page page = {.pen = {.drawing = drawing, .ink = INK_WALL}};
    if (!(page.tiles = maze_alloc(job, (uint64_t)drawing->columns + CANVAS_SLACK, 1)) ||
        !(page.wall_tops = maze_alloc(job, drawing->width + 1, sizeof *page.wall_tops)) ||
        !(page.walls_above = maze_alloc(job, maze_row_words(drawing->columns), sizeof(uint64_t))))
        return MAZE_OUT_OF_MEMORY;

    draw_frame(drawing);
    enum maze_status status = draw_maze(&page);
    if (!status)
        status = draw_overlay(&page.pen);
    sink_text(&drawing->sink, "</svg>\n");
    return status;
}

const struct writer svg_writer = {
    .format = {.name = "svg",
               .summary = "a vector drawing, with a legend for room colours",
               .flags = MAZE_FORMAT_SCALES | MAZE_FORMAT_COLOUR},
    .check = check_svg,
    .write = write_svg,
};
