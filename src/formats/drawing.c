/* From what the caller asked for to a style and sizes that suit the maze and the format. */
#include "formats/drawing.h"
#include "core/compiler.h"

enum {
    SCREEN_PIXELS = 1000, /* along the longer side, if the cell size is left open */
    MAX_AUTO_CELL_SIZE = 24,
    MIN_MARKED_CELL_SIZE = 3, /* without colour, a line needs floor on both sides */
    MIN_CELL_SIZE_FOR_MARGIN = 4,
    MIN_CELL_SIZE_FOR_SMALL_MARKS = 8, /* below it, a mark of one cell is lost in its room */
};

static enum maze_status settle_style(struct drawing *drawing, struct maze_error *error)
{
    struct maze_picture *picture = &drawing->picture;
    bool colour = picture->format->flags & MAZE_FORMAT_COLOUR;
    bool rooms = drawing->has_rooms && !picture->as_tiles;
    if (picture->style == MAZE_STYLE_AUTO)
        picture->style = rooms && colour ? MAZE_STYLE_ROOMS : MAZE_STYLE_WALLS;

    if (picture->style > MAZE_STYLE_DISTANCE)
        return maze_fail(error, MAZE_BAD_ARGUMENT, "unknown style");
    if (picture->style != MAZE_STYLE_WALLS && !colour)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "format %s has no colours: choose the style walls, or png or svg",
                         picture->format->name);
    if (picture->style == MAZE_STYLE_ROOMS && !rooms)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "this maze has no rooms to colour: choose the style walls or distance");
    if (picture->style == MAZE_STYLE_DISTANCE &&
        (uint64_t)drawing->width * drawing->height > UINT32_MAX)
        return maze_fail(error, MAZE_BAD_ARGUMENT, "a shaded maze has at most %u cells",
                         UINT32_MAX);
    return MAZE_OK;
}

/* Doors lie in the walls, so between rooms those are as thick as cells. */
static bool has_thin_walls(const struct drawing *drawing)
{
    return !drawing->has_rooms && !drawing->picture.as_tiles;
}

static uint32_t fitting_cell_size(const struct drawing *drawing)
{
    uint32_t size = has_thin_walls(drawing)
                        ? SCREEN_PIXELS * 6 / 7 / MAX(drawing->width, drawing->height)
                        : (SCREEN_PIXELS + 50) / MAX(drawing->columns, drawing->rows);
    return MAX(1, MIN(size, MAX_AUTO_CELL_SIZE));
}

static enum maze_status settle_cell_size(struct drawing *drawing, struct maze_error *error)
{
    struct maze_picture *picture = &drawing->picture;
    if (!(picture->format->flags & MAZE_FORMAT_SCALES)) {
        if (picture->cell_size > 1 || picture->wall_size > 1)
            return maze_fail(error, MAZE_BAD_ARGUMENT,
                             "format %s has no pixels: a cell or wall size needs pbm, png or svg",
                             picture->format->name);
        picture->cell_size = 1;
    } else if (picture->format->flags & MAZE_FORMAT_COLOUR) {
        picture->cell_size = picture->cell_size ? picture->cell_size : fitting_cell_size(drawing);
    } else if (!drawing_is_marked(drawing)) {
        picture->cell_size = MAX(picture->cell_size, 1);
    } else if (!picture->cell_size) {
        picture->cell_size = MAX(fitting_cell_size(drawing), MIN_MARKED_CELL_SIZE);
    } else if (picture->cell_size < MIN_MARKED_CELL_SIZE) {
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "format %s needs a cell size of %d or more to show a path or a mark",
                         picture->format->name, MIN_MARKED_CELL_SIZE);
    }
    return MAZE_OK;
}

static void settle_walls(struct drawing *drawing)
{
    struct maze_picture *picture = &drawing->picture;
    bool thin = has_thin_walls(drawing);
    if (!picture->wall_size || picture->as_tiles)
        picture->wall_size = thin ? MAX(1, (picture->cell_size + 2) / 6) : picture->cell_size;
    if (thin && picture->cell_size >= MIN_CELL_SIZE_FOR_MARGIN)
        drawing->margin = picture->cell_size;
}

enum maze_status drawing_plan(struct drawing *drawing, const struct maze_picture *picture,
                              uint32_t width, uint32_t height, bool has_rooms,
                              struct maze_error *error)
{
    *drawing = (struct drawing){.width = width, .height = height, .has_rooms = has_rooms};
    if (picture)
        drawing->picture = *picture;
    if (!drawing->picture.format)
        drawing->picture.format = maze_format_at(0);
    drawing->columns = drawing_tile(drawing, width);
    drawing->rows = drawing_tile(drawing, height);

    if (MAX(drawing->picture.cell_size, drawing->picture.wall_size) > MAZE_MAX_CELL_SIZE)
        return maze_fail(error, MAZE_BAD_ARGUMENT, "a cell or wall size must be from 1 to %d",
                         MAZE_MAX_CELL_SIZE);
    if (maze_check_size(width, height, error) || settle_style(drawing, error) ||
        settle_cell_size(drawing, error))
        return MAZE_BAD_ARGUMENT;
    settle_walls(drawing);
    drawing->has_wide_marks = has_rooms && !drawing->picture.as_tiles &&
                              drawing->picture.format->flags & MAZE_FORMAT_COLOUR &&
                              drawing->picture.cell_size < MIN_CELL_SIZE_FOR_SMALL_MARKS;

    const struct writer *writer = (const struct writer *)drawing->picture.format;
    return writer->check ? writer->check(drawing, error) : MAZE_OK;
}
