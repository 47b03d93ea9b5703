/* A maze's life: made by a job, given that job's kept blocks, and freed with them. */
#include "core/bitmap.h"
#include "core/heap.h"

struct owner {
    struct maze maze; /* first, so that the two pointers convert */
    struct maze_env env;
    struct block *blocks; /* this structure is one of them */
};

static struct owner *owner_of(struct maze *maze)
{
    return (struct owner *)maze;
}

struct maze *job_new_maze(struct maze_job *job, uint32_t width, uint32_t height)
{
    struct owner *owner = maze_alloc_kept(job, 1, sizeof *owner);
    if (!owner)
        return NULL;
    owner->maze = (struct maze){.width = width, .height = height, .promises = MAZE_NO_LOOPS};
    owner->env = job->env;
    return &owner->maze;
}

struct maze *job_end_with_maze(struct maze_job *job, struct maze *maze, enum maze_status status)
{
    if (maze) {
        heap_hand_over(job, &owner_of(maze)->blocks);
        maze->usage.heap_peak_bytes = job->heap_peak_bytes;
    }
    if (status)
        maze_free(maze);
    return job_end(job, status) ? NULL : maze;
}

const struct maze_bitmap *maze_as_bitmap(struct maze *maze, struct maze_error *error)
{
    struct maze_job job = job_begin(&owner_of(maze)->env, error);
    enum maze_status status = bitmap_store_rows(&job, maze);
    if (!status)
        heap_hand_over(&job, &owner_of(maze)->blocks);
    return job_end(&job, status) ? NULL : maze->source.storage;
}

void maze_free(struct maze *maze)
{
    if (!maze)
        return;
    if (maze->source.release)
        maze->source.release(maze->source.storage);
    struct maze_allocator allocator = owner_of(maze)->env.allocator;
    heap_free_all(&allocator, owner_of(maze)->blocks);
}
