/* Binary space partition: cut the longer side at a random place, until no side is too long.
 * The first cuts leave patches of some thousand rectangles. Each patch draws from a sequence of
 * its own, so threads can share the patches and the result stays the same. */
#include "rooms/partition.h"
#include "core/compiler.h"

#include <inttypes.h>

enum {
    PATCH_SIDE_IN_ROOMS = 128,
    /* A cut keeps a uniform share of the area, so 30 or so nest in the largest grid. The chance
     * that this many do is below 1e-100. */
    MAX_NESTED_CUTS = 256,
};

/* Two numbers in a word, x in the low half and y in the high, so that a shift picks a direction. */
struct area {
    uint64_t corner, size;
};

static struct area area_of(struct maze_room room)
{
    return (struct area){room.x | (uint64_t)room.y << 32, room.width | (uint64_t)room.height << 32};
}

/* Cuts `area` until no side exceeds `longest`, west before east and north before south. Returns
 * the number of pieces, and stores as many as there is `space` for. */
static uint64_t cut_up(struct area area, uint32_t shortest, uint32_t longest,
                       struct maze_random random, struct maze_room *pieces, uint64_t space)
{
    struct area waiting[MAX_NESTED_CUTS];
    size_t depth = 0;
    for (uint64_t count = 1;; count++) {
        uint32_t width, height, side;
        while (width = (uint32_t)area.size, height = (uint32_t)(area.size >> 32),
               (side = MAX(width, height)) > longest) {
            uint64_t bits = maze_random_next(&random);
            uint64_t cut = shortest + maze_scale(bits, side - 2 * shortest + 1);
            /* No processor could predict a branch here. The low bit settles a tie. */
            unsigned shift = 32 * (width + (bits & 1) <= height);
            waiting[depth++] =
                (struct area){area.corner + (cut << shift), area.size - (cut << shift)};
            area.size -= (side - cut) << shift;
        }
        if (count <= space)
            *pieces++ = (struct maze_room){
                (uint32_t)area.corner, (uint32_t)(area.corner >> 32), width, height, 0,
                MAZE_NO_DOOR};
        if (depth == 0)
            return count;
        area = waiting[--depth];
    }
}

struct patchwork {
    const struct maze_room_rules *rules;
    struct maze_random random;
    struct maze_room *patches, *rectangles;
    size_t patch_count;
    uint64_t *first; /* each patch's first rectangle, and at the end the number of them all */
    uint64_t space;  /* in `rectangles` */
};

/* Stores the patch's rectangles from number `first` on, as far as there is space. */
static uint64_t cut_patch(const struct patchwork *work, size_t index, uint64_t first)
{
    const struct maze_room *patch = &work->patches[index];
    struct maze_random random = {maze_random_at(work->random, index)};
    first = MIN(first, work->space);
    return cut_up(area_of(*patch), work->rules->min_side, work->rules->max_side, random,
                  work->rectangles + first, work->space - first);
}

static void count_patch(void *argument, size_t index, unsigned thread)
{
    (void)thread;
    const struct patchwork *work = argument;
    work->first[index + 1] = cut_patch(work, index, work->space);
}

static void store_patch(void *argument, size_t index, unsigned thread)
{
    (void)thread;
    const struct patchwork *work = argument;
    cut_patch(work, index, work->first[index]);
}

/* On a thin grid a patch is longer, so that it holds as many rectangles. */
static uint32_t patch_side(const struct tiling *tiling, uint32_t max_side)
{
    uint64_t rooms_across = howmany((uint64_t)MIN(tiling->width, tiling->height), max_side);
    uint64_t rooms_along = PATCH_SIDE_IN_ROOMS * howmany(PATCH_SIDE_IN_ROOMS, rooms_across);
    return (uint32_t)MIN(rooms_along * max_side, UINT32_MAX);
}

