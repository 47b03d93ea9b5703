/* Starting and ending a job. Each public function that needs memory or threads wraps its work:
 *
 *     struct maze_job job = job_begin(env, error);
 *     return job_end(&job, do_the_work(&job));
 */
#ifndef MAZE_CORE_JOB_H
#define MAZE_CORE_JOB_H

#include <maze/job.h>
#include <maze/maze.h>

struct block;

struct maze_job {
    struct maze_env env; /* with the defaults filled in */
    struct maze_error *error;
    struct block *blocks; /* newest first */
    uint64_t heap_bytes, heap_peak_bytes;
};

struct maze_job job_begin(const struct maze_env *env, struct maze_error *error);

/* Frees every block that the job still owns, and returns `status`. */
enum maze_status job_end(struct maze_job *job, enum maze_status status);

/* A maze of this size with no source yet, for a generator or a reader to fill in. */
struct maze *job_new_maze(struct maze_job *job, uint32_t width, uint32_t height);

/* Ends a job that made a maze. On MAZE_OK the maze takes the kept blocks and is returned;
 * otherwise it is freed too, and the result is NULL. Accepts a NULL maze. */
struct maze *job_end_with_maze(struct maze_job *job, struct maze *maze, enum maze_status status);

/* Allocates a row's planes in one block, `row->east`. Returns false when memory runs out. */
bool job_alloc_row(struct maze_job *job, uint32_t width, struct maze_row *row);

#endif
