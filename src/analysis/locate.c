/* Union-find over two rows at a time. The sets are of runs: cells that passages join within a row.
 * A passage north between two runs of one set closes a loop, and a set with no passage south is a
 * whole region. */
#include "core/compiler.h"
#include "core/job.h"

#include <maze/locate.h>

#include <string.h>

#define NO_SET UINT32_MAX

struct locator {
    const struct maze *maze;
    struct maze_flaws *flaws;
    bool wants_loop, wants_unreachable;
    struct maze_row above, row;
    uint32_t y;
    /* The set of each cell of the row above, named by the first column that it has there. */
    uint32_t *set_above;
    uint32_t *parents; /* the sets above, and from `width` on the runs of this row */
    uint32_t *renamed; /* for each root, the name of its set in this row */
    uint32_t origin;   /* the origin's set above */
    bool has_origin;
};

static uint32_t root_of(uint32_t *parents, uint32_t node)
{
    while (parents[node] != node)
        node = parents[node] = parents[parents[node]];
    return node;
}

static bool is_floor(const struct locator *locator, const struct maze_row *row, uint32_t x)
{
    return !locator->maze->has_solid || !maze_bit(row->solid, x);
}

/* Whether the passage north from `x` only completes four cells of open floor. */
static bool widens_passage(const struct locator *locator, uint32_t x)
{
    return locator->maze->has_solid && x && maze_bit(locator->above.south, x - 1) &&
           maze_bit(locator->above.east, x - 1) && maze_bit(locator->row.east, x - 1);
}

static void join_row(struct locator *locator)
{
    uint32_t width = locator->maze->width, *parents = locator->parents;
    for (uint32_t x = 0, run = width; x < width; x++) {
        run = x && maze_bit(locator->row.east, x - 1) ? run : width + x;
        parents[width + x] = run;
        if (!maze_bit(locator->above.south, x) || widens_passage(locator, x))
            continue;
        uint32_t upper = root_of(parents, locator->set_above[x]), lower = root_of(parents, run);
        parents[upper] = lower;
        if (upper == lower && locator->wants_loop) {
            locator->flaws->loop = (struct maze_cell){x, locator->y};
            locator->wants_loop = false;
        }
    }
}

/* A set above that no run has adopted ends there. */
static void find_closed_region(struct locator *locator)
{
    for (uint32_t x = 0; x < locator->maze->width && locator->wants_unreachable; x++)
        if (locator->set_above[x] == x && locator->parents[x] == x && x != locator->origin) {
            locator->flaws->unreachable = (struct maze_cell){x, locator->y - 1};
            locator->wants_unreachable = false;
        }
}

static void rename_sets(struct locator *locator)
{
    uint32_t width = locator->maze->width, *parents = locator->parents;
    memset(locator->renamed, 0xff, width * sizeof *locator->renamed);
    for (uint32_t x = 0; x < width; x++) {
        uint32_t *name = &locator->renamed[root_of(parents, width + x) - width];
        *name = MIN(*name, x);
        locator->set_above[x] = is_floor(locator, &locator->row, x) ? *name : NO_SET;
    }
    uint32_t root = locator->origin == NO_SET ? 0 : root_of(parents, locator->origin);
    locator->origin = root < width ? NO_SET : locator->renamed[root - width];
    for (uint32_t x = 0; x < width; x++)
        parents[x] = x;
}

static void find_origin(struct locator *locator)
{
    for (uint32_t x = 0; x < locator->maze->width && !locator->has_origin; x++)
        if (is_floor(locator, &locator->row, x)) {
            locator->flaws->origin = (struct maze_cell){x, locator->y};
            locator->origin = x;
            locator->has_origin = true;
        }
}

static enum maze_status scan(struct maze_job *job, struct locator *locator)
{
    const struct maze *maze = locator->maze;
    uint32_t *numbers = maze_alloc(job, 4 * (uint64_t)maze->width, sizeof *numbers);
    if (!numbers || !job_alloc_row(job, maze->width, &locator->above) ||
        !job_alloc_row(job, maze->width, &locator->row))
        return MAZE_OUT_OF_MEMORY;
    locator->set_above = memset(numbers, 0xff, maze->width * sizeof *numbers);
    locator->renamed = numbers + maze->width;
    locator->parents = numbers + 2 * (size_t)maze->width;

    for (; locator->y < maze->height; locator->y++) {
        enum maze_status status = maze_checkpoint(job, locator->y, maze->height);
        if (status || !(locator->wants_loop || locator->wants_unreachable) ||
            (status = maze_read_row(maze, locator->y, &locator->row, job->error)))
            return status;
        join_row(locator);
        find_closed_region(locator);
        rename_sets(locator);
        find_origin(locator);
        struct maze_row spare = locator->above;
        locator->above = locator->row;
        locator->row = spare;
    }
    find_closed_region(locator);
    return MAZE_OK;
}

enum maze_status maze_locate_flaws(const struct maze *maze, const struct maze_verdict *verdict,
                                   const struct maze_env *env, struct maze_flaws *flaws,
                                   struct maze_error *error)
{
    *flaws = (struct maze_flaws){0};
    struct locator locator = {.maze = maze,
                              .flaws = flaws,
                              .wants_loop = verdict->loops > 0,
                              .wants_unreachable = verdict->regions > 1,
                              .origin = NO_SET};
    struct maze_job job = job_begin(env, error);
    return job_end(&job, scan(&job, &locator));
}

/* The maze as the scan had seen it when the loop closed, where that loop is the only one. */
struct early_part {
    const struct maze *whole;
    struct maze_cell last;
};

static enum maze_status read_early_row(void *storage, uint32_t y, const struct maze_row *row,
                                       struct maze_error *error)
{
    const struct early_part *part = storage;
    enum maze_status status = maze_read_row(part->whole, y, row, error);
    size_t words = maze_row_words(part->whole->width), word = part->last.x / 64;
    if (y == part->last.y) {
        memset(row->south, 0, words * sizeof *row->south);
    } else if (y + 1 == part->last.y) {
        row->south[word] &= maze_last_word_mask(part->last.x + 1);
        memset(row->south + word + 1, 0, (words - word - 1) * sizeof *row->south);
    }
    return status;
}

struct maze_path *maze_trace_loop(const struct maze *maze, struct maze_cell cell,
                                  const struct maze_env *env, struct maze_error *error)
{
    struct early_part part = {maze, cell};
    const struct maze early = {
        .width = maze->width,
        .height = cell.y < maze->height ? cell.y + 1 : maze->height,
        .has_solid = maze->has_solid,
        .source = {.read_row = read_early_row, .storage = &part, .sequential = true},
    };
    return maze_solve_loop(&early, cell, MAZE_NORTH, env, error);
}
