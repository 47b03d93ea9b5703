/* Kruskal's algorithm (1956): take the walls in random order, and open each one that parts two
 * cells not yet connected. With a random weight on each wall for the order, the maze is the
 * spanning tree of least weight, and that tree can be found in pieces that fit the cache:
 *
 * 1. The lightest wall of a cell is always opened, and the heaviest wall round a post never is.
 *    These two rules settle five walls in seven, in vector lanes.
 * 2. Each tile runs Kruskal's algorithm on the rest of its walls. The cells that it shares with
 *    other tiles are its seam cells. If both sides of a wall already reach a seam, they may also
 *    be connected through other tiles, so that wall is put off. In either case they are connected
 *    from then on, so the tile can go on.
 * 3. Kruskal's algorithm on the seam cells settles the walls that were put off: one in sixty.
 *
 * Of two walls with the same weight, the one in the earlier tile, or earlier in the tile, counts
 * as lighter. Tiles are independent, so threads do not change the maze. */
#include "generators/kruskal.h"
#include "core/compiler.h"
#include "core/simd.h"
#include "kruskal/disjoint_sets.h"
#include "kruskal/weight_sort.h"
#include "ways/ways.h"

#include <inttypes.h>
#include <string.h>

enum {
    TILE_SIDE = 128, /* whole words of the bitmap, so that no two threads write to the same one */
    LANES = 64,      /* inner loops of this fixed length are what compilers vectorise at -O2 */
    SEAM_RANK = 128, /* above any rank that merging reaches, so a seam cell stays its set's root */
    WALLS_IN_A_BLOCK = 128,
    WALLS_BETWEEN_CHECKPOINTS = 1 << 16,
};

#define NO_WALL UINT32_MAX /* heavier than any wall */

/* A wall that a tile put off. A slot left at zero joins a seam cell to itself, and does nothing. */
struct late_wall {
    uint32_t seam_cells[2]; /* one that is connected to each side */
    uint32_t weight;
    uint32_t wall; /* within its tile: twice the cell, plus 1 for the south wall */
};

/* One thread's arrays, indexed by the cells of a tile. */
struct workspace {
    uint32_t *east, *south; /* weights */
    uint8_t *open;          /* of `enum way` */
    uint8_t *heaviest;      /* the way to the heaviest wall from the post south-east of the cell */
    uint8_t *unsettled;     /* WAY_EAST and WAY_SOUTH */
    struct sets sets;
    struct weight_sort sort;
};

struct plan {
    uint32_t width, height;
    uint32_t tiles_across, tiles_down;
    uint32_t stride;          /* of a tile, with one more column for the seam on its east */
    uint32_t tile_cells;      /* with that column and the like row, in whole groups of lanes */
    uint32_t most_late_walls; /* in one tile */
};

struct kruskal {
    struct plan plan;
    struct maze_bitmap *bitmap;
    struct maze_random random;
    uint32_t weight_mask;
    struct workspace *workspaces;
    struct late_wall *late_walls;
};

/* A wall whose sides were not connected when its block began. */
struct candidate {
    uint32_t sides[2]; /* a member of each side's set */
    uint64_t key;
};

/* A tile owns the east and south walls of its cells. */
struct tile {
    uint32_t x, y, width, height;
    uint32_t stride, cells;
};

static uint32_t whole_lanes(uint32_t cells)
{
    return howmany(cells, LANES) * LANES;
}

static struct plan plan_for(uint32_t width, uint32_t height)
{
    uint32_t tile_width = MIN(width, TILE_SIDE), tile_height = MIN(height, TILE_SIDE);
    return (struct plan){
        .width = width,
        .height = height,
        .tiles_across = howmany(width, TILE_SIDE),
        .tiles_down = howmany(height, TILE_SIDE),
        .stride = tile_width + 1,
        .tile_cells = whole_lanes((tile_width + 1) * (tile_height + 1)),
        .most_late_walls =
            (width > TILE_SIDE ? 2 * tile_height : 0) + (height > TILE_SIDE ? 2 * tile_width : 0),
    };
}

static size_t tile_count(const struct plan *plan)
{
    return (size_t)plan->tiles_across * plan->tiles_down;
}

