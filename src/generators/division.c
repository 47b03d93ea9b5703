/* Recursive division: build a wall across the longer side of a chamber at a random place, leave one
 * random gap in it, and divide both halves, until every chamber is one cell wide.
 *
 * A chamber's draws come from its parent's, not from the order of work. So each tile of the grid
 * can be carved alone, by dividing just the chambers that reach into it, and threads never share a
 * word. Once a chamber fits in 64 x 64 cells, any of its walls is a mask on one word. */
#include "core/compiler.h"
#include "core/simd.h"

#include <maze/generator.h>

enum { SMALL = 64, TILE = 2048, BATCH = 16 };
enum axis { X, Y };

struct chamber {
    uint32_t start[2], length[2]; /* by axis */
};

/* Within a small chamber, columns are numbered from 0 and rows from SMALL. An extent packs the
 * first of those lines and their count in a byte each, and a part is two extents. */
ALWAYS_INLINE uint32_t extent(uint32_t first_line, uint32_t lines)
{
    return first_line | lines << 8;
}

/* What becomes of a batch of parts. */
struct cuts {
    uint32_t line[BATCH];                          /* the wall runs after this line, */
    uint32_t start[BATCH], end[BATCH], gap[BATCH]; /* along these cells */
    uint32_t halves[2][BATCH];
    uint32_t is_wide[2][BATCH]; /* 1 if the half is still to be divided */
};

/* 32 random bits for each part of a batch. */
ALWAYS_INLINE void draw_batch(struct maze_random *random, uint32_t draws[BATCH])
{
    uint64_t words[BATCH / 2];
    for (size_t i = 0; i < BATCH / 2; i++)
        words[i] = maze_random_next(random);
    for (size_t i = 0; i < BATCH / 2; i++) {
        draws[i] = (uint32_t)words[i];
        draws[BATCH / 2 + i] = (uint32_t)(words[i] >> 32);
    }
}

/* A loop of a fixed length and with no branch, which compilers turn into vector code. The top bits
 * of a draw place the wall, and what the scaling leaves of them places the gap. Each pair of places
 * is as likely as any other to within one part in 16,000, and far closer in all but a few parts. */
ALWAYS_INLINE void cut_parts(const uint32_t *restrict parts, const uint32_t *restrict draws,
                             struct cuts *restrict cuts)
{
    for (size_t i = 0; i < BATCH; i++) {
        uint32_t part = parts[i];
        /* Put the longer extent first. The lowest bit drawn settles a tie. */
        uint32_t turn = -(uint32_t)((part >> 8 & 0xff) + (draws[i] & 1) <= part >> 24);
        part ^= (part ^ (part << 16 | part >> 16)) & turn;
        uint32_t length = part >> 8 & 0xff, breadth = part >> 24, start = (part >> 16) % SMALL;
        uint32_t scaled = (draws[i] >> 6) * (length - 1), cut = 1 + (scaled >> 26);
        cuts->line[i] = (part & 0xff) + cut - 1;
        cuts->start[i] = start;
        cuts->end[i] = start + breadth - 1;
        cuts->gap[i] = start + (scaled % (1 << 26) * breadth >> 26);
        cuts->halves[0][i] = part - extent(0, length - cut);
        cuts->halves[1][i] = part + extent(cut, 0) - extent(0, cut);
        cuts->is_wide[0][i] = cut > 1;
        cuts->is_wide[1][i] = length - cut > 1;
    }
}

/* Sets in `walls[line]` the cells that have a wall between that line and the next. Parts wait in a
 * queue, so that there are many to cut at once. */
ALWAYS_INLINE void build_walls(uint32_t width, uint32_t height, struct maze_random random,
                               uint32_t *queue, uint64_t walls[2 * SMALL])
{
    queue[0] = extent(0, width) | extent(SMALL, height) << 16;
    uint32_t draws[BATCH];
    draw_batch(&random, draws);
    for (size_t head = 0, tail = 1; head < tail;) {
        size_t count = MIN(tail - head, BATCH);
        struct cuts cuts;
        cut_parts(queue + head, draws, &cuts);
        draw_batch(&random, draws); /* ready by the time they are needed */
        head += count;
        for (size_t i = 0; i < count; i++) {
            queue[tail] = cuts.halves[0][i];
            tail += cuts.is_wide[0][i];
            queue[tail] = cuts.halves[1][i];
            tail += cuts.is_wide[1][i];
            walls[cuts.line[i]] += (UINT64_C(2) << cuts.end[i]) - (UINT64_C(1) << cuts.start[i]) -
                                   (UINT64_C(1) << cuts.gap[i]);
        }
    }
}

/* Mirrors a square of bits in its diagonal, by swapping ever smaller quarters. */
ALWAYS_INLINE void transpose(uint64_t words[SMALL])
{
    uint64_t mask = UINT32_MAX;
#pragma GCC unroll 6
    for (size_t half = SMALL / 2; half > 0; half /= 2, mask ^= mask << half) {
        for (size_t block = 0; block < SMALL; block += 2 * half) {
            for (size_t i = block; i < block + half; i++) {
                uint64_t swapped = (words[i] >> half ^ words[i + half]) & mask;
                words[i] ^= swapped << half;
                words[i + half] ^= swapped;
            }
        }
    }
}

struct tile {
    struct maze_bitmap *bitmap;
    uint32_t start[2], end[2];
    enum maze_simd simd;
    uint32_t *queue;
};

