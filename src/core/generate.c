/* From a request to a maze, through the generator's descriptor. */
#include "core/bitmap.h"
#include "core/job.h"

#include <inttypes.h>

enum maze_status maze_check_size(uint64_t width, uint64_t height, struct maze_error *error)
{
    if (width < 1 || height < 1 || width > MAZE_MAX_SIDE || height > MAZE_MAX_SIDE)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "size %" PRIu64 "x%" PRIu64 ": each side must be from 1 to %" PRIu32,
                         width, height, MAZE_MAX_SIDE);
    if (width * height > MAZE_MAX_CELLS)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "size %" PRIu64 "x%" PRIu64 ": a maze has at most %" PRIu64 " cells",
                         width, height, MAZE_MAX_CELLS);
    return MAZE_OK;
}

uint64_t maze_estimate_memory(const struct maze_request *request)
{
    const struct maze_generator *generator = request->spec.generator;
    uint64_t bitmap_bytes = 2 * maze_plane_bytes(request->width, request->height);
    if (!generator->memory)
        return bitmap_bytes;
    return generator->memory(request) + (generator->flags & MAZE_STREAMS ? bitmap_bytes : 0);
}

static enum maze_status run_generator(struct maze_job *job, const struct maze_request *request,
                                      struct maze *maze, bool store_rows)
{
    const struct maze_generator *generator = request->spec.generator;
    if (generator->promises)
        maze->promises = generator->promises(request->spec.options);
    enum maze_status status = generator->generate(job, request, maze);
    if (status)
        return status;
    if (!maze->source.read_row)
        return maze_fail(job->error, MAZE_BAD_ARGUMENT, "generator '%s' returned no maze",
                         generator->name);
    return store_rows && generator->flags & MAZE_STREAMS ? bitmap_store_rows(job, maze) : MAZE_OK;
}

static struct maze *make(const struct maze_request *request, const struct maze_env *env,
                         struct maze_error *error, bool store_rows)
{
    if (maze_check_size(request->width, request->height, error))
        return NULL;
    struct maze_job job = job_begin(env, error);
    struct maze *maze = job_new_maze(&job, request->width, request->height);
    return job_end_with_maze(
        &job, maze, maze ? run_generator(&job, request, maze, store_rows) : MAZE_OUT_OF_MEMORY);
}

struct maze *maze_generate(const struct maze_request *request, const struct maze_env *env,
                           struct maze_error *error)
{
    return make(request, env, error, true);
}

struct maze *maze_stream(const struct maze_request *request, const struct maze_env *env,
                         struct maze_error *error)
{
    return make(request, env, error, false);
}

struct maze *maze_create(const char *spec, uint32_t width, uint32_t height, uint64_t seed,
                         struct maze_error *error)
{
    struct maze_request request = {.width = width, .height = height, .seed = seed};
    if (maze_parse_spec(spec, NULL, &request.spec, error))
        return NULL;
    return maze_generate(&request, NULL, error);
}