static struct tile tile_at(const struct plan *plan, size_t index)
{
    struct tile tile = {.x = (uint32_t)(index % plan->tiles_across) * TILE_SIDE,
                        .y = (uint32_t)(index / plan->tiles_across) * TILE_SIDE};
    tile.width = MIN(plan->width - tile.x, TILE_SIDE);
    tile.height = MIN(plan->height - tile.y, TILE_SIDE);
    tile.stride = tile.width + 1;
    tile.cells = whole_lanes(tile.stride * (tile.height + 1));
    return tile;
}

/* Seam cells are numbered along the rows between tiles, and then down the columns. */
static uint64_t seam_cell_count(const struct plan *plan)
{
    return (uint64_t)(plan->tiles_down - 1) * plan->width +
           (uint64_t)(plan->tiles_across - 1) * plan->height;
}

static uint32_t seam_cell(const struct plan *plan, const struct tile *tile, uint32_t cell)
{
    uint32_t x = tile->x + cell % tile->stride, y = tile->y + cell / tile->stride;
    if (y > 0 && y % TILE_SIDE == 0)
        return (y / TILE_SIDE - 1) * plan->width + x;
    return (plan->tiles_down - 1) * plan->width + (x / TILE_SIDE - 1) * plan->height + y;
}

ALWAYS_INLINE void draw_weights(struct maze_random random, uint64_t position, uint32_t mask,
                                uint32_t *restrict east, uint32_t *restrict south)
{
    uint64_t state = random.state + position * MAZE_RANDOM_STEP;
    for (size_t lane = 0; lane < LANES / 4; lane++) {
        uint64_t bits = maze_mix(state += MAZE_RANDOM_STEP);
        east[lane] = (uint32_t)bits & mask;
        south[lane] = (uint32_t)(bits >> 32) & mask;
    }
}

static void remove_walls(uint32_t *weights, size_t from, size_t to)
{
    memset(weights + from, 0xff, (to - from) * sizeof *weights);
}

ALWAYS_INLINE void weigh_walls(const struct kruskal *kruskal, const struct tile *tile,
                               const struct workspace *work)
{
    const struct plan *plan = &kruskal->plan;
    for (uint32_t y = 0; y < tile->height; y++) {
        uint32_t *east = work->east + y * tile->stride, *south = work->south + y * tile->stride;
        uint64_t position = (uint64_t)(tile->y + y) * plan->width + tile->x;
        for (uint32_t x = 0; x < tile->width; x += LANES / 4)
            draw_weights(kruskal->random, position + x, kruskal->weight_mask, east + x, south + x);
        east[tile->width] = south[tile->width] = NO_WALL;
        if (tile->x + tile->width == plan->width)
            east[tile->width - 1] = NO_WALL;
    }
    uint32_t south_rows = tile->height - (tile->y + tile->height == plan->height);
    remove_walls(work->east, tile->height * tile->stride, tile->cells);
    remove_walls(work->south, south_rows * tile->stride, tile->cells);
}

ALWAYS_INLINE void compare_walls(const uint32_t *east, const uint32_t *south, ptrdiff_t stride,
                                 uint8_t *restrict lightest, uint8_t *restrict heaviest)
{
    for (ptrdiff_t i = 0; i < LANES; i++) {
        uint32_t n = south[i - stride], w = east[i - 1], e = east[i], s = south[i];
        uint32_t least = MIN(MIN(n, w), MIN(e, s));
        uint32_t way = e == least ? WAY_EAST : WAY_SOUTH;
        way = w == least ? WAY_WEST : way;
        way = n == least ? WAY_NORTH : way;
        lightest[i] = (uint8_t)(least == NO_WALL ? 0 : way);

        n = east[i], w = south[i], e = south[i + 1], s = east[i + stride];
        uint32_t most = MAX(MAX(n, w), MAX(e, s));
        way = w == most ? WAY_WEST : WAY_NORTH;
        way = e == most ? WAY_EAST : way;
        heaviest[i] = (uint8_t)(s == most ? WAY_SOUTH : way);
    }
}

/* A seam cell has walls that this tile does not see, so its lightest is not known. */
static void mark_seam(const struct workspace *work, uint32_t cell, uint32_t step, uint32_t count)
{
    for (; count > 0; count--, cell += step) {
        work->open[cell] = 0;
        work->sets.rank[cell] = SEAM_RANK;
    }
}

