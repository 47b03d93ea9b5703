/* PNG of any colour type. A first pass counts the colours. Each later pass decodes the file again,
 * unless the walls are few enough to keep, or are interlaced and so must be kept. */
#include "reading/colours.h"
#include "reading/reader.h"
#include "reading/two_tone.h"

#include <png.h>
#include <string.h>

#define MOST_DEFLATED 1032 /* deflate cannot shrink anything by more */
#define MOST_BYTES_TO_KEEP (UINT64_C(32) << 20)
#define NONE_KEPT MAX_READINGS

struct decoder {
    struct input *input;
    struct stencil *stencil;
    uint64_t start;
    png_structp png;
    png_infop info;
    enum maze_status failure;

    bool is_interlaced;
    bool is_two_tone; /* rows are left at one bit a pixel; otherwise they are RGBA */
    uint8_t tones[8];
    uint8_t *pixels, *pixels_before;
    uint64_t *walls_before; /* of `pixels_before` */
    struct colour_census census;
    struct colour_rule rules[MAX_READINGS];
    uint64_t *kept;
    unsigned kept_reading;
};

/* A row of one of the passes: every `step`th pixel of row `y`, from `x` on. */
struct strip {
    uint32_t x, y, step, count;
};

static bool recognises(struct bytes start)
{
    return starts_with(start, "\x89PNG");
}

static png_voidp allocate(png_structp png, png_alloc_size_t bytes)
{
    struct decoder *decoder = png_get_mem_ptr(png);
    void *block = maze_alloc(decoder->stencil->job, bytes, 1);
    if (!block)
        decoder->failure = MAZE_OUT_OF_MEMORY;
    return block;
}

static void release_block(png_structp png, png_voidp block)
{
    const struct decoder *decoder = png_get_mem_ptr(png);
    maze_release(decoder->stencil->job, block);
}

static void give_up(png_structp png, png_const_charp message)
{
    struct decoder *decoder = png_get_error_ptr(png);
    if (!decoder->failure)
        decoder->failure = input_refuse(decoder->input, "byte %" PRIu64 ": bad PNG: %s",
                                        input_tell(decoder->input), message);
    png_longjmp(png, 1);
}

static void pass_over_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    struct decoder *decoder = png_get_io_ptr(png);
    struct bytes ahead;
    enum maze_status status = input_peek(decoder->input, count, &ahead);
    if (status)
        decoder->failure = status;
    input_skip(decoder->input, MIN(count, ahead.count));
    if (status || ahead.count < count)
        png_error(png, "the file ends before the image does");
    memcpy(bytes, ahead.at, count);
}

static void release(struct stencil *stencil)
{
    struct decoder *decoder = stencil->reader;
    png_destroy_read_struct(&decoder->png, &decoder->info, NULL);
}

/* Before libpng allocates a row of the header's width. */
static enum maze_status check_size(const struct decoder *decoder)
{
    uint32_t width = png_get_image_width(decoder->png, decoder->info);
    uint32_t height = png_get_image_height(decoder->png, decoder->info);
    enum maze_status status = stencil_set_size(decoder->stencil, width, height);
    uint64_t needed = png_get_rowbytes(decoder->png, decoder->info) * height / MOST_DEFLATED;
    uint64_t present = 0;
    if (status || (status = input_count(decoder->input, needed, &present)) || present == needed)
        return status;
    return input_refuse(decoder->input,
                        "byte %" PRIu64 ": the file ends, far short of the %" PRIu32 "x%" PRIu32
                        " pixels in its header",
                        input_tell(decoder->input) + present, width, height);
}

static void read_tones(struct decoder *decoder)
{
    png_colorp palette = NULL;
    png_bytep alphas = NULL;
    png_color_16p clear = NULL;
    int colours = 0, alpha_count = 0;
    bool has_palette = png_get_color_type(decoder->png, decoder->info) == PNG_COLOR_TYPE_PALETTE;
    png_get_PLTE(decoder->png, decoder->info, &palette, &colours);
    png_get_tRNS(decoder->png, decoder->info, &alphas, &alpha_count, &clear);
    for (int i = 0; i < 2; i++) {
        uint8_t *tone = memset(decoder->tones + 4 * i, i && !has_palette ? 255 : 0, 3);
        if (has_palette && i < colours)
            memcpy(tone, (uint8_t[]){palette[i].red, palette[i].green, palette[i].blue}, 3);
        if (has_palette)
            tone[3] = alphas && i < alpha_count ? alphas[i] : 255;
        else
            tone[3] = clear && clear->gray == i ? 0 : 255;
    }
}

