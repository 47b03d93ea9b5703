/* Walls drawn as lines: `+--+`, the `o---o` of micromouse contests, box-drawing characters, and
 * `|_|`. The posts give the pitch, and after that a character counts by where it stands, so that
 * anything may be written inside the cells. */
#include "reading/reader.h"
#include "reading/strokes.h"

#include <string.h>

struct line_drawing {
    struct text *text;
    struct stencil *stencil;
    struct body body;
    struct pen pen;

    /* Posts stand `pitch` apart, in columns from `left` to `right` and in lines from the first. */
    uint32_t anchor, left, right;
    bool reaches_right; /* the last line has a post there */
    uint32_t pitch[AXES];

    struct strokes upper, lower; /* two lines of posts, or `lower` a line between them */
    uint64_t *cells_above, *cells_below;
};

static enum maze_status trace_line(struct line_drawing *drawing, struct bytes line)
{
    return strokes_trace(drawing->stencil->job, &drawing->pen, line, (size_t)drawing->right + 1,
                         &drawing->lower);
}

static uint32_t common_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static void note_post_column(struct line_drawing *drawing, uint32_t column)
{
    if (drawing->left == UINT32_MAX)
        drawing->anchor = column;
    drawing->left = MIN(drawing->left, column);
    drawing->right = MAX(drawing->right, column);

    uint32_t distance = MAX(column, drawing->anchor) - MIN(column, drawing->anchor);
    drawing->pitch[ACROSS] = common_divisor(distance, drawing->pitch[ACROSS]);
}

/* Nearly every line has its posts where the pitch expects them, and tells nothing new. */
static bool posts_are_expected(const struct line_drawing *drawing, uint8_t on_post)
{
    const uint8_t *strokes = drawing->lower.of_column;
    size_t pitch = drawing->pitch[ACROSS], expected = 0;
    for (size_t post = drawing->left; pitch && post <= drawing->right; post += pitch)
        expected += stroke_is_on_post(strokes[post], on_post);
    return expected == strokes_count_on_posts(&drawing->lower, on_post);
}

static void note_posts(struct line_drawing *drawing, uint8_t on_post)
{
    const uint8_t *strokes = drawing->lower.of_column;
    if (!posts_are_expected(drawing, on_post))
        for (uint32_t column = 0; column < drawing->lower.count; column++)
            if (stroke_is_on_post(strokes[column], on_post))
                note_post_column(drawing, column);
    drawing->reaches_right = stroke_is_on_post(strokes[drawing->right], on_post);
}

static void note_row(struct line_drawing *drawing, struct bytes line, struct stroke_counts counts)
{
    bool is_post_line = counts.levels || counts.begins_with_post ||
                        (drawing->pen.is_boxed && counts.posts) || !drawing->pen.has_posts;
    if (is_post_line)
        drawing->pitch[DOWN] = common_divisor((uint32_t)drawing->body.rows, drawing->pitch[DOWN]);
    note_posts(drawing, UPRIGHT | (is_post_line ? POST : 0));
    for (uint32_t column = 0; counts.has_terminus && line.count; column++)
        note_mark(&drawing->stencil->marks, take_character(&line),
                  (struct pixel){column, (uint32_t)drawing->body.rows});
}

static enum maze_status judge_line(void *context, struct bytes line, bool adjoins, bool *is_row)
{
    struct line_drawing *drawing = context;
    enum maze_status status = trace_line(drawing, line);
    if (status)
        return status;
    struct stroke_counts counts = strokes_count(&drawing->lower);
    bool is_wall = (counts.posts >= 2 && counts.levels + drawing->pen.is_boxed) ||
                   (!drawing->pen.has_posts && counts.levels >= 2);
    *is_row = adjoins ? counts.uprights ||
                            (counts.posts >= 2 && (counts.begins_with_post || !line_is_wordy(line)))
                      : is_wall && !line_is_wordy(line);
    if (*is_row)
        note_row(drawing, line, counts);
    return MAZE_OK;
}

static enum maze_status refuse_part_wall(const struct line_drawing *drawing, uint64_t line,
                                         size_t column)
{
    return refuse_line(drawing->text, line, ", column %zu: %s", column + 1,
                       "this wall is neither open nor closed");
}

/* Gathers the two tiles of each post in a register, and stores them a word at a time. */
ALWAYS_INLINE void put_pair(uint64_t *walls, size_t tile, uint64_t pair, bool is_last,
                            uint64_t *word)
{
    *word |= pair << tile % 64;
    if (tile % 64 == 62 || is_last) {
        walls[tile / 64] |= *word;
        *word = 0;
    }
}

