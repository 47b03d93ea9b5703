/* Each thread takes one band of the maze through slab -> census -> thinning -> outlines. A band
 * starts a slab early and throws away what that yields: from then on it holds just what a single
 * thread would have held. At the end the bands' unfinished outlines are tied together. */
#include "analysis/scan.h"
#include "analysis/census.h"
#include "analysis/outlines.h"
#include "analysis/thinning.h"

#include <stdalign.h>

/* Below these sizes a thread, or thinning, costs more than it saves. */
enum { MIN_BAND_SLABS = 8, MIN_BAND_WORDS = 1 << 13, MIN_THINNED_WIDTH = 64 };

/* What a band reads between two checkpoints. */
#define WORDS_PER_TURN ((size_t)1 << 17)

struct band {
    alignas(64) struct slab slab; /* threads share no cache line */
    struct thinning thinning;
    struct outlines outlines;
    struct findings found;
    size_t next_slab, end_slab;
    enum maze_status status;
};

struct scan {
    const struct maze *maze;
    struct maze_error *error;
    enum maze_simd simd;
    bool counts_ways_out, has_open_floor, traces, thins;
    size_t slabs, slabs_per_turn, band_count;
    struct band *bands;
};

/* Only a sequential source can fail, and that has one band, on the calling thread. */
static void take_slab(const struct scan *scan, struct band *band, struct findings *found)
{
    band->status = slab_advance(&band->slab, scan->error);
    if (band->status)
        return;
    count_passages(&band->slab, &found->texture, scan->simd);
    if (scan->counts_ways_out)
        count_ways_out(&band->slab, &found->texture, scan->simd);
    if (scan->traces && scan->has_open_floor)
        close_open_squares(&band->slab, &found->open_squares, scan->simd);
    if (scan->thins)
        thin_slab(&band->thinning, &band->slab, &found->loops, scan->simd);
}

static void take_turn(void *argument, size_t index, unsigned thread)
{
    (void)thread;
    const struct scan *scan = argument;
    struct band *band = &scan->bands[index];
    if (band->slab.next_y < band->next_slab * SLAB_ROWS)
        take_slab(scan, band, &(struct findings){0});
    size_t end = MIN(band->next_slab + scan->slabs_per_turn, band->end_slab);
    for (; band->next_slab < end && !band->status; band->next_slab++) {
        take_slab(scan, band, &band->found);
        if (scan->traces && !band->status)
            trace_outlines(&band->outlines, scan->thins ? &band->thinning.rows : &band->slab.rows,
                           scan->simd);
    }
}

static enum maze_status begin_band(struct maze_job *job, const struct scan *scan, size_t index)
{
    const struct maze *maze = scan->maze;
    struct band *band = &scan->bands[index];
    band->next_slab = scan->slabs * index / scan->band_count;
    band->end_slab = scan->slabs * (index + 1) / scan->band_count;
    band->slab.maze = maze;
    band->slab.rows.width = maze->width;
    band->slab.rows.height = scan->thins ? SLAB_ROWS : MIN(SLAB_ROWS, maze->height);
    if (!slab_alloc_rows(job, maze->has_solid, scan->thins ? THINNING_GROUP : 1,
                         &band->slab.rows) ||
        (scan->thins && !thinning_begin(job, maze->width, &band->thinning)) ||
        (scan->traces && !outlines_begin(job, maze->width, index > 0, &band->outlines)))
        return MAZE_OUT_OF_MEMORY;
    size_t first_slab = index > 0 ? band->next_slab - 1 : 0;
    return slab_start(&band->slab, (uint32_t)first_slab * SLAB_ROWS, job->error);
}

static struct scan plan_scan(struct maze_job *job, const struct maze *maze, unsigned goals)
{
    struct scan scan = {
        .maze = maze,
        .error = job->error,
        .simd = maze_job_simd(job),
        .counts_ways_out = goals & SCAN_WAYS_OUT,
        .has_open_floor = maze->has_solid || maze->rooms,
        .traces = goals & SCAN_LOOPS && maze->width > 1 && maze->height > 1,
    };
    scan.thins = scan.traces && maze->width >= MIN_THINNED_WIDTH && maze->height > THINNING_ROUNDS;
    scan.slabs = howmany(maze->height + (scan.thins ? THINNING_ROUNDS : 0), SLAB_ROWS);

    size_t slab_words = SLAB_ROWS * maze_row_words(maze->width);
    size_t most_bands = scan.slabs / MAX(MIN_BAND_SLABS, MIN_BAND_WORDS / slab_words);
    scan.slabs_per_turn = howmany(WORDS_PER_TURN, slab_words);
    scan.band_count = maze->source.sequential ? 1 : MAX(1, MIN(maze_thread_count(job), most_bands));
    return scan;
}

static enum maze_status take_turns(struct maze_job *job, struct scan *scan)
{
    /* Progress is reported here, for the whole scan, and not from 0 to 1 within each turn. */
    struct maze_job silent = *job;
    silent.env.progress.report = NULL;
    size_t longest = howmany(scan->slabs, scan->band_count);
    enum maze_status status = MAZE_OK;
    for (size_t done = 0; done < longest && !status; done += scan->slabs_per_turn) {
        status = maze_checkpoint(job, done, longest);
        if (!status)
            status = maze_parallel_for(&silent, scan->band_count, take_turn, scan);
        if (!status)
            status = scan->bands[0].status;
    }
    return status;
}

static void add_band(struct findings *total, const struct band *band)
{
    if (!total->through_border.found)
        total->through_border = band->slab.through_border;
    if (!total->into_solid.found)
        total->into_solid = band->slab.into_solid;
    total->texture.cells += band->found.texture.cells;
    total->texture.dead_ends += band->found.texture.dead_ends;
    total->texture.junctions += band->found.texture.junctions;
    total->texture.crossroads += band->found.texture.crossroads;
    total->texture.horizontal += band->found.texture.horizontal;
    total->texture.vertical += band->found.texture.vertical;
    total->loops += band->found.loops;
    total->open_squares += band->found.open_squares;
}

enum maze_status scan_maze(struct maze_job *job, const struct maze *maze, unsigned goals,
                           struct findings *findings)
{
    struct scan scan = plan_scan(job, maze, goals);
    scan.bands = maze_alloc(job, scan.band_count, sizeof *scan.bands);
    enum maze_status status = scan.bands ? MAZE_OK : MAZE_OUT_OF_MEMORY;
    for (size_t i = 0; i < scan.band_count && !status; i++)
        status = begin_band(job, &scan, i);
    if (!status)
        status = take_turns(job, &scan);
    if (status)
        return status;

    *findings = (struct findings){0};
    for (size_t i = 0; i < scan.band_count; i++) {
        add_band(findings, &scan.bands[i]);
        if (i > 0 && scan.traces)
            stack_outlines(&scan.bands[i - 1].outlines, &scan.bands[i].outlines);
    }
    findings->loops += (uint64_t)scan.bands[scan.band_count - 1].outlines.twice_loops / 2;
    return MAZE_OK;
}
