/* The way into the readers: bytes, then a stencil, then tiles, then a maze. */
#include "lattice/choose.h"
#include "reading/reader.h"
#include "reading/strokes.h"

#include <string.h>

static const struct reader *const readers[] = {
#define READER(name) &name##_reader,
#include "formats/readers.def"
#undef READER
    NULL,
};

static const struct {
    const char *start, *name;
} unread_formats[] = {
    {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"},         {"RIFF", "WebP"},     {"%PDF", "PDF"},
    {"<svg", "SVG"},          {"<?xml", "SVG or XML"}, {"P2\n", "PGM"},      {"P5\n", "PGM"},
    {"P3\n", "PPM"},          {"P6\n", "PPM"},         {"\x1f\x8b", "gzip"},
};

struct open_file {
    struct maze_file file; /* first, so that the two pointers convert */
    struct maze_job job;   /* lasts until the file is closed, and owns this structure */
    struct document document;
    struct stencil stencil;
    struct tiles tiles;
};

static enum maze_status refuse_unread_format(struct input *input, struct bytes start)
{
    if (!start.count)
        return input_refuse(input, "the file is empty");
    for (size_t i = 0; i < COUNT_OF(unread_formats); i++)
        if (starts_with(start, unread_formats[i].start))
            return input_refuse(input, "byte 0: %s is not read; convert it to PNG, PBM or text",
                                unread_formats[i].name);
    if (memchr(start.at, 0, start.count))
        return input_refuse(input, "byte 0: binary data, and of images only PNG and PBM are read");
    return MAZE_OK;
}

/* A format may announce itself below a title. Leaves `*found` NULL, and the text where it was, if
 * none does. */
static enum maze_status find_reader(struct text *text, const struct reader **found)
{
    struct bookmark start = text_tell(text);
    struct bytes line = {(const uint8_t *)"", 0};
    enum maze_status status = MAZE_OK;
    while (!status && line.at && text->line_number < MAX_TITLE_LINES &&
           input_tell(text->input) - start.offset < (64 << 10)) {
        struct bytes ahead;
        if ((status = input_peek(text->input, 64, &ahead)))
            break;
        ahead.count = MIN(ahead.count, 64);
        for (size_t i = 0; readers[i] && !*found; i++)
            *found = readers[i]->recognises(ahead) ? readers[i] : NULL;
        if (*found)
            return MAZE_OK;
        if (text->line_number || !(status = refuse_unread_format(text->input, ahead)))
            status = text_next(text, &line);
    }
    text_seek(text, start);
    return status;
}

static enum maze_status open_stencil(struct document *document, struct stencil *stencil)
{
    const struct reader *reader = NULL;
    enum maze_status status = text_begin(&document->text, &document->input);
    if (status || (status = find_reader(&document->text, &reader)))
        return status;
    if (reader)
        return reader->open(document, stencil);
    struct tallies tallies = {0};
    if ((status = tallies_take(&document->text, &tallies)))
        return status;
    return is_line_drawing(&tallies) && !document->wall
               ? open_line_drawing(document, &tallies, stencil)
               : open_block_text(document, &tallies, stencil);
}

/* A tile of the outer wall goes with the cell beside it. */
static struct maze_cell cell_of_tile(const struct maze_file *file, struct maze_cell tile)
{
    if (file->model == MAZE_MODEL_TILES)
        return tile;
    return (struct maze_cell){MIN(tile.x / 2, file->maze->width - 1),
                              MIN(tile.y / 2, file->maze->height - 1)};
}

static struct maze_cell cell_of_pixel(const struct open_file *open, struct pixel pixel)
{
    struct pixel tile = tiles_at(&open->tiles, pixel);
    return cell_of_tile(&open->file, (struct maze_cell){tile.x, tile.y});
}

static void list_ends(struct open_file *open)
{
    struct maze_file *file = &open->file;
    const struct marks *marks = &open->stencil.marks;
    file->has_start = marks->has_start;
    file->start = cell_of_pixel(open, marks->start);
    for (size_t i = 0; i < marks->end_count; i++) {
        struct maze_cell end = cell_of_pixel(open, marks->ends[i]);
        if (!i || memcmp(&end, &file->ends[file->end_count - 1], sizeof end) != 0)
            file->ends[file->end_count++] = end;
    }
    file->has_more_ends = marks->has_more_ends;
}

static enum maze_status list_entrances(struct open_file *open, const struct inspection *found)
{
    struct maze_file *file = &open->file;
    struct maze_opening *gaps = maze_alloc(&open->job, found->gap_count + 1, sizeof *gaps);
    if (!gaps)
        return MAZE_OUT_OF_MEMORY;
    enum demand demand = file->model == MAZE_MODEL_CELLS ? DEMAND_CELLS : DEMAND_NOTHING;
    enum maze_status status = tiles_list_gaps(&open->tiles, demand, found, gaps);
    for (size_t i = 0; i < found->gap_count; i++)
        gaps[i].cell = cell_of_tile(file, gaps[i].cell);
    file->entrances = gaps;
    file->entrance_count = found->gap_count;
    return status;
}

static enum maze_status make_maze(struct open_file *open)
{
    struct maze_file *file = &open->file;
    uint32_t tiles_per_cell = file->model == MAZE_MODEL_CELLS ? 2 : 1;
    uint32_t width = open->tiles.bands[ACROSS].count / tiles_per_cell;
    uint32_t height = open->tiles.bands[DOWN].count / tiles_per_cell;
    enum maze_status status = maze_check_size(width, height, open->job.error);
    if (status)
        return status;
    struct maze_job job = job_begin(&open->job.env, open->job.error);
    struct maze *maze = job_new_maze(&job, width, height);
    if (maze)
        (file->model == MAZE_MODEL_CELLS ? tiles_serve_cells : tiles_serve_tiles)(&open->tiles,
                                                                                  maze);
    file->maze = job_end_with_maze(&job, maze, maze ? MAZE_OK : MAZE_OUT_OF_MEMORY);
    return file->maze ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

static enum maze_status read_file(struct open_file *open, int descriptor,
                                  const struct maze_read_options *options)
{
    struct stencil *stencil = &open->stencil;
    *stencil = (struct stencil){.job = &open->job, .reading_count = 1, .custom = CUSTOM_FIRM};
    stencil->caller_insists = options->wall || options->model;
    open->document.wall = options->wall;
    open->file.model = options->model;
    if (options->model > MAZE_MODEL_TILES || (options->wall && !*options->wall))
        return maze_fail(open->job.error, MAZE_BAD_ARGUMENT, "an unknown model, or an empty wall");

    struct fit fit;
    enum maze_status status =
        input_open(&open->document.input, &open->job, descriptor, options->temporary_folder);
    if (status || (status = open_stencil(&open->document, stencil)) ||
        (status = tiles_begin(&open->tiles, stencil)) ||
        (status = choose_fit(&open->tiles, &open->file.model, &fit)) || (status = make_maze(open)))
        return status;
    const char *wall = stencil->readings[stencil->reading].wall;
    open->file.format = stencil->format;
    open->file.wall = *wall ? wall : NULL;
    list_ends(open);
    return list_entrances(open, &fit.found);
}

struct maze_file *maze_read(int descriptor, const struct maze_read_options *options,
                            const struct maze_env *env, struct maze_error *error)
{
    struct maze_job job = job_begin(env, error);
    struct open_file *open = maze_alloc(&job, 1, sizeof *open);
    if (!open)
        return NULL;
    open->job = job;
    if (read_file(open, descriptor, options ? options : &(struct maze_read_options){0})) {
        maze_close(&open->file);
        return NULL;
    }
    /* From here on, progress is the business of whoever reads the rows. */
    open->job.env.progress.report = NULL;
    return &open->file;
}

void maze_file_place(const struct maze_file *file, struct maze_cell cell, char *text, size_t size)
{
    const struct open_file *open = (const struct open_file *)file;
    if (file->model == MAZE_MODEL_CELLS)
        cell = (struct maze_cell){2 * cell.x + 1, 2 * cell.y + 1};
    struct pixel pixel = {band_middle(&open->tiles.bands[ACROSS], cell.x),
                          band_middle(&open->tiles.bands[DOWN], cell.y)};
    if (open->stencil.place)
        open->stencil.place(&open->stencil, pixel, text, size);
    else
        snprintf(text, size, "pixel (%" PRIu32 ", %" PRIu32 ")", pixel.x, pixel.y);
}

void maze_close(struct maze_file *file)
{
    if (!file)
        return;
    struct open_file *open = (struct open_file *)file;
    maze_free(file->maze);
    if (open->stencil.release)
        open->stencil.release(&open->stencil);
    input_close(&open->document.input);
    struct maze_job job = open->job;
    job_end(&job, MAZE_OK);
}
