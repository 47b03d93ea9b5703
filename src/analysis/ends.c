/* Where a walk starts and ends if nobody says. */
#include "core/job.h"

#include <maze/rooms.h>
#include <maze/solve.h>

static struct maze_cell middle_of(const struct maze_room *room)
{
    return (struct maze_cell){room->x + room->width / 2, room->y + room->height / 2};
}

static enum maze_status find_floor(struct maze_job *job, const struct maze *maze,
                                   struct maze_cell *first, struct maze_cell *last)
{
    struct maze_row row;
    if (!job_alloc_row(job, maze->width, &row))
        return MAZE_OUT_OF_MEMORY;
    size_t words = maze_row_words(maze->width);
    bool found = false;
    for (uint32_t y = 0; y < maze->height; y++) {
        enum maze_status status = maze_read_row(maze, y, &row, job->error);
        if (!status)
            status = maze_checkpoint(job, y, maze->height);
        if (status)
            return status;
        row.solid[words - 1] |= ~maze_last_word_mask(maze->width);
        for (uint32_t i = 0; i < words; i++) {
            uint64_t floor = ~row.solid[i];
            if (!floor)
                continue;
            if (!found)
                *first = (struct maze_cell){i * 64 + (uint32_t)__builtin_ctzll(floor), y};
            *last = (struct maze_cell){i * 64 + 63 - (uint32_t)__builtin_clzll(floor), y};
            found = true;
        }
    }
    return found ? MAZE_OK : maze_fail(job->error, MAZE_BAD_ARGUMENT, "the maze has no floor");
}

enum maze_status maze_default_ends(const struct maze *maze, const struct maze_env *env,
                                   struct maze_cell *from, struct maze_cell *to,
                                   struct maze_error *error)
{
    if (maze->rooms) {
        *from = middle_of(&maze->rooms->rooms[maze->rooms->entrance]);
        *to = middle_of(&maze->rooms->rooms[maze->rooms->exit]);
        return MAZE_OK;
    }
    if (!maze->has_solid) {
        *from = (struct maze_cell){0, 0};
        *to = (struct maze_cell){maze->width - 1, maze->height - 1};
        return MAZE_OK;
    }
    struct maze_job job = job_begin(env, error);
    return job_end(&job, find_floor(&job, maze, from, to));
}
