/* One pass over a maze's rows that counts its outlines, its texture and its digest. */
#include "analysis/room_check.h"
#include "core/compiler.h"
#include "core/job.h"

#include <endian.h>
#include <inttypes.h>
#include <maze/verify.h>
#include <stdio.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

struct survey {
    XXH3_state_t hash;
    const struct maze *maze;
    size_t words;
    struct maze_row above, row, below;
    uint32_t *partner;
    uint64_t outlines, open_posts;
    bool open_border, into_solid;
    struct maze_texture texture;
};

static uint64_t ones(uint64_t bits)
{
    return (uint64_t)__builtin_popcountll(bits);
}

static uint64_t from_east(const uint64_t *plane, size_t i, size_t words)
{
    return plane[i] >> 1 | (i + 1 < words ? plane[i + 1] << 63 : 0);
}

static void close_strays(struct survey *survey, bool last_row)
{
    struct maze_row row = survey->row;
    for (size_t i = 0; i < survey->words; i++) {
        bool last = i + 1 == survey->words;
        uint64_t cells = last ? maze_last_word_mask(survey->maze->width) : UINT64_MAX;
        uint64_t east = row.east[i] & cells >> last;
        uint64_t south = last_row ? 0 : row.south[i] & cells;
        survey->open_border |=
            east != row.east[i] || south != row.south[i] || row.solid[i] & ~cells;
        row.solid[i] &= cells;
        row.east[i] = east & ~(row.solid[i] | from_east(row.solid, i, survey->words));
        row.south[i] = south & ~(row.solid[i] | survey->below.solid[i]);
        survey->into_solid |= east != row.east[i] || south != row.south[i];
    }
}

static void count_texture(struct survey *survey)
{
    struct maze_texture *texture = &survey->texture;
    for (size_t i = 0; i < survey->words; i++) {
        uint64_t east = survey->row.east[i], south = survey->row.south[i];
        uint64_t west = east << 1 | (i ? survey->row.east[i - 1] >> 63 : 0);
        uint64_t north = survey->above.south[i];
        uint64_t odd = east ^ west ^ north ^ south, through = (east & west) | (north & south);
        texture->cells -= ones(survey->row.solid[i]);
        texture->dead_ends += ones(odd & ~through);
        texture->junctions += ones(odd & through);
        texture->crossroads += ones(east & west & north & south);
        texture->horizontal += ones(east);
        texture->vertical += ones(south);
        survey->open_posts += ones(survey->above.east[i] & east & north &
                                   from_east(survey->above.south, i, survey->words));
    }
}

static void join(struct survey *survey, uint32_t end)
{
    uint32_t *partner = survey->partner, left = partner[end], right = partner[end + 1];
    survey->outlines += left == end + 1;
    partner[left] = right, partner[right] = left;
    partner[end] = end + 1, partner[end + 1] = end;
}

static void trace_outlines(struct survey *survey)
{
    for (uint32_t x = 0; x < survey->maze->width; x++) {
        if (maze_bit(survey->row.east, x))
            join(survey, 2 * x + 1);
        if (!maze_bit(survey->row.south, x))
            join(survey, 2 * x);
    }
}

static enum maze_status read_below(struct survey *survey, uint32_t y, struct maze_error *error)
{
    enum maze_status status = maze_read_row(survey->maze, y, &survey->below, error);
    XXH3_64bits_update(&survey->hash, survey->below.east,
                       (survey->maze->has_solid ? 3 : 2) * survey->words * sizeof(uint64_t));
    return status;
}

static enum maze_status read_rows(struct maze_job *job, struct survey *survey)
{
    const struct maze *maze = survey->maze;
    survey->partner = maze_alloc(job, maze->width, 2 * sizeof *survey->partner);
    if (!survey->partner || !job_alloc_row(job, maze->width, &survey->above) ||
        !job_alloc_row(job, maze->width, &survey->row) ||
        !job_alloc_row(job, maze->width, &survey->below))
        return MAZE_OUT_OF_MEMORY;
    for (uint32_t end = 0; end < 2 * maze->width; end++)
        survey->partner[end] = end ^ 1;

    enum maze_status status = read_below(survey, 0, job->error);
    for (uint32_t y = 0; y < maze->height && !status; y++) {
        struct maze_row spare = survey->above;
        survey->above = survey->row, survey->row = survey->below, survey->below = spare;
        if (y + 1 < maze->height && (status = read_below(survey, y + 1, job->error)))
            break;
        close_strays(survey, y + 1 == maze->height);
        count_texture(survey);
        trace_outlines(survey);
        status = maze_checkpoint(job, y, maze->height);
    }
    return status;
}

static void judge(const struct survey *survey, struct maze_verdict *verdict)
{
    const struct maze *maze = survey->maze;
    const struct maze_texture *texture = &survey->texture;
    uint64_t outlines = survey->outlines - ((uint64_t)maze->width * maze->height - texture->cells);
    *verdict = (struct maze_verdict){.border_closed = !survey->open_border};
    verdict->regions = (outlines + texture->cells - texture->horizontal - texture->vertical) / 2;
    verdict->loops =
        outlines - verdict->regions - (maze->has_solid || maze->rooms ? survey->open_posts : 0);
    if (survey->open_border)
        strcpy(verdict->flaw, "a passage leads through the border");
    else if (survey->into_solid)
        strcpy(verdict->flaw, "a passage leads into a solid cell");
    else if (verdict->regions != 1)
        snprintf(verdict->flaw, sizeof verdict->flaw, "the floor falls into %" PRIu64 " regions",
                 verdict->regions);
    else if (verdict->loops && maze->promises & MAZE_NO_LOOPS && !maze->rooms)
        snprintf(verdict->flaw, sizeof verdict->flaw, "the passages form %" PRIu64 " loop%s",
                 verdict->loops, verdict->loops == 1 ? "" : "s");
    verdict->valid = !*verdict->flaw;
}

enum maze_status maze_survey(const struct maze *maze, const struct maze_env *env,
                             struct maze_verdict *verdict, uint64_t *digest,
                             struct maze_texture *texture, struct maze_error *error)
{
    struct maze_job job = job_begin(env, error);
    struct survey survey = {.maze = maze, .words = maze_row_words(maze->width)};
    survey.texture.cells = (uint64_t)maze->width * maze->height;
    uint32_t size[] = {htole32(maze->width), htole32(maze->height)};
    XXH3_64bits_reset(&survey.hash);
    XXH3_64bits_update(&survey.hash, size, sizeof size);
    enum maze_status status = read_rows(&job, &survey);
    if (!status && verdict)
        judge(&survey, verdict);
    if (!status && verdict && verdict->valid && maze->rooms) {
        status = check_rooms(&job, maze, verdict->flaw, sizeof verdict->flaw);
        verdict->valid = !*verdict->flaw;
    }
    if (!status && digest)
        *digest = XXH3_64bits_digest(&survey.hash);
    if (!status && texture)
        *texture = survey.texture;
    return job_end(&job, status);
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
