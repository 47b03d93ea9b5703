#include "formats/canvas.h"
#include "core/compiler.h"
#include "core/spread.h"

#include <string.h>

typedef uint8_t eight_bytes __attribute__((vector_size(8)));
typedef uint16_t two_words __attribute__((vector_size(16), may_alias));

/* Bit i goes to bit 2i. */
static two_words spread_to_pairs(uint64_t bits)
{
    two_words pairs = __builtin_convertvector((eight_bytes)bits, two_words);
    pairs = (pairs | pairs << 4) & 0x0f0f;
    pairs = (pairs | pairs << 2) & 0x3333;
    return (pairs | pairs << 1) & 0x5555;
}

/* Tile 0 is wall, tile 2x+1 is bit x of `cells`, and tile 2x+2 is bit x of `between`. */
static void weave(uint64_t *tiles, const uint64_t *cells, const uint64_t *between, size_t words)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < words; i++) {
        ((two_words *)tiles)[i] =
            spread_to_pairs(between[i] << 1 | carry) | spread_to_pairs(cells[i]) << 1;
        carry = between[i] >> 63;
    }
    tiles[2 * words] = carry;
}

static void invert_solid(const struct canvas *canvas)
{
    size_t words = maze_row_words(canvas->drawing->width);
    for (size_t i = 0; i < words; i++)
        canvas->cells.solid[i] = ~canvas->cells.solid[i];
    canvas->cells.solid[words - 1] &= maze_last_word_mask(canvas->drawing->width);
}

static void tint_by_distance(const struct canvas *canvas, uint32_t y)
{
    uint32_t width = canvas->drawing->width;
    const uint32_t *distances = canvas->distances + (uint64_t)y * width;
    uint64_t scale = (((uint64_t)SHADE_COUNT << 40) - 1) / MAX(canvas->farthest, 1);
    for (uint32_t x = 0; x < width; x++)
        canvas->tints[x] = distances[x] == MAZE_UNREACHED
                               ? INK_FLOOR
                               : (uint8_t)(INK_SHADE + (distances[x] * scale >> 40));
}

static enum maze_status load_cells(struct canvas *canvas, uint32_t y)
{
    const struct drawing *drawing = canvas->drawing;
    enum maze_status status = maze_read_row(drawing->maze, y, &canvas->cells, drawing->job->error);
    if (status)
        return status;
    if (drawing->maze->has_solid)
        invert_solid(canvas);
    if (drawing->has_rooms)
        room_rows_load(&canvas->rooms, y, &canvas->cells);
    if (drawing->picture.style == MAZE_STYLE_ROOMS)
        room_rows_tint(&canvas->rooms, y, canvas->tints);
    if (drawing->picture.style == MAZE_STYLE_DISTANCE)
        tint_by_distance(canvas, y);
    return MAZE_OK;
}

static enum maze_status load_floor(struct canvas *canvas)
{
    const struct drawing *drawing = canvas->drawing;
    const struct maze_row *cells = &canvas->cells;
    size_t words = maze_row_words(drawing->width);
    if (!drawing_is_cell(drawing, canvas->row)) {
        /* Above the first row of cells these planes are still zero, which is the border. */
        const uint64_t *posts = drawing->has_rooms ? canvas->rooms.posts : canvas->nothing;
        weave(canvas->floor, cells->south, posts, words);
        return MAZE_OK;
    }
    bool as_tiles = drawing->picture.as_tiles;
    enum maze_status status = load_cells(canvas, as_tiles ? canvas->row : canvas->row / 2);
    if (as_tiles)
        memcpy(canvas->floor, cells->solid, words * sizeof *canvas->floor);
    else
        weave(canvas->floor, cells->solid, cells->east, words);
    return status;
}

static void load_spots(struct canvas *canvas)
{
    const struct spot *last = canvas->overlay.spots + canvas->overlay.spot_count;
    const struct spot *spot = canvas->spots = canvas->spots_end;
    for (; spot < last && spot->row == canvas->row; spot++)
        if (spot->ink == INK_FLOOR)
            maze_set_bit(canvas->floor, spot->column);
    canvas->spots_end = spot;
}

static enum maze_status measure_distances(struct canvas *canvas)
{
    const struct drawing *drawing = canvas->drawing;
    struct maze_job *job = drawing->job;
    uint64_t cells = (uint64_t)drawing->width * drawing->height;
    canvas->distances = maze_alloc(job, cells, sizeof *canvas->distances);
    if (!canvas->distances)
        return MAZE_OUT_OF_MEMORY;

    struct maze_cell from, to;
    enum maze_status status = MAZE_OK;
    if (drawing->picture.path)
        from = drawing->picture.path->from;
    else
        status = maze_default_ends(drawing->maze, &job->env, &from, &to, job->error);
    if (!status)
        status =
            maze_measure_distances(drawing->maze, from, &job->env, canvas->distances, job->error);

    int64_t farthest = 0;
    for (uint64_t i = 0; i < cells && !status; i++)
        farthest = MAX(farthest, (int64_t)(canvas->distances[i] + 1) - 1); /* unreached is -1 */
    canvas->farthest = (uint32_t)farthest;
    return status;
}

