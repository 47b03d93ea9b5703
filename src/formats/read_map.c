/* The grid maps of the Moving AI pathfinding benchmarks: a header, then a character a tile. */
#include "reading/reader.h"

#include <string.h>
#include <strings.h>

/* Water cannot be entered from land, so it blocks as trees do. */
#define PASSABLE ".GS"
#define BLOCKED "@OTW"

struct map {
    struct text *text;
    struct bookmark start;
};

static bool recognises(struct bytes start)
{
    return start.count >= 11 && strncasecmp((const char *)start.at, "type octile", 11) == 0;
}

static enum maze_status next_filled_line(struct text *text, struct bytes *line)
{
    enum maze_status status;
    do
        status = text_next(text, line);
    while (!status && line->at && !line->count);
    return status;
}

static enum maze_status read_header(struct text *text, uint64_t *width, uint64_t *height)
{
    for (;;) {
        struct bytes line;
        enum maze_status status = next_filled_line(text, &line);
        if (status)
            return status;
        char copy[64] = "", key[16] = "", value[32] = "";
        if (line.at)
            memcpy(copy, line.at, MIN(line.count, sizeof copy - 1));
        (void)sscanf(copy, "%15s %31s", key, value);
        if (strcasecmp(key, "map") == 0 && *width && *height)
            return MAZE_OK;
        uint64_t *side = strcasecmp(key, "width") == 0    ? width
                         : strcasecmp(key, "height") == 0 ? height
                                                          : NULL;
        if (side ? !maze_parse_count(value, side) : strcasecmp(key, "type") != 0)
            return refuse_line(text, text->line_number + !line.at, ": %s",
                               "a map needs 'height N' and 'width N', above 0, and then 'map'");
    }
}

static enum maze_status decode_row(const struct stencil *stencil, struct bytes line,
                                   uint64_t *walls)
{
    const struct map *map = stencil->reader;
    if (match_plain_bytes(line, '@', '.', 'G', walls))
        return MAZE_OK;
    memset(walls, 0, maze_row_words(stencil->width) * sizeof *walls);
    for (size_t x = 0; x < line.count; x++) {
        if (memchr(BLOCKED, line.at[x], sizeof BLOCKED - 1))
            maze_set_bit(walls, x);
        else if (!memchr(PASSABLE, line.at[x], sizeof PASSABLE - 1))
            return refuse_line(map->text, map->text->line_number,
                               ", column %zu: %s is none of a map's characters, " PASSABLE BLOCKED,
                               x + 1, spell_character(line.at[x]).text);
    }
    return MAZE_OK;
}

static enum maze_status next_row(const struct stencil *stencil, uint32_t y, struct bytes *line)
{
    struct text *text = ((const struct map *)stencil->reader)->text;
    enum maze_status status = next_filled_line(text, line);
    if (!status && !line->at)
        return refuse_line(text, text->line_number,
                           ": the map ends after %" PRIu32 " of the %" PRIu32 " rows in its header",
                           y, stencil->height);
    if (!status && line->count != stencil->width)
        return refuse_line(text, text->line_number, " has %zu tiles, and the header says %" PRIu32,
                           line->count, stencil->width);
    return status;
}

static enum maze_status read_row(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    const struct map *map = stencil->reader;
    if (y == 0)
        text_seek(map->text, map->start);
    struct bytes line;
    enum maze_status status = next_row(stencil, y, &line);
    return status ? status : decode_row(stencil, line, walls);
}

/* Holds the file against its header, before anything is allocated by that. */
static enum maze_status check_size(const struct stencil *stencil, struct text *text)
{
    struct bytes line;
    enum maze_status status = MAZE_OK;
    for (uint32_t y = 0; y < stencil->height && !status; y++)
        if (!(status = stencil_checkpoint(stencil, y, stencil->height)))
            status = next_row(stencil, y, &line);
    if (status || (status = next_filled_line(text, &line)) || !line.at || line_is_wordy(line))
        return status;
    return refuse_line(text, text->line_number, " is past the %" PRIu32 " rows in the header",
                       stencil->height);
}

static void place(const struct stencil *stencil, struct pixel pixel, char *text, size_t size)
{
    const struct map *map = stencil->reader;
    snprintf(text, size, "line %" PRIu64 ", column %" PRIu32, map->start.line_number + pixel.y + 1,
             pixel.x + 1);
}

static enum maze_status open_map(struct document *document, struct stencil *stencil)
{
    struct map *map = maze_alloc(stencil->job, 1, sizeof *map);
    if (!map)
        return MAZE_OUT_OF_MEMORY;
    stencil->format = "Moving AI map";
    stencil->scale = SCALE_MAP;
    stencil->read_row = read_row;
    stencil->place = place;
    stencil->reader = map;
    uint64_t width = 0, height = 0;
    enum maze_status status = read_header(&document->text, &width, &height);
    if (status || (status = stencil_set_size(stencil, width, height)))
        return status;
    *map = (struct map){&document->text, text_tell(&document->text)};
    return check_size(stencil, map->text);
}

const struct reader map_reader = {.recognises = recognises, .open = open_map};