/* Opens, in `rows` rows of a plane from the chamber's corner, the `cells` that have no wall. */
ALWAYS_INLINE void open_rows(const struct tile *tile, uint64_t *plane, struct chamber chamber,
                             uint32_t rows, uint64_t cells, const uint64_t *walls)
{
    uint32_t x = chamber.start[X], top = chamber.start[Y], shift = x % 64;
    bool left = x >= tile->start[X];
    bool right = shift + chamber.length[X] > 64 && x - shift + 64 < tile->end[X];
    size_t stride = tile->bitmap->stride, bottom = MIN(top + rows, tile->end[Y]);
    for (size_t y = MAX(top, tile->start[Y]); y < bottom; y++) {
        uint64_t open = cells & ~walls[y - top], *words = plane + y * stride + x / 64;
        if (left)
            words[0] |= open << shift;
        if (right)
            words[1] |= open >> (64 - shift);
    }
}

ALWAYS_INLINE void divide_small(const struct tile *tile, struct chamber chamber,
                                struct maze_random random)
{
    uint32_t width = chamber.length[X], height = chamber.length[Y];
    uint64_t walls[2 * SMALL] = {0}, cells = maze_last_word_mask(width);
    build_walls(width, height, random, tile->queue, walls);
    transpose(walls);
    open_rows(tile, tile->bitmap->top.east, chamber, height, cells >> 1, walls);
    open_rows(tile, tile->bitmap->top.south, chamber, height - 1, cells, walls + SMALL);
}

SIMD_VARIANTS(divide_small,
              (const struct tile *tile, struct chamber chamber, struct maze_random random),
              (tile, chamber, random));

static bool reaches_into(const struct tile *tile, struct chamber chamber)
{
    return chamber.start[X] < tile->end[X] && chamber.start[Y] < tile->end[Y] &&
           chamber.start[X] + chamber.length[X] > tile->start[X] &&
           chamber.start[Y] + chamber.length[Y] > tile->start[Y];
}

/* Any wall across a chamber one cell wide is all gap. */
static void open_corridor(const struct tile *tile, struct chamber chamber)
{
    enum axis axis = chamber.length[X] > 1 ? X : Y;
    uint32_t end = MIN(chamber.start[axis] + chamber.length[axis] - 1, tile->end[axis]);
    for (uint32_t at = MAX(chamber.start[axis], tile->start[axis]); at < end; at++)
        if (axis == X)
            maze_carve(tile->bitmap, at, chamber.start[Y], MAZE_EAST);
        else
            maze_carve(tile->bitmap, chamber.start[X], at, MAZE_SOUTH);
}

/* Recurses to a depth that is logarithmic in the size. */
static void divide(const struct tile *tile, struct chamber chamber, // NOLINT(misc-no-recursion)
                   struct maze_random random)
{
    if (!reaches_into(tile, chamber))
        return;
    if (MIN(chamber.length[X], chamber.length[Y]) == 1) {
        open_corridor(tile, chamber);
        return;
    }
    if (MAX(chamber.length[X], chamber.length[Y]) <= SMALL) {
        divide_small_variants[tile->simd](tile, chamber, random);
        return;
    }
    uint32_t coin = maze_random_next(&random) & 1;
    enum axis axis = chamber.length[X] + coin > chamber.length[Y] ? X : Y;
    uint32_t cut = 1 + (uint32_t)maze_random_below(&random, chamber.length[axis] - 1);

    struct chamber gap = {{chamber.start[X], chamber.start[Y]}, {1, 1}};
    gap.start[axis] += cut - 1;
    gap.start[!axis] += (uint32_t)maze_random_below(&random, chamber.length[!axis]);
    if (reaches_into(tile, gap))
        maze_carve(tile->bitmap, gap.start[X], gap.start[Y], axis == X ? MAZE_EAST : MAZE_SOUTH);

    struct chamber rest = chamber;
    rest.start[axis] += cut;
    rest.length[axis] -= cut;
    chamber.length[axis] = cut;
    divide(tile, chamber, (struct maze_random){maze_random_next(&random)});
    divide(tile, rest, (struct maze_random){maze_random_next(&random)});
}

struct division {
    struct maze_bitmap *bitmap;
    struct maze_random random;
    enum maze_simd simd;
};

static void carve_tile(void *argument, size_t index, unsigned thread)
{
    (void)thread;
    const struct division *division = argument;
    uint32_t width = division->bitmap->width, height = division->bitmap->height;
    /* Down the columns first: tiles that run at once then share no cache line or page. */
    size_t tiles_down = howmany(height, TILE);
    uint32_t x = (uint32_t)(index / tiles_down) * TILE, y = (uint32_t)(index % tiles_down) * TILE;
    uint32_t queue[SMALL * SMALL + BATCH] = {0}; /* a batch may reach past the last part */
    struct tile tile = {division->bitmap, {x, y}, {x + TILE, y + TILE}, division->simd, queue};
    divide(&tile, (struct chamber){{0, 0}, {width, height}}, division->random);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct division division = {maze_use_bitmap(job, maze), maze_random_seeded(request->seed),
                                maze_job_simd(job)};
    if (!division.bitmap)
        return MAZE_OUT_OF_MEMORY;
    size_t tiles = (size_t)howmany(maze->width, TILE) * howmany(maze->height, TILE);
    return maze_parallel_for(job, tiles, carve_tile, &division);
}

const struct maze_generator division_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_USES_THREADS,
    .name = "division",
    .summary = "walls with one gap divide the grid again and again",
    .generate = generate,
};
