/* Block text: one character for wall and another for floor, with marks on the floor. */
#include "reading/reader.h"
#include "reading/split.h"

#include <string.h>

/* As many as a start and an end take up, if each is two characters wide. */
enum { FEW_MARKS = 4, WIDEST_SIZE_LINE = 12 };

struct block_text {
    struct text *text;
    struct stencil *stencil;
    struct alphabet alphabet;
    struct body body;
    uint32_t *symbols; /* of one line, without what separates them */
    uint64_t *walls;   /* of one line */
    size_t capacity;
    uint32_t typical_width, width, indent;
    uint32_t last_width;
    uint64_t full_rows, doubtful_marks;
};

/* What a line holds. Columns count symbols, from 0. */
struct summary {
    uint32_t width, indent, walls;
    uint32_t strangers, stranger_column;
};

static enum maze_status make_room(struct block_text *block, struct bytes line)
{
    if (line.count < block->capacity)
        return MAZE_OK;
    struct maze_job *job = block->stencil->job;
    maze_release(job, block->symbols);
    maze_release(job, block->walls);
    size_t capacity = MAX(line.count + 1, 2 * block->capacity);
    block->symbols = maze_alloc(job, capacity, sizeof *block->symbols);
    block->walls = block->symbols ? stencil_alloc_row(job, (uint32_t)capacity) : NULL;
    block->capacity = block->walls ? capacity : 0;
    return block->walls ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

static bool match_plain_row(const struct alphabet *alphabet, struct bytes line, uint64_t *walls)
{
    return (alphabet->spacing == SPACING_NONE || alphabet->spacing == SPACING_DIGITS) &&
           alphabet->wall < 0x80 && alphabet->floor < 0x80 &&
           meaning_of(alphabet, alphabet->floor) == MEANS_FLOOR &&
           match_plain_bytes(line, (uint8_t)alphabet->wall, (uint8_t)alphabet->floor,
                             (uint8_t)alphabet->trail, walls);
}

static struct summary summarise(const struct block_text *block, struct bytes line)
{
    struct summary summary = {.width = (uint32_t)split_row(&block->alphabet, line, block->symbols)};
    while (summary.indent < summary.width && block->symbols[summary.indent] == ' ')
        summary.indent++;
    for (uint32_t x = 0; x < summary.width; x++) {
        enum meaning meaning = meaning_of(&block->alphabet, block->symbols[x]);
        summary.walls += meaning == MEANS_WALL;
        if (meaning == MEANS_NOTHING && !summary.strangers++)
            summary.stranger_column = x;
    }
    return summary;
}

static bool shows_floor(const struct block_text *block)
{
    return block->alphabet.floor != ' ' && block->alphabet.wall != ' ';
}

/* A line with a strange character may still be a row, so that it is refused and not dropped. */
static bool looks_like_row(const struct block_text *block, struct bytes line,
                           const struct summary *summary, bool adjoins)
{
    bool is_typical = summary->width == block->typical_width;
    if (line_is_wordy(line) && !(adjoins && is_typical && summary->walls))
        return false;
    if (summary->strangers)
        return 2 * summary->walls >= summary->width || (summary->walls && is_typical) ||
               (adjoins && summary->walls >= 2);
    if (adjoins || is_typical)
        return adjoins || summary->walls || shows_floor(block);
    /* Lists of digits often begin with their size. */
    bool is_size_line = shows_floor(block) && summary->width <= WIDEST_SIZE_LINE &&
                        2 * summary->width <= block->typical_width;
    return summary->walls >= 2 && !is_size_line;
}

static enum maze_status refuse_stranger(const struct block_text *block, uint32_t column)
{
    uint32_t character = block->symbols[column];
    if (character == UNEVEN)
        return refuse_line(block->text, block->text->line_number,
                           ", tile %" PRIu32 ": each line must be one row, evenly spaced",
                           column + 1);
    return refuse_line(block->text, block->text->line_number,
                       ", column %" PRIu32 ": is %s wall or floor? Give all wall characters "
                       "with --wall",
                       column + 1, spell_character(character).text);
}

static void note_marks(struct block_text *block, uint32_t width)
{
    struct stencil *stencil = block->stencil;
    for (uint32_t x = 0; x < width; x++) {
        uint32_t character = block->symbols[x];
        enum meaning meaning = meaning_of(&block->alphabet, character);
        if (meaning == MEANS_MARK)
            note_mark(&stencil->marks, character, (struct pixel){x, (uint32_t)block->body.rows});
        if (meaning == MEANS_DOUBTFUL && block->doubtful_marks++ == FEW_MARKS)
            maze_fail(&stencil->doubt, MAZE_BAD_INPUT,
                      "line %" PRIu64 ": is %s wall or floor? Give all wall characters with --wall",
                      block->text->line_number, spell_character(character).text);
    }
}

static enum maze_status note_row(struct block_text *block, uint32_t width, uint32_t indent)
{
    if (!block->body.rows)
        block->indent = indent;
    else if (shows_floor(block) && width != block->width)
        return refuse_line(block->text, block->text->line_number,
                           " has %" PRIu32 " tiles, and the line above has %" PRIu32, width,
                           block->width);
    block->full_rows = width > block->width ? 1 : block->full_rows + (width == block->width);
    block->width = MAX(block->width, width);
    block->indent = MIN(block->indent, indent);
    block->last_width = width;
    return MAZE_OK;
}

static enum maze_status judge_line(void *context, struct bytes line, bool adjoins, bool *is_row)
{
    struct block_text *block = context;
    enum maze_status status = make_room(block, line);
    if (status)
        return status;
    *is_row = adjoins && !block->indent && match_plain_row(&block->alphabet, line, block->walls);
    if (*is_row)
        return note_row(block, (uint32_t)line.count, 0);

