/* PNG of any colour type. A first pass counts the colours, and later ones mark the walls. An
 * interlaced image does not come row by row, so its walls are gathered whole. */
#include "reading/colours.h"
#include "reading/png_rows.h"
#include "reading/reader.h"
#include "reading/two_tone.h"

#include <string.h>

#define NOT_GATHERED MAX_READINGS

struct image {
    struct png_rows rows;
    bool is_two_tone; /* rows stay at one bit a pixel */
    struct colour_census census;
    struct colour_rule rules[MAX_READINGS];
    uint64_t *walls; /* of the last row; of all, if it is interlaced */
    unsigned gathered_reading;
    uint8_t walls_in_byte[256]; /* for a palette: a bit for each pixel that the byte holds */
};

static bool recognises(struct bytes start)
{
    return starts_with(start, "\x89PNG");
}

static void release(struct stencil *stencil)
{
    png_rows_close(&((struct image *)stencil->reader)->rows);
}

static void mark_walls(const struct image *image, struct strip strip, uint64_t *walls)
{
    colours_mark_walls(&image->rules[image->rows.stencil->reading],
                       png_rows_colours(&image->rows, strip), strip.count, strip.x, strip.step,
                       walls);
}

static void tabulate_bytes(struct image *image, const struct colour_rule *rule)
{
    unsigned bits = image->rows.index_bits;
    for (unsigned byte = 0; byte < COUNT_OF(image->walls_in_byte); byte++) {
        unsigned walls = 0;
        for (unsigned i = 0; i * bits < 8; i++) {
            size_t index = (size_t)(uint8_t)(byte << i * bits) >> (8 - bits);
            walls |= (unsigned)colour_is_wall(rule, image->rows.palette + 4 * index) << i;
        }
        image->walls_in_byte[byte] = (uint8_t)walls;
    }
}

/* The last word reads into the slack of the row. */
static void mark_indexed_walls(const struct image *image, size_t words)
{
    const uint8_t *byte = image->rows.row;
    unsigned per_byte = 8 / image->rows.index_bits;
    for (size_t i = 0; i < words; i++) {
        uint64_t word = 0;
        for (unsigned shift = 0; shift < 64; shift += per_byte)
            word |= (uint64_t)image->walls_in_byte[*byte++] << shift;
        image->walls[i] = word;
    }
}

static enum maze_status read_row(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    struct image *image = stencil->reader;
    enum maze_status status = y ? MAZE_OK : png_rows_rewind(&image->rows);
    if (status || (status = png_rows_next(&image->rows)))
        return status;
    if (image->is_two_tone) {
        unpack_bits(stencil, image->rows.row, image->rules[stencil->reading].inverts, walls);
        return MAZE_OK;
    }
    size_t bytes = maze_row_words(stencil->width) * sizeof *walls;
    struct strip strip = {0, y, 1, stencil->width};
    if (y == 0 && image->rows.index_bits)
        tabulate_bytes(image, &image->rules[stencil->reading]);
    bool is_new = !png_rows_repeats(&image->rows, strip);
    if (is_new && image->rows.index_bits)
        mark_indexed_walls(image, bytes / sizeof *walls);
    else if (is_new)
        mark_walls(image, strip, memset(image->walls, 0, bytes));
    memcpy(walls, image->walls, bytes);
    return MAZE_OK;
}

static void gather_strip(void *context, struct strip strip)
{
    const struct image *image = context;
    mark_walls(image, strip, image->walls + strip.y * maze_row_words(image->rows.stencil->width));
}

static enum maze_status read_interlaced_row(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    struct image *image = stencil->reader;
    size_t words = maze_row_words(stencil->width);
    enum maze_status status = MAZE_OK;
    if (image->gathered_reading != stencil->reading) {
        memset(image->walls, 0, words * stencil->height * sizeof *walls);
        status = png_rows_visit(&image->rows, gather_strip, image);
        image->gathered_reading = status ? NOT_GATHERED : stencil->reading;
    }
    memcpy(walls, image->walls + y * words, words * sizeof *walls);
    return status;
}

/* A row that repeats shows no new colour. */
static void count_strip(void *context, struct strip strip)
{
    struct image *image = context;
    if (!png_rows_repeats(&image->rows, strip))
        colours_count(&image->census, png_rows_colours(&image->rows, strip), strip.count, strip.y);
}

static enum maze_status choose_walls(struct image *image, struct stencil *stencil,
                                     const char *given)
{
    if (image->is_two_tone)
        return colours_choose_between(image->rows.palette, given, stencil, image->rules);
    struct colour_census *census = &image->census;
    if (!(census->bins = maze_alloc(stencil->job, COLOUR_BINS, sizeof *census->bins)) ||
        !(census->used = maze_alloc(stencil->job, COLOUR_BINS, sizeof *census->used)))
        return MAZE_OUT_OF_MEMORY;
    enum maze_status status = png_rows_visit(&image->rows, count_strip, image);
    if (!status)
        status = colours_choose(census, given, stencil, image->rules);
    maze_release(stencil->job, census->bins);
    maze_release(stencil->job, census->used);
    return status;
}

static enum maze_status open_png(struct document *document, struct stencil *stencil)
{
    struct image *image = maze_alloc(stencil->job, 1, sizeof *image);
    if (!image)
        return MAZE_OUT_OF_MEMORY;
    stencil->format = "PNG";
    stencil->scale = SCALE_IMAGE;
    stencil->custom = CUSTOM_WEAK;
    stencil->release = release;
    stencil->reader = image;
    enum maze_status status = png_rows_open(&image->rows, &document->input, stencil);
    if (status)
        return status;
    bool is_interlaced = image->rows.is_interlaced;
    image->is_two_tone = image->rows.index_bits == 1 && !is_interlaced;
    image->gathered_reading = NOT_GATHERED;
    stencil->read_row = is_interlaced ? read_interlaced_row : read_row;
    stencil->rereads_cheaply = is_interlaced;
    if ((status = choose_walls(image, stencil, document->wall)))
        return status;
    image->walls = maze_alloc(stencil->job, is_interlaced ? stencil->height : 1,
                              maze_row_words(stencil->width) * sizeof *image->walls);
    return image->walls ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

const struct reader png_reader = {.recognises = recognises, .open = open_png};
