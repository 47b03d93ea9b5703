/* From what a scan finds to a verdict. */
#include "analysis/digest.h"
#include "analysis/room_check.h"
#include "analysis/scan.h"

#include <inttypes.h>
#include <maze/rooms.h>
#include <maze/verify.h>
#include <stdio.h>

static void describe_stray(struct maze_verdict *verdict, struct stray stray, const char *fault)
{
    static const char *const names[] = {[PLANE_EAST] = "passage east of",
                                        [PLANE_SOUTH] = "passage south of",
                                        [PLANE_SOLID] = "solid"};
    snprintf(verdict->flaw, sizeof verdict->flaw, "the %s cell (%" PRIu32 ", %" PRIu32 ") %s",
             names[stray.plane], stray.x, stray.y,
             stray.plane == PLANE_SOLID ? "lies past the border" : fault);
}

/* A flaw that the scan found replaces one that the room checker has left in `verdict`. */
static void judge(const struct maze *maze, const struct findings *found,
                  struct maze_verdict *verdict)
{
    /* Each passage joins two regions into one, unless it closes a way round. */
    uint64_t passages = found->texture.horizontal + found->texture.vertical;
    verdict->border_closed = !found->through_border.found;
    verdict->regions = found->texture.cells - (passages - found->loops - found->open_squares);
    verdict->loops = found->loops;
    if (found->through_border.found)
        describe_stray(verdict, found->through_border, "leads through the border");
    else if (found->into_solid.found)
        describe_stray(verdict, found->into_solid, "leads into a solid cell");
    else if (verdict->regions != 1)
        snprintf(verdict->flaw, sizeof verdict->flaw, "the floor falls into %" PRIu64 " regions",
                 verdict->regions);
    else if (!maze->rooms && verdict->loops && maze->promises & MAZE_NO_LOOPS)
        snprintf(verdict->flaw, sizeof verdict->flaw, "the passages form %" PRIu64 " loop%s",
                 verdict->loops, verdict->loops == 1 ? "" : "s");
    verdict->valid = !*verdict->flaw;
}

/* Rooms that pass their check are one region, in which each door beyond a tree's closes a loop.
 * To close a square of open floor instead, doors east and south must both be at an end of their
 * edges. That takes an overlap below 3, and then a scan has to count the loops. */
static enum maze_status judge_by_rooms(struct maze_job *job, const struct maze *maze,
                                       struct maze_verdict *verdict)
{
    enum maze_status status = check_rooms(job, maze, verdict->flaw, sizeof verdict->flaw);
    if (status || *verdict->flaw)
        return status;
    const struct maze_rooms *all = maze->rooms;
    uint32_t spare_doors = all->door_count - (all->room_count - 1);
    if (spare_doors == 0 || all->rules.overlap >= 3)
        *verdict = (struct maze_verdict){
            .valid = true, .border_closed = true, .regions = 1, .loops = spare_doors};
    return MAZE_OK;
}

static enum maze_status survey(struct maze_job *job, const struct maze *maze,
                               struct maze_verdict *verdict, uint64_t *digest,
                               struct maze_texture *texture)
{
    if (verdict)
        *verdict = (struct maze_verdict){0};
    enum maze_status status = verdict && maze->rooms ? judge_by_rooms(job, maze, verdict) : MAZE_OK;
    if (status)
        return status;
    bool undecided = verdict && !verdict->valid;

    const struct maze *tap = digest ? digest_tap(job, maze) : maze;
    if (!tap)
        return MAZE_OUT_OF_MEMORY;
    /* Rows must reach the hash in order, so threads leave it a pass of its own. */
    bool in_order = maze->source.sequential || maze_thread_count(job) == 1;
    unsigned goals = (undecided ? SCAN_LOOPS : 0U) | (texture ? SCAN_WAYS_OUT : 0U);
    struct findings found;
    status = goals ? scan_maze(job, in_order ? tap : maze, goals, &found) : MAZE_OK;
    if (!status && texture)
        *texture = found.texture;
    if (!status && undecided)
        judge(maze, &found, verdict);
    if (!status && digest)
        status = digest_finish(job, tap, digest);
    return status;
}

enum maze_status maze_survey(const struct maze *maze, const struct maze_env *env,
                             struct maze_verdict *verdict, uint64_t *digest,
                             struct maze_texture *texture, struct maze_error *error)
{
    struct maze_job job = job_begin(env, error);
    return job_end(&job, survey(&job, maze, verdict, digest, texture));
}

enum maze_status maze_verify(const struct maze *maze, const struct maze_env *env,
                             struct maze_verdict *verdict, struct maze_error *error)
{
    return maze_survey(maze, env, verdict, NULL, NULL, error);
}

enum maze_status maze_digest(const struct maze *maze, const struct maze_env *env, uint64_t *digest,
                             struct maze_error *error)
{
    return maze_survey(maze, env, NULL, digest, NULL, error);
}

enum maze_status maze_measure_texture(const struct maze *maze, const struct maze_env *env,
                                      struct maze_texture *texture, struct maze_error *error)
{
    return maze_survey(maze, env, NULL, NULL, texture, error);
}
