/* The questions that a breadth-first search answers. */
#include "analysis/search.h"
#include "core/heap.h"

#include <string.h>

struct owned_path {
    struct maze_path path; /* first, so that the two pointers convert */
    struct maze_allocator allocator;
    struct block *blocks; /* this structure is the only one */
    uint8_t moves[];
};

static struct maze_path *new_path(struct maze_job *job, struct maze_cell from, struct maze_cell to,
                                  uint64_t length)
{
    struct owned_path *owned = maze_alloc_kept(job, sizeof *owned + length / 4 + 1, 1);
    if (!owned)
        return NULL;
    owned->path = (struct maze_path){from, to, length, owned->moves};
    owned->allocator = job->env.allocator;
    heap_hand_over(job, &owned->blocks);
    return &owned->path;
}

void maze_path_free(struct maze_path *path)
{
    if (!path)
        return;
    const struct owned_path *owned = (struct owned_path *)path;
    struct maze_allocator allocator = owned->allocator;
    heap_free_all(&allocator, owned->blocks);
}

/* A shortest path, with room for `spare` more moves if there is one. */
static struct maze_path *find_path(struct search *search, struct maze_cell from,
                                   const struct maze_cell *ends, size_t count, unsigned spare)
{
    search_start(search, search_index(search, from));
    if (search_until_any(search, ends, count))
        return NULL;
    const struct maze_cell *to = search_first_reached(search, ends, count);
    if (!to)
        return new_path(search->job, from, ends[0], 0);
    struct maze_path *path = new_path(search->job, from, *to, search->level + 1 + spare);
    if (path)
        search_trace(search, search_index(search, *to), path);
    return path;
}

struct maze_path *maze_solve(const struct maze *maze, struct maze_cell from, struct maze_cell to,
                             const struct maze_env *env, struct maze_error *error)
{
    return maze_solve_nearest(maze, from, &to, 1, env, error);
}

struct maze_path *maze_solve_nearest(const struct maze *maze, struct maze_cell from,
                                     const struct maze_cell *ends, size_t count,
                                     const struct maze_env *env, struct maze_error *error)
{
    if (!count) {
        maze_fail(error, MAZE_BAD_ARGUMENT, "a path needs an end");
        return NULL;
    }
    struct maze_job job = job_begin(env, error);
    struct search search;
    struct maze_path *path = search_load(&search, &job, maze, from, ends, count)
                                 ? NULL
                                 : find_path(&search, from, ends, count, 0);
    job_end(&job, MAZE_OK);
    return path;
}

/* The way round to the passage's other end, and then back through it. */
static struct maze_path *find_loop(struct search *search, struct maze_cell cell,
                                   enum maze_direction side)
{
    if (side > MAZE_WEST || !search_close(search, search_index(search, cell), side)) {
        maze_fail(search->job->error, MAZE_BAD_ARGUMENT, "cell %u,%u has no passage on that side",
                  cell.x, cell.y);
        return NULL;
    }
    struct maze_cell beyond = maze_step(cell, side);
    struct maze_path *path = find_path(search, cell, &beyond, 1, 1);
    if (path)
        path->to = cell;
    if (path && path->length)
        maze_path_set_move(path, path->length - 2, side ^ 2);
    return path;
}

struct maze_path *maze_solve_loop(const struct maze *maze, struct maze_cell cell,
                                  enum maze_direction side, const struct maze_env *env,
                                  struct maze_error *error)
{
    struct maze_job job = job_begin(env, error);
    struct search search;
    struct maze_path *path =
        search_load(&search, &job, maze, cell, NULL, 0) ? NULL : find_loop(&search, cell, side);
    job_end(&job, MAZE_OK);
    return path;
}

/* In a tree, the cell farthest from any start is an end of a longest path. */
static enum maze_status measure_paths(struct search *search, uint64_t from, uint64_t to,
                                      struct maze_path_lengths *lengths)
{
    search_start(search, from);
    enum maze_status status = search_until(search, to);
    *lengths = (struct maze_path_lengths){
        .shortest = search_has_reached(search, to) ? search->level + 1 : 0};
    if (!status && !search->found_loop)
        status = search_everywhere(search);
    if (status || search->found_loop || search->reached < search->floor_count)
        return status;

    search_start(search, search->farthest);
    status = search_everywhere(search);
    lengths->longest = search->level + 1;
    return status;
}

enum maze_status maze_measure_paths(const struct maze *maze, struct maze_cell from,
                                    struct maze_cell to, const struct maze_env *env,
                                    struct maze_path_lengths *lengths, struct maze_error *error)
{
    struct maze_job job = job_begin(env, error);
    struct search search;
    enum maze_status status = search_load(&search, &job, maze, from, &to, 1);
    if (!status)
        status =
            measure_paths(&search, search_index(&search, from), search_index(&search, to), lengths);
    return job_end(&job, status);
}

enum maze_status maze_measure_distances(const struct maze *maze, struct maze_cell from,
                                        const struct maze_env *env, uint32_t *distances,
                                        struct maze_error *error)
{
    if ((uint64_t)maze->width * maze->height > UINT32_MAX)
        return maze_fail(error, MAZE_BAD_ARGUMENT, "distances need fewer than 2^32 cells");
    struct maze_job job = job_begin(env, error);
    struct search search;
    enum maze_status status = search_load(&search, &job, maze, from, NULL, 0);
    if (!status) {
        search.distances = memset(distances, 0xff, search.cell_count * sizeof *distances);
        search_start(&search, search_index(&search, from));
        status = search_everywhere(&search);
    }
    return job_end(&job, status);
}
