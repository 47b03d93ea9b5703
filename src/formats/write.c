/* The registry of formats, and the way into their writers. */
#include "formats/drawing.h"

#include <strings.h>

#define WRITER(name) extern const struct writer name##_writer;
#include "formats/writers.def"
#undef WRITER

static const struct writer *const writers[] = {
#define WRITER(name) &name##_writer,
#include "formats/writers.def"
#undef WRITER
};

enum { WRITER_COUNT = sizeof writers / sizeof(const struct writer *) };

static const char format_names[] =
#define WRITER(name) ", " #name
#include "formats/writers.def"
#undef WRITER
    ;

const struct maze_format *maze_format_at(size_t index)
{
    return index < WRITER_COUNT ? &writers[index]->format : NULL;
}

const struct maze_format *maze_find_format(const char *name, struct maze_error *error)
{
    for (size_t i = 0; i < WRITER_COUNT; i++)
        if (strcasecmp(writers[i]->format.name, name) == 0)
            return &writers[i]->format;
    maze_fail(error, MAZE_BAD_ARGUMENT, "unknown format '%.100s'; choose from %s", name,
              &format_names[2]);
    return NULL;
}

enum maze_status maze_check_picture(const struct maze_picture *picture, uint32_t width,
                                    uint32_t height, bool has_rooms, struct maze_error *error)
{
    struct drawing drawing;
    return drawing_plan(&drawing, picture, width, height, has_rooms, error);
}

static bool is_inside(const struct maze *maze, struct maze_cell cell)
{
    return cell.x < maze->width && cell.y < maze->height;
}

static bool path_is_inside(const struct maze *maze, const struct maze_path *path)
{
    struct maze_cell cell = path->from;
    for (uint64_t i = 1; i < path->length && is_inside(maze, cell); i++)
        cell = maze_step(cell, maze_path_move(path, i - 1));
    return is_inside(maze, cell) && is_inside(maze, path->to);
}

static enum maze_status check_places(const struct maze *maze, const struct maze_picture *picture,
                                     struct maze_error *error)
{
    if (picture->path && !path_is_inside(maze, picture->path))
        return maze_fail(error, MAZE_BAD_ARGUMENT, "the path leaves the maze");
    for (size_t i = 0; i < picture->mark_count; i++) {
        const struct maze_mark *mark = &picture->marks[i];
        if (!is_inside(maze, mark->cell) || mark->kind > MAZE_MARK_UNREACHABLE)
            return maze_fail(error, MAZE_BAD_ARGUMENT, "mark %zu is not in the maze", i);
    }
    for (size_t i = 0; i < picture->opening_count; i++) {
        const struct maze_opening *opening = &picture->openings[i];
        if (!is_inside(maze, opening->cell) ||
            is_inside(maze, maze_step(opening->cell, opening->side)))
            return maze_fail(error, MAZE_BAD_ARGUMENT, "opening %zu is not in the outer wall", i);
    }
    return MAZE_OK;
}

static enum maze_status draw(struct drawing *drawing, FILE *file)
{
    const struct writer *writer = (const struct writer *)drawing->picture.format;
    uint64_t row_bytes = (uint64_t)drawing->columns * writer->bytes_per_tile + 1;
    enum maze_status status = sink_open(&drawing->sink, drawing->job, file, row_bytes,
                                        (drawing->columns + UINT64_C(1)) * drawing->rows);
    if (!status)
        status = writer->write(drawing);
    return status ? status : sink_close(&drawing->sink);
}

enum maze_status maze_write(const struct maze *maze, const struct maze_picture *picture, FILE *file,
                            const struct maze_env *env, struct maze_error *error)
{
    struct drawing drawing;
    if (drawing_plan(&drawing, picture, maze->width, maze->height, maze->rooms != NULL, error) ||
        check_places(maze, &drawing.picture, error))
        return MAZE_BAD_ARGUMENT;
    struct maze_job job = job_begin(env, error);
    drawing.job = &job;
    drawing.maze = maze;
    return job_end(&job, draw(&drawing, file));
}