ALWAYS_INLINE enum maze_status read_level_walls_at(const struct line_drawing *drawing,
                                                   uint32_t pitch, uint64_t *walls)
{
    const uint8_t *line = drawing->upper.of_column;
    size_t right = drawing->right;
    uint64_t word = 0;
    for (size_t post = drawing->left, tile = 0; post < right; post += pitch, tile += 2) {
        const uint8_t *strokes = line + post;
        uint32_t drawn = pitch == 1 && strokes[0] & ARM_EAST && strokes[1] & ARM_WEST;
        for (uint32_t i = 1; i < pitch; i++)
            drawn += (strokes[i] & (LEVEL | SOLID)) != 0;
        bool is_partial = (drawn > 0) & (drawn < pitch - 1);
        if (UNLIKELY(is_partial) && !(pitch == 4 && strokes[2] == LEVEL && drawn == 1)) /* + - + */
            return refuse_part_wall(drawing, drawing->text->line_number, post + 1);
        bool has_post = (strokes[0] & ~TERMINUS) != 0;
        put_pair(walls, tile, has_post | (unsigned)(drawn != 0) << 1, post + pitch >= right, &word);
    }
    return MAZE_OK;
}

/* Sets a row of posts from `upper`, but for its last. The usual pitch gets a copy of its own. */
static enum maze_status read_level_walls(const struct line_drawing *drawing, uint64_t *walls)
{
    uint32_t pitch = drawing->pitch[ACROSS];
    return pitch == 3 ? read_level_walls_at(drawing, 3, walls)
                      : read_level_walls_at(drawing, pitch, walls);
}

/* Sets a row of cells from `lower`, the line at `depth` below the posts. */
static enum maze_status read_upright_walls(const struct line_drawing *drawing, uint32_t depth)
{
    uint32_t pitch = drawing->pitch[ACROSS], tile = 0;
    bool joins_posts = drawing->pitch[DOWN] == 1 && drawing->pen.has_posts;
    uint64_t *walls = drawing->cells_below;
    const uint8_t *line = drawing->lower.of_column;
    uint64_t word = 0;
    for (size_t post = drawing->left, right = drawing->right; post <= right;
         post += pitch, tile += 2) {
        const uint8_t *strokes = line + post;
        bool closed = joins_posts
                          ? drawing->upper.of_column[post] & ARM_SOUTH && strokes[0] & ARM_NORTH
                          : (strokes[0] & (UPRIGHT | SOLID)) != 0;
        if (depth > 1 && closed != maze_bit(walls, tile))
            return refuse_part_wall(drawing, drawing->text->line_number, post);
        bool solid = post < right && strokes[1] & strokes[pitch - 1] & SOLID;
        put_pair(walls, tile, closed | (unsigned)solid << 1, post + pitch > right, &word);
    }
    return MAZE_OK;
}

static enum maze_status next_line(struct line_drawing *drawing)
{
    struct bytes line;
    enum maze_status status = text_reread(drawing->text, &line);
    return status ? status : trace_line(drawing, line);
}

/* Reads on to the next line of posts, and leaves it in `lower`. */
static enum maze_status read_cells(struct line_drawing *drawing)
{
    enum maze_status status = MAZE_OK;
    for (uint32_t depth = 1; depth <= drawing->pitch[DOWN] && !status; depth++)
        if (!(status = next_line(drawing)) && depth < MAX(drawing->pitch[DOWN], 2))
            status = read_upright_walls(drawing, depth);
    return status;
}

/* A post that is not drawn is there all the same if a wall runs up to it. */
static void add_posts(const struct line_drawing *drawing, uint64_t *walls)
{
    if (drawing->upper.of_column[drawing->right] & ~TERMINUS)
        maze_set_bit(walls, drawing->stencil->width - 1);
    uint64_t implied = drawing->pen.has_posts ? 0 : UINT64_MAX;
    uint64_t before = 0;
    for (size_t i = 0; i < maze_row_words(drawing->stencil->width); i++) {
        uint64_t beside = implied | walls[i] << 1 | walls[i] >> 1 | before >> 63;
        before = walls[i];
        walls[i] |= (beside | drawing->cells_above[i] | drawing->cells_below[i]) & EVEN_BITS;
    }
}

static enum maze_status read_row(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    struct line_drawing *drawing = stencil->reader;
    size_t bytes = maze_row_words(stencil->width) * sizeof *walls;
    if (y % 2) {
        memcpy(walls, drawing->cells_below, bytes);
        return MAZE_OK;
    }
    enum maze_status status = MAZE_OK;
    if (y == 0) {
        text_seek(drawing->text, drawing->body.start);
        memset(drawing->cells_below, 0, bytes);
        if ((status = next_line(drawing)))
            return status;
    }
    struct strokes spare = drawing->upper;
    drawing->upper = drawing->lower;
    drawing->lower = spare;
    memcpy(drawing->cells_above, drawing->cells_below, bytes);
    memset(drawing->cells_below, 0, bytes);
    memset(walls, 0, bytes);
    if (!(status = read_level_walls(drawing, walls)) && y + 1 < stencil->height)
        status = read_cells(drawing);
    add_posts(drawing, walls);
    return status;
}

