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
#include "kruskal/kruskal.h"
#include "kruskal/local_rules.h"
#include "kruskal/seams.h"
#include "ways/ways.h"

#include <inttypes.h>

enum { WALLS_IN_A_BLOCK = 128 };

struct kruskal {
    struct plan plan;
    struct maze_bitmap *bitmap;
    struct weights weights;
    enum maze_simd simd;
    struct workspace *workspaces;
    struct late_walls late;
};

/* A wall whose sides were not connected when its block began. */
struct candidate {
    uint32_t sides[2]; /* a member of each side's set */
    uint64_t key;
};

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

/* Returns the number of walls that it has put off into `late`. */
ALWAYS_INLINE uint32_t settle_in_order(const struct plan *plan, const struct tile *tile,
                                       struct workspace work, uint32_t walls,
                                       struct late_wall *late)
{
    uint32_t put_off = 0;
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
                late[put_off++] =
                    (struct late_wall){{seam_cell(plan, tile, a), seam_cell(plan, tile, b)},
                                       key_weight(next->key),
                                       wall};
            else
                work.open[wall / 2] |= (uint8_t)(WAY_EAST + (WAY_SOUTH - WAY_EAST) * (wall % 2));
            sets_merge(work.sets, a, b);
        }
    }
    return put_off;
}

static void store_tile(const struct tile *tile, const uint8_t *open, struct maze_bitmap *bitmap)
{
    for (uint32_t y = 0; y < tile->height; y++, open += tile->stride) {
        struct maze_row row = maze_bitmap_row(bitmap, tile->y + y);
        ways_pack_east(open, tile->width, row.east + tile->x / 64);
        ways_pack_south(open, tile->stride, tile->width, row.south + tile->x / 64);
    }
}

static void carve_tile(void *argument, size_t index, unsigned thread)
{
    const struct kruskal *kruskal = argument;
    const struct plan *plan = &kruskal->plan;
    const struct workspace *work = &kruskal->workspaces[thread];
    struct tile tile = tile_at(plan, index);
    uint32_t walls = apply_local_rules(plan, &tile, kruskal->weights, work, kruskal->simd);
    kruskal->late.counts[index] = settle_in_order(
        plan, &tile, *work, walls, kruskal->late.slots + index * plan->most_late_walls);
    store_tile(&tile, work->open, kruskal->bitmap);
}

enum maze_status kruskal_carve(struct maze_job *job, struct maze_bitmap *bitmap,
                               struct maze_random random, unsigned weight_bits)
{
    struct kruskal kruskal = {.plan = plan_for(bitmap->width, bitmap->height),
                              .bitmap = bitmap,
                              .weights = {random, ~(UINT32_MAX >> weight_bits)},
                              .simd = maze_job_simd(job)};
    size_t tiles = tile_count(&kruskal.plan);
    if (late_wall_slots(&kruskal.plan) > UINT32_MAX)
        return maze_fail(maze_job_error(job), MAZE_BAD_ARGUMENT,
                         "kruskal: size %" PRIu32 "x%" PRIu32
                         " is past its limit of about 10^11 cells",
                         bitmap->width, bitmap->height);

    unsigned threads = tiles > 1 ? maze_thread_count(job) : 1;
    if (!late_walls_alloc(job, &kruskal.plan, &kruskal.late))
        return MAZE_OUT_OF_MEMORY;
    kruskal.workspaces = maze_alloc(job, threads, sizeof *kruskal.workspaces);
    if (!kruskal.workspaces)
        return MAZE_OUT_OF_MEMORY;
    for (unsigned thread = 0; thread < threads; thread++)
        if (!workspace_alloc(job, &kruskal.plan, &kruskal.workspaces[thread]))
            return MAZE_OUT_OF_MEMORY;

    enum maze_status status = maze_parallel_for(job, tiles, carve_tile, &kruskal);
    return status || tiles == 1
               ? status
               : join_tiles(job, &kruskal.plan, kruskal.late, kruskal.workspaces->sort, bitmap);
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
    return 2 * maze_plane_bytes(plan.width, plan.height) + workspace_bytes(&plan) +
           seams_bytes(&plan);
}

const struct maze_generator kruskal_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_USES_THREADS,
    .name = "kruskal",
    .summary = "opens walls in random order, unless that would make a loop",
    .memory = memory,
    .generate = generate,
};
