/* libFuzzer's way into the readers. Beyond not crashing, a file must be refused with a message, or
 * give a maze whose rows are well formed, are the same each time, and bear out its verdict. */
#include <maze/locate.h>
#include <maze/read.h>

#include <assert.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_CHECKPOINTS = 200, MOST_CELLS = 1 << 16, MOST_BYTES = 64 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A few bytes of PNG or JSON can describe a maze that takes minutes to read. */
static bool is_patient(void *checkpoints, double share)
{
    (void)share;
    return ++*(unsigned *)checkpoints < MOST_CHECKPOINTS;
}

static void check_cell(const struct maze_file *file, struct maze_cell cell)
{
    assert(cell.x < file->maze->width && cell.y < file->maze->height);
    char place[64] = "";
    maze_file_place(file, cell, place, sizeof place);
    assert(*place);
}

static void check_flaws(const struct maze_file *file, const struct maze_verdict *verdict)
{
    struct maze_flaws flaws;
    if (maze_locate_flaws(file->maze, verdict, NULL, &flaws, NULL))
        abort();
    if (verdict->loops) {
        check_cell(file, flaws.loop);
        struct maze_path *loop = maze_trace_loop(file->maze, flaws.loop, NULL, NULL);
        assert(loop && loop->length);
        maze_path_free(loop);
    }
    if (verdict->regions > 1) {
        check_cell(file, flaws.unreachable);
        struct maze_path *way = maze_solve(file->maze, flaws.origin, flaws.unreachable, NULL, NULL);
        assert(way && !way->length);
        maze_path_free(way);
    }
}

static void check_file(const struct maze_file *file)
{
    if (file->has_start)
        check_cell(file, file->start);
    for (size_t i = 0; i < file->end_count; i++)
        check_cell(file, file->ends[i]);
    for (size_t i = 0; i < file->entrance_count; i++)
        check_cell(file, file->entrances[i].cell);

    struct maze_verdict verdict;
    uint64_t first, second;
    if (maze_survey(file->maze, NULL, &verdict, &first, NULL, NULL) ||
        maze_digest(file->maze, NULL, &second, NULL))
        abort();
    assert(verdict.border_closed && verdict.regions && first == second);
    check_flaws(file, &verdict);
}

/* The size picks the options, so that every input is a file that the program can be given. */
static struct maze_read_options options_for(size_t size)
{
    static const struct maze_read_options rare[] = {
        {.model = MAZE_MODEL_CELLS}, {.model = MAZE_MODEL_TILES}, {.wall = "#"}, {.wall = "0 "},
        {.wall = "light"},
    };
    return size % 16 < sizeof rare / sizeof *rare ? rare[size % 16] : (struct maze_read_options){0};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int descriptor = memfd_create("input", 0);
    if (descriptor < 0 || pwrite(descriptor, data, size, 0) != (ssize_t)size)
        abort();
    unsigned checkpoints = 0;
    struct maze_env env = {.progress = {is_patient, &checkpoints}, .memory_limit = MOST_BYTES};
    struct maze_read_options options = options_for(size);
    struct maze_error error = {0};
    struct maze_file *file = maze_read(descriptor, &options, &env, &error);
    assert(file || (error.status && *error.message));
    if (file && (uint64_t)file->maze->width * file->maze->height <= MOST_CELLS)
        check_file(file);
    maze_close(file);
    close(descriptor);
    return 0;
}