static enum maze_status read_header(struct decoder *decoder)
{
    png_structp png = decoder->png;
    if (setjmp(png_jmpbuf(png)))
        return decoder->failure;
    png_set_read_fn(png, decoder, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, decoder->info);
    enum maze_status status = check_size(decoder);
    if (status)
        return status;
    decoder->is_interlaced = png_get_interlace_type(png, decoder->info) != PNG_INTERLACE_NONE;
    decoder->is_two_tone = png_get_bit_depth(png, decoder->info) == 1 && !decoder->is_interlaced;
    if (decoder->is_two_tone) {
        read_tones(decoder);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    }
    png_read_update_info(png, decoder->info);
    return decoder->failure;
}

/* Starts a pass over the file. */
static enum maze_status rewind_image(struct decoder *decoder)
{
    release(decoder->stencil);
    input_seek(decoder->input, decoder->start);
    decoder->failure = MAZE_OK;
    decoder->png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, decoder, give_up,
                                            pass_over_warning, decoder, allocate, release_block);
    decoder->info = png_create_info_struct(decoder->png);
    uint32_t width = decoder->stencil->width;
    bool was_two_tone = decoder->is_two_tone;
    enum maze_status status = decoder->info ? read_header(decoder) : MAZE_OUT_OF_MEMORY;
    if (!status && width &&
        (width != decoder->stencil->width || was_two_tone != decoder->is_two_tone))
        status = input_refuse(decoder->input, "the file changed while it was read");
    if (width)
        decoder->stencil->width = width;
    return status;
}

/* Puts the next row of any pass in `pixels`, and the one before it in `pixels_before`. */
static enum maze_status decode_row(struct decoder *decoder)
{
    uint8_t *spare = decoder->pixels_before;
    decoder->pixels_before = decoder->pixels;
    decoder->pixels = spare;
    if (setjmp(png_jmpbuf(decoder->png)))
        return decoder->failure;
    png_read_row(decoder->png, decoder->pixels, NULL);
    return MAZE_OK;
}