/* Pieces come out a little shorter, on average, than the middle of their range. */
static uint64_t expected_pieces(const struct maze_room_rules *rules, uint32_t side)
{
    double mean = 0.94 * ((double)rules->max_side + rules->min_side) / 2;
    return side <= rules->max_side ? 1 : (uint64_t)(side / mean) + 1;
}

uint64_t expected_rectangles(const struct maze_room_rules *rules, uint32_t width, uint32_t height)
{
    return expected_pieces(rules, width) * expected_pieces(rules, height);
}

static enum maze_status check_count(struct maze_job *job, uint64_t count)
{
    if (count <= MAX_RECTANGLES)
        return MAZE_OK;
    return maze_fail(maze_job_error(job), MAZE_BAD_ARGUMENT,
                     "this grid takes about %" PRIu64 " rectangles, and the limit is %" PRIu32
                     "; raise min-room or shrink the grid",
                     count, MAX_RECTANGLES);
}

/* Fills in `first`. Patches that are cut `in_order` know their place, and are stored as well. */
static enum maze_status place_patches(struct maze_job *job, struct patchwork *work, bool in_order)
{
    if (!in_order && maze_parallel_for(job, work->patch_count, count_patch, work))
        return MAZE_CANCELLED;
    for (size_t i = 0; i < work->patch_count; i++) {
        if (in_order && maze_checkpoint(job, i, work->patch_count))
            return MAZE_CANCELLED;
        uint64_t count = in_order ? cut_patch(work, i, work->first[i]) : work->first[i + 1];
        work->first[i + 1] = work->first[i] + count;
    }
    return check_count(job, work->first[work->patch_count]);
}

static enum maze_status cut_patches(struct maze_job *job, struct patchwork *work,
                                    struct tiling *tiling)
{
    /* Threads cut each patch twice, so two of them gain nothing. */
    bool in_order = MIN(maze_thread_count(job), work->patch_count) <= 2;
    enum maze_status status = place_patches(job, work, in_order);
    if (status)
        return status;
    tiling->count = (uint32_t)work->first[work->patch_count];
    bool stored = in_order && tiling->count <= work->space;
    if (tiling->count > work->space) {
        maze_release(job, work->rectangles);
        work->space = tiling->count;
        work->rectangles = maze_alloc_kept(job, work->space, sizeof *work->rectangles);
        if (!work->rectangles)
            return MAZE_OUT_OF_MEMORY;
    }
    tiling->rectangles = work->rectangles;
    maze_note_touched(job, work->rectangles, tiling->count * sizeof *work->rectangles);
    return stored ? MAZE_OK : maze_parallel_for(job, work->patch_count, store_patch, work);
}

enum maze_status partition(struct maze_job *job, const struct maze_room_rules *rules,
                           struct maze_random random, struct tiling *tiling)
{
    uint64_t expected = expected_rectangles(rules, tiling->width, tiling->height);
    if (check_count(job, expected))
        return MAZE_BAD_ARGUMENT;
    struct patchwork work = {
        .rules = rules,
        .random = {maze_random_next(&random)},
        .space = expected + expected / 8,
    };
    work.rectangles = maze_alloc_kept(job, work.space, sizeof *work.rectangles);
    if (!work.rectangles)
        return MAZE_OUT_OF_MEMORY;

    struct area grid =
        area_of((struct maze_room){.width = tiling->width, .height = tiling->height});
    uint32_t longest = patch_side(tiling, rules->max_side);
    work.patch_count = cut_up(grid, rules->min_side, longest, random, NULL, 0);
    work.patches = maze_alloc(job, work.patch_count, sizeof *work.patches);
    work.first = maze_alloc(job, work.patch_count + 1, sizeof *work.first);
    if (!work.patches || !work.first)
        return MAZE_OUT_OF_MEMORY;
    cut_up(grid, rules->min_side, longest, random, work.patches, work.patch_count);
    return cut_patches(job, &work, tiling);
}