    struct summary summary = summarise(block, line);
    *is_row = looks_like_row(block, line, &summary, adjoins);
    if (!*is_row || (block->body.rows && !adjoins))
        return MAZE_OK;
    if (summary.strangers)
        return refuse_stranger(block, summary.stranger_column);
    note_marks(block, summary.width);
    return note_row(block, summary.width, summary.indent);
}

static void pack_row(const struct block_text *block, struct bytes line, enum meaning wall,
                     uint64_t *walls)
{
    size_t count = split_row(&block->alphabet, line, block->symbols);
    size_t width = MIN(count, block->width) - MIN(count, block->indent);
    const uint32_t *symbols = block->symbols + block->indent;
    for (size_t i = 0; 64 * i < width; i++) {
        uint64_t word = 0;
        for (size_t x = 64 * i; x < MIN(width, 64 * i + 64); x++)
            word |= (uint64_t)(meaning_of(&block->alphabet, symbols[x]) == wall) << x % 64;
        walls[i] = word;
    }
    if (meaning_of(&block->alphabet, ' ') == wall)
        set_bit_range(walls, width, block->stencil->width);
}

static enum maze_status read_row(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    struct block_text *block = stencil->reader;
    if (y == 0)
        text_seek(block->text, block->body.start);
    struct bytes line;
    enum maze_status status = text_reread(block->text, &line);
    if (status || (status = make_room(block, line)))
        return status;
    size_t bytes = maze_row_words(stencil->width) * sizeof *walls;
    memset(walls, 0, bytes);
    if (stencil->reading == 0 && !block->indent && line.count <= stencil->width &&
        block->alphabet.wall != ' ' && match_plain_row(&block->alphabet, line, walls))
        return MAZE_OK;
    memset(walls, 0, bytes);
    pack_row(block, line, stencil->reading ? MEANS_FLOOR : MEANS_WALL, walls);
    return MAZE_OK;
}

static void place(const struct stencil *stencil, struct pixel pixel, char *text, size_t size)
{
    const struct block_text *block = stencil->reader;
    snprintf(text, size, "%s %" PRIu64 ", %s %" PRIu32, block->text->line_word,
             block->body.start.line_number + pixel.y + 1,
             block->alphabet.spacing == SPACING_NONE ? "column" : "tile",
             block->indent + pixel.x + 1);
}

static enum maze_status measure(struct block_text *block, const struct tallies *tallies)
{
    struct bookmark start = text_tell(block->text);
    struct bytes line;
    text_seek(block->text, tallies->typical_line);
    enum maze_status status = text_reread(block->text, &line);
    if (status || (status = make_room(block, line)))
        return status;
    block->typical_width = summarise(block, line).width;

    text_seek(block->text, start);
    block->body = (struct body){.judge = judge_line, .context = block};
    if ((status = text_find_body(block->text, &block->body)))
        return status;
    /* Trimming shortens the rows with an exit in the east wall, but not the south wall. */
    uint64_t rows = block->body.rows;
    if (block->last_width < block->width && rows > 3 && block->full_rows + 3 >= rows &&
        !block->alphabet.given_walls)
        return refuse_line(block->text, block->body.start.line_number + rows,
                           " ends after %" PRIu32 " of %" PRIu32 " tiles: the file is cut short "
                           "(to read it as it is, give --wall)",
                           block->last_width, block->width);
    uint32_t fewest = block->alphabet.custom == CUSTOM_FIRM ? 2 : 3;
    if (rows < fewest || block->width - block->indent < fewest)
        return refuse_line(block->text, block->body.start.line_number + 1, ": %s",
                           "no maze: too few rows or columns look like one");
    return stencil_set_size(block->stencil, block->width - block->indent, rows);
}

static void list_readings(const struct block_text *block)
{
    const struct alphabet *alphabet = &block->alphabet;
    struct stencil *stencil = block->stencil;
    struct spelling wall = spell_character(alphabet->wall);
    struct spelling floor = spell_character(alphabet->floor);
    snprintf(stencil->readings[0].wall, sizeof stencil->readings[0].wall, "%s", wall.text);
    snprintf(stencil->readings[1].wall, sizeof stencil->readings[1].wall, "%s", floor.text);
    if (alphabet->given_walls)
        stencil->readings[0].wall[0] = '\0';
    snprintf(stencil->wall_advice, sizeof stencil->wall_advice, "--wall %s or --wall %s", wall.text,
             floor.text);
    stencil->reading_count = shows_floor(block) && !alphabet->given_walls ? 2 : 1;
    stencil->custom = alphabet->custom;
    stencil->may_have_margin = !shows_floor(block) || alphabet->custom != CUSTOM_FIRM;
}

enum maze_status open_block_text(struct document *document, const struct tallies *tallies,
                                 struct stencil *stencil)
{
    struct block_text *block = maze_alloc(stencil->job, 1, sizeof *block);
    if (!block)
        return MAZE_OUT_OF_MEMORY;
    *block = (struct block_text){.text = &document->text, .stencil = stencil};
    if (!alphabet_guess(&block->alphabet, tallies, document->wall))
        return refuse_line(block->text, tallies->typical_line.line_number + 1, ": %s",
                           "no maze: nothing here could be a wall");
    stencil->format = "block text";
    stencil->scale = SCALE_CHARACTERS;
    stencil->read_row = read_row;
    stencil->place = place;
    stencil->reader = block;
    list_readings(block);
    return measure(block, tallies);
}