static enum maze_status visit_strips(struct decoder *decoder,
                                     void (*visit)(struct decoder *, struct strip))
{
    const struct stencil *stencil = decoder->stencil;
    enum maze_status status = rewind_image(decoder);
    for (int pass = 0; pass < (decoder->is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        struct strip strip = {0, 0, 1, stencil->width};
        uint32_t rows_apart = 1;
        if (decoder->is_interlaced) {
            strip = (struct strip){(uint32_t)PNG_PASS_START_COL(pass),
                                   (uint32_t)PNG_PASS_START_ROW(pass),
                                   (uint32_t)PNG_PASS_COL_OFFSET(pass), 0};
            strip.count = (stencil->width + strip.step - 1 - strip.x) / strip.step;
            rows_apart = (uint32_t)PNG_PASS_ROW_OFFSET(pass);
        }
        for (; strip.count && strip.y < stencil->height && !status; strip.y += rows_apart)
            if (!(status = stencil_checkpoint(stencil, strip.y & ~7U, stencil->height)) &&
                !(status = decode_row(decoder)))
                visit(decoder, strip);
    }
    return status;
}

static void count_strip(struct decoder *decoder, struct strip strip)
{
    colours_count(&decoder->census, decoder->pixels, strip.count, strip.y);
}

/* Sets the strip's walls in a row that starts out as floor. */
static void mark_walls(struct decoder *decoder, struct strip strip, uint64_t *walls)
{
    const struct stencil *stencil = decoder->stencil;
    const struct colour_rule *rule = &decoder->rules[stencil->reading];
    size_t bytes = maze_row_words(stencil->width) * sizeof *walls;
    if (decoder->is_two_tone) {
        unpack_bits(stencil, decoder->pixels, colour_is_wall(rule, decoder->tones),
                    decoder->walls_before);
    } else if (decoder->is_interlaced) {
        colours_mark_walls(rule, decoder->pixels, strip.count, strip.x, strip.step, walls);
        return;
    } else if (!strip.y || memcmp(decoder->pixels, decoder->pixels_before, 4 * strip.count) != 0) {
        memset(decoder->walls_before, 0, bytes);
        colours_mark_walls(rule, decoder->pixels, strip.count, 0, 1, decoder->walls_before);
    }
    memcpy(walls, decoder->walls_before, bytes);
}

static void keep_strip(struct decoder *decoder, struct strip strip)
{
    mark_walls(decoder, strip, decoder->kept + strip.y * maze_row_words(decoder->stencil->width));
}

static enum maze_status read_row(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    struct decoder *decoder = stencil->reader;
    size_t words = maze_row_words(stencil->width);
    enum maze_status status = MAZE_OK;
    if (!decoder->kept) {
        if ((y || !(status = rewind_image(decoder))) && !(status = decode_row(decoder)))
            mark_walls(decoder, (struct strip){0, y, 1, stencil->width}, walls);
        return status;
    }
    if (decoder->kept_reading != stencil->reading) {
        memset(decoder->kept, 0, words * stencil->height * sizeof *walls);
        status = visit_strips(decoder, keep_strip);
        decoder->kept_reading = status ? NONE_KEPT : stencil->reading;
    }
    memcpy(walls, decoder->kept + y * words, words * sizeof *walls);
    return status;
}

static enum maze_status choose_walls(struct decoder *decoder, const char *given)
{
    struct stencil *stencil = decoder->stencil;
    if (decoder->is_two_tone)
        return colours_choose_between(decoder->tones, given, stencil, decoder->rules);
    struct colour_census *census = &decoder->census;
    if (!(census->bins = maze_alloc(stencil->job, COLOUR_BINS, sizeof *census->bins)) ||
        !(census->used = maze_alloc(stencil->job, COLOUR_BINS, sizeof *census->used)))
        return MAZE_OUT_OF_MEMORY;
    enum maze_status status = visit_strips(decoder, count_strip);
    if (!status)
        status = colours_choose(census, given, stencil, decoder->rules);
    maze_release(stencil->job, census->bins);
    maze_release(stencil->job, census->used);
    return status;
}

static enum maze_status open_png(struct document *document, struct stencil *stencil)
{
    struct maze_job *job = stencil->job;
    struct decoder *decoder = maze_alloc(job, 1, sizeof *decoder);
    if (!decoder)
        return MAZE_OUT_OF_MEMORY;
    *decoder = (struct decoder){.input = &document->input,
                                .stencil = stencil,
                                .start = input_tell(&document->input),
                                .kept_reading = NONE_KEPT};
    stencil->format = "PNG";
    stencil->scale = SCALE_IMAGE;
    stencil->custom = CUSTOM_WEAK;
    stencil->read_row = read_row;
    stencil->release = release;
    stencil->reader = decoder;
    enum maze_status status = rewind_image(decoder);
    if (status)
        return status;

    size_t row_bytes = png_get_rowbytes(decoder->png, decoder->info) + INPUT_SLACK;
    if (!(decoder->pixels = maze_alloc(job, 2, row_bytes)) ||
        !(decoder->walls_before = stencil_alloc_row(job, stencil->width)))
        return MAZE_OUT_OF_MEMORY;
    decoder->pixels_before = decoder->pixels + row_bytes;
    if ((status = choose_walls(decoder, document->wall)))
        return status;
    uint64_t bytes = maze_row_words(stencil->width) * sizeof *decoder->kept * stencil->height;
    bool keeps = decoder->is_interlaced || bytes <= MOST_BYTES_TO_KEEP;
    return keeps && !(decoder->kept = maze_alloc(job, bytes, 1)) ? MAZE_OUT_OF_MEMORY : MAZE_OK;
}

const struct reader png_reader = {.recognises = recognises, .open = open_png};
