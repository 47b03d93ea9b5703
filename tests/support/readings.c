#include "support/readings.h"
#include "support/pictures.h"

#include <maze/verify.h>

#include <sys/mman.h>
#include <unistd.h>

GString *file_of(const struct maze *maze, const char *format, struct maze_picture picture)
{
    if (!(maze_find_format(format, NULL)->flags & MAZE_FORMAT_SCALES))
        picture.cell_size = picture.wall_size = 0;
    return drawn(maze, format, picture);
}

int descriptor_of(const GString *content)
{
    static int descriptor = -1;
    if (descriptor < 0)
        descriptor = memfd_create("maze", MFD_CLOEXEC);
    assert_int_equal(ftruncate(descriptor, 0), 0);
    assert_int_equal(pwrite(descriptor, content->str, content->len, 0), content->len);
    return descriptor;
}

struct maze_file *read_content(const GString *content, struct maze_read_options options)
{
    struct maze_error error;
    struct maze_file *file = maze_read(descriptor_of(content), &options, NULL, &error);
    if (!file)
        fail_msg("%s, for:\n%.400s", error.message, content->str);
    return file;
}

void assert_reads_as(const GString *content, struct maze_read_options options,
                     const struct maze *expected)
{
    struct maze_file *file = read_content(content, options);
    if (file->model != MAZE_MODEL_CELLS || !same_rows(file->maze, expected))
        fail_msg("%ux%u cells were read as another maze, of %ux%u, from:\n%.400s", expected->width,
                 expected->height, file->maze->width, file->maze->height, content->str);
    maze_close(file);
}

void assert_unreadable(const GString *content, const char *cause)
{
    struct maze_error error;
    if (maze_read(descriptor_of(content), NULL, NULL, &error))
        fail_msg("a maze was read from:\n%.400s", content->str);
    assert_contains(error.message, cause);
    assert_int_equal(error.status, MAZE_BAD_INPUT);
}

static enum maze_status read_and_check(const struct maze_env *env, void *content,
                                       struct maze_error *error)
{
    struct maze_file *file = maze_read(descriptor_of(content), NULL, env, error);
    enum maze_status status =
        file ? maze_digest(file->maze, env, &(uint64_t){0}, error) : error->status;
    maze_close(file);
    return status;
}

void assert_reader_survives_failing_allocations(GString *content)
{
    assert_survives_failing_allocations(read_and_check, content);
}