static void mark_seams(const struct tile *tile, const struct workspace *work)
{
    memset(work->sets.rank, 0, tile->cells);
    mark_seam(work, 0, 1, tile->y > 0 ? tile->width : 0);
    mark_seam(work, 0, tile->stride, tile->x > 0 ? tile->height : 0);
    mark_seam(work, tile->height * tile->stride, 1, tile->width);
    mark_seam(work, tile->width, tile->stride, tile->height);
}

/* Each cell's parent lies through its lightest wall. Where two cells chose the same wall, the
 * first is the root. */
ALWAYS_INLINE void follow_lightest(const uint8_t *open, ptrdiff_t stride, uint32_t first_cell,
                                   uint32_t *restrict parent)
{
    for (ptrdiff_t i = 0; i < LANES; i++) {
        uint8_t back = (open[i + 1] & WAY_WEST) >> 2 | (open[i + stride] & WAY_NORTH) << 2;
        uint8_t way = open[i] & ~back;
        int across = (way == WAY_EAST) - (way == WAY_WEST);
        int down = (way == WAY_SOUTH) - (way == WAY_NORTH);
        parent[i] = first_cell + (uint32_t)((int)i + across + down * (int)stride);
    }
}

ALWAYS_INLINE void find_unsettled(const struct workspace *work, ptrdiff_t first_cell,
                                  ptrdiff_t stride, uint8_t *restrict unsettled)
{
    const uint8_t *open = work->open + first_cell, *heaviest = work->heaviest + first_cell;
    const uint32_t *east = work->east + first_cell, *south = work->south + first_cell;
    for (ptrdiff_t i = 0; i < LANES; i++) {
        bool east_settled = (open[i] == WAY_EAST) | (open[i + 1] == WAY_WEST) |
                            (heaviest[i] == WAY_NORTH) | (heaviest[i - stride] == WAY_SOUTH) |
                            (east[i] == NO_WALL);
        bool south_settled = (open[i] == WAY_SOUTH) | (open[i + stride] == WAY_NORTH) |
                             (heaviest[i] == WAY_WEST) | (heaviest[i - 1] == WAY_EAST) |
                             (south[i] == NO_WALL);
        unsettled[i] = (uint8_t)(!east_settled * WAY_EAST + !south_settled * WAY_SOUTH);
    }
}

ALWAYS_INLINE void shorten_paths(uint32_t *parent, uint32_t cells)
{
    for (uint32_t cell = 0; cell < cells; cell++)
        parent[cell] = parent[parent[cell]];
}

ALWAYS_INLINE void settle_plain_cases(const struct kruskal *kruskal, const struct tile *tile,
                                      const struct workspace *work)
{
    weigh_walls(kruskal, tile, work);
    for (uint32_t i = 0; i < tile->cells; i += LANES)
        compare_walls(work->east + i, work->south + i, tile->stride, work->open + i,
                      work->heaviest + i);
    mark_seams(tile, work);
    for (uint32_t i = 0; i < tile->cells; i += LANES) {
        follow_lightest(work->open + i, tile->stride, i, work->sets.parent + i);
        find_unsettled(work, i, tile->stride, work->unsettled + i);
    }
    shorten_paths(work->sets.parent, tile->cells);
}

ALWAYS_INLINE uint64_t *list_walls(uint64_t *key, uint64_t listed, const uint32_t *weights,
                                   uint32_t first_cell, bool is_south)
{
    for (; listed; listed &= listed - 1) {
        uint32_t cell = first_cell + (uint32_t)__builtin_ctzll(listed);
        *key++ = weight_key(weights[cell], 2 * cell + is_south);
    }
    return key;
}

/* The two rules settle at least half a wall for each cell and for each post, which leaves fewer
 * walls than the tile has `cells`. */
ALWAYS_INLINE uint32_t list_unsettled(const struct tile *tile, struct workspace work)
{
    uint64_t *key = work.sort.keys;
    for (uint32_t cell = 0; cell < tile->cells; cell += LANES) {
        key = list_walls(key, ways_pack_word(work.unsettled + cell, MAZE_EAST), work.east, cell,
                         false);
        key = list_walls(key, ways_pack_word(work.unsettled + cell, MAZE_SOUTH), work.south, cell,
                         true);
    }
    return (uint32_t)(key - work.sort.keys);
}