static void place(const struct stencil *stencil, struct pixel pixel, char *text, size_t size)
{
    const struct line_drawing *drawing = stencil->reader;
    snprintf(text, size, "line %" PRIu64 ", column %" PRIu64,
             drawing->body.start.line_number + ((uint64_t)pixel.y * drawing->pitch[DOWN] + 1) / 2 +
                 1,
             drawing->left + (uint64_t)pixel.x * drawing->pitch[ACROSS] / 2 + 1);
}

static uint32_t tile_along(uint32_t offset, uint32_t pitch)
{
    return pitch > 1 ? offset / pitch * 2 + (offset % pitch != 0) : 2 * offset;
}

/* From a column and a line to a tile. Without posts, a cell shares the line of its south wall. */
static struct pixel tile_at(const struct line_drawing *drawing, struct pixel at)
{
    bool shares_line = !drawing->pen.has_posts && at.y;
    return (struct pixel){tile_along(at.x - MIN(at.x, drawing->left), drawing->pitch[ACROSS]),
                          tile_along(at.y, drawing->pitch[DOWN]) - shares_line};
}

/* Only `+` shows every post. Where the others seem to draw one wide cell, rooms, or cells of a
 * shape that nobody would, the usual pitch is the likelier one. */
static void reveal_hidden_posts(struct line_drawing *drawing)
{
    uint32_t *pitch = drawing->pitch, usual_across = drawing->pen.is_boxed ? 3 : 2;
    if (drawing->pen.has_posts && !drawing->pen.is_boxed)
        return;
    bool is_one_cell = pitch[ACROSS] == drawing->right - drawing->left;
    if (pitch[DOWN] > 2 && pitch[DOWN] % 2 == 0 &&
        (pitch[DOWN] >= pitch[ACROSS] || is_one_cell || drawing->pen.has_ground))
        pitch[DOWN] = 2;
    if (pitch[ACROSS] % usual_across == 0 &&
        (is_one_cell || drawing->pen.has_ground || pitch[ACROSS] > 4 * pitch[DOWN]))
        pitch[ACROSS] = MIN(pitch[ACROSS], usual_across);
}

static enum maze_status settle_lattice(struct line_drawing *drawing)
{
    uint64_t first_line = drawing->body.start.line_number + 1, rows = drawing->body.rows;
    reveal_hidden_posts(drawing);
    const uint32_t *pitch = drawing->pitch;
    bool may_be_dense = drawing->pen.is_boxed && pitch[DOWN] == 1;
    if (!pitch[ACROSS] || !pitch[DOWN] || (pitch[ACROSS] == 1 && !may_be_dense) ||
        (pitch[DOWN] == 1 && !drawing->pen.is_boxed && drawing->pen.has_posts))
        return refuse_line(drawing->text, first_line,
                           " to %" PRIu64 ": the posts of this drawing are not evenly spaced (to "
                           "read each character as a tile, give the wall characters with --wall)",
                           first_line + rows - 1);
    if ((rows - 1) % pitch[DOWN] || (drawing->pen.has_posts && !drawing->reaches_right))
        return refuse_line(drawing->text, first_line + rows - 1, ": %s",
                           "the drawing is cut short, before the end of its south wall");

    struct marks *marks = &drawing->stencil->marks;
    marks->start = tile_at(drawing, marks->start);
    for (size_t i = 0; i < marks->end_count; i++)
        marks->ends[i] = tile_at(drawing, marks->ends[i]);
    return stencil_set_size(drawing->stencil,
                            tile_along(drawing->right - drawing->left, pitch[ACROSS]) + UINT64_C(1),
                            tile_along((uint32_t)rows - 1, pitch[DOWN]) + UINT64_C(1));
}

enum maze_status open_line_drawing(struct document *document, const struct tallies *tallies,
                                   struct stencil *stencil)
{
    struct line_drawing *drawing = maze_alloc(stencil->job, 1, sizeof *drawing);
    if (!drawing)
        return MAZE_OUT_OF_MEMORY;
    *drawing = (struct line_drawing){
        .text = &document->text,
        .stencil = stencil,
        .body = {.judge = judge_line, .context = drawing},
        .left = UINT32_MAX,
    };
    pen_learn(&drawing->pen, tallies);
    stencil->format = "line drawing";
    stencil->read_row = read_row;
    stencil->place = place;
    stencil->reader = drawing;
    enum maze_status status = text_find_body(drawing->text, &drawing->body);
    if (status || (status = settle_lattice(drawing)))
        return status;
    drawing->cells_above = stencil_alloc_row(stencil->job, stencil->width);
    drawing->cells_below = stencil_alloc_row(stencil->job, stencil->width);
    return drawing->cells_above && drawing->cells_below ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}
