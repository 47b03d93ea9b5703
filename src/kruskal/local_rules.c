#include "kruskal/local_rules.h"
#include "core/simd.h"
#include "ways/ways.h"

ALWAYS_INLINE void draw_weights(struct weights weights, uint64_t position, uint32_t *restrict east,
                                uint32_t *restrict south)
{
    uint64_t state = weights.random.state + position * MAZE_RANDOM_STEP;
    for (size_t lane = 0; lane < LANES / 4; lane++) {
        uint64_t bits = maze_mix(state += MAZE_RANDOM_STEP);
        east[lane] = (uint32_t)bits & weights.mask;
        south[lane] = (uint32_t)(bits >> 32) & weights.mask;
    }
}

static void remove_walls(uint32_t *weights, ptrdiff_t from, ptrdiff_t to)
{
    memset(weights + from, 0xff, (size_t)(to - from) * sizeof *weights);
}

ALWAYS_INLINE void weigh_walls(const struct plan *plan, const struct tile *tile,
                               struct weights weights, const struct workspace *work)
{
    for (uint32_t y = 0; y < tile->height; y++) {
        uint32_t *east = work->east + y * tile->stride, *south = work->south + y * tile->stride;
        uint64_t position = (uint64_t)(tile->y + y) * plan->width + tile->x;
        for (uint32_t x = 0; x < tile->width; x += LANES / 4)
            draw_weights(weights, position + x, east + x, south + x);
        east[tile->width] = south[tile->width] = NO_WALL;
        if (tile->x + tile->width == plan->width)
            east[tile->width - 1] = NO_WALL;
    }
    uint32_t south_rows = tile->height - (tile->y + tile->height == plan->height);
    remove_walls(work->east, -1, 0);
    remove_walls(work->east, tile->height * tile->stride, tile->cells + tile->stride);
    remove_walls(work->south, -(ptrdiff_t)tile->stride, 0);
    remove_walls(work->south, south_rows * tile->stride, tile->cells + 1);
}

ALWAYS_INLINE void compare_walls(const uint32_t *east, const uint32_t *south, ptrdiff_t stride,
                                 uint8_t *restrict lightest, uint8_t *restrict heaviest)
{
    ptrdiff_t one = 1;
    OPAQUE(one); /* or clang carries weights from lane to lane, and cannot vectorise */
    for (ptrdiff_t i = 0; i < LANES; i++) {
        uint32_t n = south[i - stride], w = east[i - one], e = east[i], s = south[i];
        uint32_t least = MIN(MIN(n, w), MIN(e, s));
        uint32_t way = e == least ? WAY_EAST : WAY_SOUTH;
        way = w == least ? WAY_WEST : way;
        way = n == least ? WAY_NORTH : way;
        lightest[i] = (uint8_t)(least == NO_WALL ? 0 : way);

        n = east[i], w = south[i], e = south[i + one], s = east[i + stride];
        uint32_t most = MAX(MAX(n, w), MAX(e, s));
        way = w == most ? WAY_WEST : WAY_NORTH;
        way = e == most ? WAY_EAST : way;
        heaviest[i] = (uint8_t)(s == most ? WAY_SOUTH : way);
    }
}

static void mark_line(uint8_t *cell, uint32_t step, uint32_t count, uint8_t mark)
{
    for (; count > 0; count--, cell += step)
        *cell = mark;
}

static void mark_seams(const struct tile *tile, uint8_t *cells, uint8_t mark)
{
    mark_line(cells, 1, tile->y > 0 ? tile->width : 0, mark);
    mark_line(cells, tile->stride, tile->x > 0 ? tile->height : 0, mark);
    mark_line(cells + tile->height * tile->stride, 1, tile->width, mark);
    mark_line(cells + tile->width, tile->stride, tile->height, mark);
}

/* Each cell's parent lies through its lightest wall. Where two cells chose the same wall, the
 * first is the root. */
ALWAYS_INLINE void follow_lightest(const uint8_t *open, ptrdiff_t stride, uint32_t first_cell,
                                   uint32_t *restrict parent)
{
    for (ptrdiff_t i = 0; i < LANES; i++) {
        uint8_t back =
            (uint8_t)((open[i + 1] & WAY_WEST) >> 2 | (open[i + stride] & WAY_NORTH) << 2);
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

ALWAYS_INLINE void form_sets(const struct tile *tile, const uint8_t *open, struct sets sets)
{
    for (uint32_t cell = 0; cell < tile->cells; cell += LANES)
        follow_lightest(open + cell, tile->stride, cell, sets.parent + cell);
    memset(sets.rank, 0, tile->cells);
    mark_seams(tile, sets.rank, SEAM_RANK);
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
        uint8_t unsettled[LANES];
        find_unsettled(&work, cell, tile->stride, unsettled);
        key = list_walls(key, ways_pack_word(unsettled, MAZE_EAST), work.east, cell, false);
        key = list_walls(key, ways_pack_word(unsettled, MAZE_SOUTH), work.south, cell, true);
    }
    return (uint32_t)(key - work.sort.keys);
}

ALWAYS_INLINE void apply_rules(const struct plan *plan, struct tile tile, struct weights weights,
                               struct workspace work, uint32_t *unsettled)
{
    weigh_walls(plan, &tile, weights, &work);
    for (uint32_t i = 0; i < tile.cells; i += LANES)
        compare_walls(work.east + i, work.south + i, tile.stride, work.open + i, work.heaviest + i);
    /* A seam cell has walls that this tile does not see, so its lightest is not known. */
    mark_seams(&tile, work.open, 0);
    *unsettled = list_unsettled(&tile, work);
    (void)weight_sort_run(&work.sort, *unsettled, NULL);
    form_sets(&tile, work.open, work.sets);
}

SIMD_VARIANTS(apply_rules,
              (const struct plan *plan, const struct tile *tile, struct weights weights,
               const struct workspace *work, uint32_t *unsettled),
              (plan, *tile, weights, *work, unsettled));

uint32_t apply_local_rules(const struct plan *plan, const struct tile *tile, struct weights weights,
                           const struct workspace *work, enum maze_simd simd)
{
    uint32_t unsettled;
    apply_rules_variants[simd](plan, tile, weights, work, &unsettled);
    return unsettled;
}