/* Looks up a whole block of walls at once, and keeps those that may still be opened. */
ALWAYS_INLINE size_t find_candidates(struct sets sets, uint32_t stride, const uint64_t *keys,
                                     size_t count, struct candidate *candidates)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t cell = key_item(keys[i]) / 2, is_south = key_item(keys[i]) % 2;
        uint32_t a = sets_climb(sets, cell);
        uint32_t b = sets_climb(sets, cell + 1 + is_south * (stride - 1));
        candidates[found] = (struct candidate){{a, b}, keys[i]};
        found += a != b;
    }
    return found;
}

ALWAYS_INLINE void settle_in_order(const struct plan *plan, const struct tile *tile,
                                   struct workspace work, uint32_t walls, struct late_wall *late)
{
    for (uint32_t first = 0; first < walls; first += WALLS_IN_A_BLOCK) {
        struct candidate candidates[WALLS_IN_A_BLOCK];
        size_t count = find_candidates(work.sets, tile->stride, work.sort.keys + first,
                                       MIN(walls - first, WALLS_IN_A_BLOCK), candidates);
        for (const struct candidate *next = candidates; next < candidates + count; next++) {
            uint32_t a = sets_root(work.sets, next->sides[0]);
            uint32_t b = sets_root(work.sets, next->sides[1]);
            if (UNLIKELY(a == b))
                continue;
            uint32_t wall = key_item(next->key);
            if (UNLIKELY(work.sets.rank[a] & work.sets.rank[b] & SEAM_RANK))
                *late++ = (struct late_wall){{seam_cell(plan, tile, a), seam_cell(plan, tile, b)},
                                             key_weight(next->key),
                                             wall};
            else
                work.open[wall / 2] |= (uint8_t)(WAY_EAST + (WAY_SOUTH - WAY_EAST) * (wall % 2));
            sets_merge(work.sets, a, b);
        }
    }
}

static void store_tile(const struct tile *tile, const uint8_t *open, struct maze_bitmap *bitmap)
{
    for (uint32_t y = 0; y < tile->height; y++, open += tile->stride) {
        struct maze_row row = maze_bitmap_row(bitmap, tile->y + y);
        ways_pack_east(open, tile->width, row.east + tile->x / 64);
        ways_pack_south(open, tile->stride, tile->width, row.south + tile->x / 64);
    }
}

ALWAYS_INLINE void carve_tile(const struct kruskal *kruskal, size_t index, unsigned thread)
{
    const struct plan *plan = &kruskal->plan;
    struct workspace work = kruskal->workspaces[thread];
    struct tile tile = tile_at(plan, index);
    settle_plain_cases(kruskal, &tile, &work);
    uint32_t walls = list_unsettled(&tile, work);
    (void)weight_sort_run(&work.sort, walls, NULL);
    settle_in_order(plan, &tile, work, walls, kruskal->late_walls + index * plan->most_late_walls);
    store_tile(&tile, work.open, kruskal->bitmap);
}

SIMD_VARIANTS(carve_tile, (void *kruskal, size_t index, unsigned thread), (kruskal, index, thread));

static void open_late_wall(const struct kruskal *kruskal, uint32_t slot)
{
    struct tile tile = tile_at(&kruskal->plan, slot / kruskal->plan.most_late_walls);
    uint32_t wall = kruskal->late_walls[slot].wall, cell = wall / 2;
    maze_carve(kruskal->bitmap, tile.x + cell % tile.stride, tile.y + cell / tile.stride,
               wall % 2 ? MAZE_SOUTH : MAZE_EAST);
}

static enum maze_status join_tiles(struct maze_job *job, const struct kruskal *kruskal,
                                   uint32_t walls)
{
    uint32_t seam_cells = (uint32_t)seam_cell_count(&kruskal->plan);
    struct sets sets;
    struct weight_sort sort;
    if (!sets_alloc(job, seam_cells, &sets) || !weight_sort_alloc(job, walls, &sort))
        return MAZE_OUT_OF_MEMORY;
    for (uint32_t cell = 0; cell < seam_cells; cell++)
        sets.parent[cell] = cell;
    for (uint32_t slot = 0; slot < walls; slot++)
        sort.keys[slot] = weight_key(kruskal->late_walls[slot].weight, slot);
    if (weight_sort_run(&sort, walls, job))
        return MAZE_CANCELLED;

    for (uint32_t i = 0; i < walls; i++) {
        if (i % WALLS_BETWEEN_CHECKPOINTS == 0 && maze_checkpoint(job, i, walls))
            return MAZE_CANCELLED;
        uint32_t slot = key_item(sort.keys[i]);
        const uint32_t *sides = kruskal->late_walls[slot].seam_cells;
        uint32_t a = sets_root(sets, sets_climb(sets, sides[0]));
        uint32_t b = sets_root(sets, sets_climb(sets, sides[1]));
        if (a != b) {
            sets_merge(sets, a, b);
            open_late_wall(kruskal, slot);
        }
    }
    return MAZE_OK;
}