static enum maze_status open_style(struct canvas *canvas)
{
    const struct drawing *drawing = canvas->drawing;
    if (drawing->has_rooms && room_rows_open(&canvas->rooms, drawing->job, drawing->maze))
        return MAZE_OUT_OF_MEMORY;
    if (drawing->picture.style == MAZE_STYLE_WALLS)
        return MAZE_OK;
    canvas->tints = maze_alloc(drawing->job, drawing->width, 1);
    if (!canvas->tints)
        return MAZE_OUT_OF_MEMORY;
    memset(canvas->tints, INK_FLOOR, drawing->width);
    return drawing->picture.style == MAZE_STYLE_DISTANCE ? measure_distances(canvas) : MAZE_OK;
}

static enum maze_status open_canvas(struct canvas *canvas)
{
    const struct drawing *drawing = canvas->drawing;
    size_t words = maze_row_words(drawing->width);
    canvas->floor = maze_alloc(drawing->job, 3 * words + 2, sizeof *canvas->floor);
    if (!canvas->floor || !job_alloc_row(drawing->job, drawing->width, &canvas->cells) ||
        overlay_open(&canvas->overlay, drawing))
        return MAZE_OUT_OF_MEMORY;
    canvas->nothing = canvas->floor + 2 * words + 2;
    canvas->spots_end = canvas->overlay.spots;
    invert_solid(canvas);

    uint64_t wall = (uint8_t)canvas->symbols[INK_WALL], floor = (uint8_t)canvas->symbols[INK_FLOOR];
    for (unsigned bits = 0; bits < COUNT_OF(canvas->eight_tiles); bits++)
        canvas->eight_tiles[bits] =
            EVERY_BYTE * wall ^ spread_to_bytes((uint8_t)bits) * (wall ^ floor);
    return open_style(canvas);
}

enum maze_status canvas_draw(struct drawing *drawing, const char *symbols, canvas_visitor *visit,
                             void *context)
{
    static const char inks[INK_DOOR] = {0, 1, 2, 3, 4, 5, 6};
    struct canvas canvas = {.drawing = drawing, .symbols = symbols ? symbols : inks};
    enum maze_status status = open_canvas(&canvas);
    for (; canvas.row < drawing->rows && !status; canvas.row++) {
        status = load_floor(&canvas);
        load_spots(&canvas);
        if (!status)
            status = visit(&canvas, context);
        if (!status)
            status = drawing_checkpoint(drawing, drawing->columns, canvas.row, drawing->rows);
    }
    return status;
}

/* A cell's tint also covers the tiles to its east and south. Wall is 0 and floor is 1. */
static void paint_tints(const struct canvas *canvas, uint8_t *tiles)
{
    const uint8_t *tints = canvas->tints;
    uint32_t width = canvas->drawing->width;
    if (canvas->drawing->picture.as_tiles) {
        for (size_t x = 0; x < width; x++)
            tiles[x] *= tints[x];
        return;
    }
    for (size_t x = 0; x < width; x++) {
        uint16_t pair;
        memcpy(&pair, tiles + 2 * x + 1, sizeof pair);
        pair *= tints[x];
        memcpy(tiles + 2 * x + 1, &pair, sizeof pair);
    }
}

static void paint_doors(const struct canvas *canvas, uint8_t *tiles)
{
    bool in_cells = canvas->row % 2;
    const uint64_t *doors = in_cells ? canvas->rooms.east_doors : canvas->rooms.south_doors;
    for (size_t i = 0; i < maze_row_words(canvas->drawing->width); i++)
        for (uint64_t bits = doors[i]; bits; bits &= bits - 1)
            tiles[2 * (64 * i + (size_t)__builtin_ctzll(bits)) + 1 + in_cells] = INK_DOOR;
}

void canvas_paint(const struct canvas *canvas, uint8_t *tiles)
{
    const uint8_t *floor = (const uint8_t *)canvas->floor;
    for (size_t i = 0, count = howmany(canvas->drawing->columns, 8); i < count; i++)
        memcpy(tiles + 8 * i, &canvas->eight_tiles[floor[i]], 8);
    if (canvas->tints)
        paint_tints(canvas, tiles);
    if (canvas->drawing->picture.style == MAZE_STYLE_ROOMS)
        paint_doors(canvas, tiles);
}

void canvas_paint_marks(const struct canvas *canvas, uint8_t *tiles)
{
    const struct overlay *overlay = &canvas->overlay;
    if (overlay->trail)
        for (uint32_t x = 0;
             (x = overlay_next_on_trail(overlay, x, canvas->row)) < overlay->columns; x++)
            tiles[x] = (uint8_t)canvas->symbols[INK_PATH];
    for (const struct spot *spot = canvas->spots; spot < canvas->spots_end; spot++)
        if (canvas_shows_mark(canvas, spot))
            tiles[spot->column] = (uint8_t)canvas->symbols[spot->ink];
}

static enum maze_status write_line(const struct canvas *canvas, void *context)
{
    struct sink *sink = context;
    size_t columns = canvas->drawing->columns;
    uint8_t *line = (uint8_t *)sink_room(sink, columns + 1);
    canvas_paint(canvas, line);
    canvas_paint_marks(canvas, line);
    line[columns] = '\n';
    sink->next += columns + 1;
    return MAZE_OK;
}

enum maze_status canvas_write_text(struct drawing *drawing, const char *symbols)
{
    return canvas_draw(drawing, symbols, write_line, &drawing->sink);
}