/* Each array has a margin before and after it, for the neighbours of the first and last rows. */
static size_t margin_of(const struct plan *plan)
{
    return whole_lanes(plan->stride);
}

static size_t padded_cells(const struct plan *plan)
{
    return plan->tile_cells + 2 * margin_of(plan);
}

#define WORKSPACE_CELL_BYTES (2 * sizeof(uint32_t) + 3 * sizeof(uint8_t))

static bool alloc_workspace(struct maze_job *job, const struct plan *plan, struct workspace *work)
{
    size_t cells = padded_cells(plan), margin = margin_of(plan);
    uint32_t *weights = maze_alloc(job, cells, WORKSPACE_CELL_BYTES);
    if (!weights)
        return false;
    remove_walls(weights, 0, 2 * cells);
    work->east = weights + margin;
    work->south = work->east + cells;
    work->open = (uint8_t *)(weights + 2 * cells) + margin;
    work->heaviest = work->open + cells;
    work->unsettled = work->heaviest + cells;
    return sets_alloc(job, plan->tile_cells, &work->sets) &&
           weight_sort_alloc(job, plan->tile_cells, &work->sort);
}

enum maze_status kruskal_carve(struct maze_job *job, struct maze_bitmap *bitmap,
                               struct maze_random random, unsigned weight_bits)
{
    struct kruskal kruskal = {.plan = plan_for(bitmap->width, bitmap->height),
                              .bitmap = bitmap,
                              .random = random,
                              .weight_mask = ~(UINT32_MAX >> weight_bits)};
    size_t tiles = tile_count(&kruskal.plan);
    uint64_t late_walls = tiles * kruskal.plan.most_late_walls;
    if (late_walls > UINT32_MAX)
        return maze_fail(maze_job_error(job), MAZE_BAD_ARGUMENT,
                         "kruskal: size %" PRIu32 "x%" PRIu32
                         " is past its limit of about 10^11 cells",
                         bitmap->width, bitmap->height);

    unsigned threads = tiles > 1 ? maze_thread_count(job) : 1;
    kruskal.late_walls = maze_alloc(job, late_walls, sizeof *kruskal.late_walls);
    if (!kruskal.late_walls)
        return MAZE_OUT_OF_MEMORY;
    kruskal.workspaces = maze_alloc(job, threads, sizeof *kruskal.workspaces);
    if (!kruskal.workspaces)
        return MAZE_OUT_OF_MEMORY;
    for (unsigned thread = 0; thread < threads; thread++)
        if (!alloc_workspace(job, &kruskal.plan, &kruskal.workspaces[thread]))
            return MAZE_OUT_OF_MEMORY;

    enum maze_status status =
        maze_parallel_for(job, tiles, carve_tile_variants[maze_job_simd(job)], &kruskal);
    return status || tiles == 1 ? status : join_tiles(job, &kruskal, (uint32_t)late_walls);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct maze_bitmap *bitmap = maze_use_bitmap(job, maze);
    if (!bitmap)
        return MAZE_OUT_OF_MEMORY;
    return kruskal_carve(job, bitmap, maze_random_seeded(request->seed), 31);
}

static uint64_t memory(const struct maze_request *request)
{
    struct plan plan = plan_for(request->width, request->height);
    uint64_t late_walls = tile_count(&plan) * plan.most_late_walls;
    return 2 * maze_plane_bytes(plan.width, plan.height) +
           padded_cells(&plan) * WORKSPACE_CELL_BYTES + weight_sort_bytes(plan.tile_cells) +
           (plan.tile_cells + seam_cell_count(&plan)) * SETS_MEMBER_BYTES +
           late_walls * sizeof(struct late_wall) + weight_sort_bytes(late_walls);
}

const struct maze_generator kruskal_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_USES_THREADS,
    .name = "kruskal",
    .summary = "opens walls in random order, unless that would make a loop",
    .memory = memory,
    .generate = generate,
};
