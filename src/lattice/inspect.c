#include "lattice/inspect.h"
#include "core/simd.h"

#include <string.h>

/* The count only helps to tell a maze from its negative, and the border does that for large ones.
 */
#define MOST_CELLS_TO_COUNT (UINT64_C(1) << 16)

struct inspector {
    struct inspection *found;
    enum demand demand;
    const uint64_t *row;
    uint32_t width, height, y;
    bool was_floor[4]; /* the tile before, on each side of the border */
    uint64_t floor_tiles;
    struct maze_opening *gaps;
    uint64_t gap_capacity;
    struct pixel marked_posts[MAZE_MAX_ENDS + 1];
    size_t marked_post_count;
};

/* Adds to `differences` the bits of whole words that are not as in `pattern`. */
ALWAYS_INLINE void compare_words(const uint64_t *row, size_t words, uint64_t pattern,
                                 uint64_t *differences)
{
    four_words sum = {0};
    size_t i = 0;
    for (; i + 4 <= words; i += 4)
        sum |= *(const four_words *)(row + i) ^ pattern;
    for (; i < words; i++)
        *differences |= row[i] ^ pattern;
    *differences |= sum[0] | sum[1] | sum[2] | sum[3];
}

SIMD_VARIANTS(compare_words,
              (const uint64_t *row, size_t words, uint64_t pattern, uint64_t *differences),
              (row, words, pattern, differences));

/* Checks the posts of an even row, or the cells of an odd one, and notes any floor. */
static bool meets_demand(const struct inspector *inspector, enum maze_simd simd)
{
    bool has_cells = inspector->y % 2 && inspector->demand >= DEMAND_CELLS;
    uint64_t pattern = has_cells ? 0 : UINT64_MAX;
    size_t last = maze_row_words(inspector->width) - 1;
    uint64_t differences = (inspector->row[last] ^ pattern) & maze_last_word_mask(inspector->width);
    compare_words_variants[simd](inspector->row, last, pattern, &differences);
    inspector->found->has_floor |= has_cells || differences;
    if (has_cells)
        return !(differences & ~EVEN_BITS);
    return inspector->demand < DEMAND_CELLS_AND_POSTS || !(differences & EVEN_BITS);
}

static void visit_border(struct inspector *inspector, uint32_t x, enum maze_direction side)
{
    struct inspection *found = inspector->found;
    bool is_floor = !maze_bit(inspector->row, x);
    found->border_floor += is_floor;
    if (is_floor && !inspector->was_floor[side] && found->gap_count++ < inspector->gap_capacity)
        inspector->gaps[found->gap_count - 1] = (struct maze_opening){{x, inspector->y}, side};
    inspector->was_floor[side] = is_floor;
}

/* A lattice with an even number of bands ends in cells, and has no outer wall on that side. */
static void find_gaps(struct inspector *inspector)
{
    bool any_side = inspector->demand == DEMAND_NOTHING;
    for (uint32_t x = 0; inspector->y == 0 && x < inspector->width; x++)
        visit_border(inspector, x, MAZE_NORTH);
    visit_border(inspector, 0, MAZE_WEST);
    if (any_side || inspector->width % 2)
        visit_border(inspector, inspector->width - 1, MAZE_EAST);
    if (inspector->y == inspector->height - 1 && (any_side || inspector->height % 2))
        for (uint32_t x = 0; x < inspector->width; x++)
            visit_border(inspector, x, MAZE_SOUTH);
}

static void count_walls(struct inspector *inspector)
{
    uint32_t y = inspector->y, last_x = (inspector->width - 2) | 1;
    uint32_t last_y = (inspector->height - 2) | 1;
    if (y == 1 || y == last_y)
        for (uint32_t x = 2; x < last_x; x += 2)
            inspector->found->rim_walls += maze_bit(inspector->row, x);
    if (y % 2 == 0 && y > 0 && y < last_y)
        inspector->found->rim_walls +=
            (uint64_t)maze_bit(inspector->row, 1) + maze_bit(inspector->row, last_x);

    if ((uint64_t)inspector->width * inspector->height / 4 <= MOST_CELLS_TO_COUNT) {
        inspector->floor_tiles += inspector->width;
        for (size_t i = 0; i < maze_row_words(inspector->width); i++)
            inspector->floor_tiles -= (uint64_t)__builtin_popcountll(inspector->row[i]);
    }
}

/* Leaves this row in `above`. */
static void count_checkers(const struct inspector *inspector, uint64_t *above)
{
    const uint64_t *row = inspector->row;
    for (size_t i = 0; i < maze_row_words(inspector->width); i++) {
        uint64_t differs_down = inspector->y ? row[i] ^ above[i] : 0;
        uint64_t checkers = differs_down & differs_down >> 1 & (row[i] ^ row[i] >> 1);
        if (checkers)
            inspector->found->checkers += (uint64_t)__builtin_popcountll(checkers);
        above[i] = row[i];
    }
}

/* Some programs put a start or an end anywhere in the outer wall, even in place of a post. */
static void find_marked_posts(struct inspector *inspector, const struct tiles *tiles)
{
    const struct marks *marks = &tiles->stencil->marks;
    for (size_t i = 0; i < marks->end_count + marks->has_start; i++) {
        struct pixel tile = tiles_at(tiles, i < marks->end_count ? marks->ends[i] : marks->start);
        bool on_border =
            tile.x % (inspector->width - 1) == 0 || tile.y % (inspector->height - 1) == 0;
        if (on_border && tile.x % 2 == 0 && tile.y % 2 == 0)
            inspector->marked_posts[inspector->marked_post_count++] = tile;
    }
}

static void restore_marked_posts(const struct inspector *inspector, uint64_t *row)
{
    for (size_t i = 0; i < inspector->marked_post_count; i++)
        if (inspector->marked_posts[i].y == inspector->y)
            maze_set_bit(row, inspector->marked_posts[i].x);
}

static enum maze_status inspect(struct tiles *tiles, enum demand demand, struct inspection *found,
                                struct maze_opening *gaps, uint64_t gap_capacity)
{
    *found = (struct inspection){0};
    struct inspector inspector = {.found = found,
                                  .demand = demand,
                                  .gaps = gaps,
                                  .gap_capacity = gap_capacity,
                                  .row = tiles->row,
                                  .width = tiles->bands[ACROSS].count,
                                  .height = tiles->bands[DOWN].count};
    if (demand && (inspector.width < 2 || inspector.height < 2))
        return MAZE_OK;
    if (demand)
        find_marked_posts(&inspector, tiles);
    for (; inspector.y < inspector.height; inspector.y++) {
        enum maze_status status = stencil_checkpoint(tiles->stencil, inspector.y, inspector.height);
        if (status || (status = tiles_read(tiles, inspector.y, tiles->row)))
            return status;
        restore_marked_posts(&inspector, tiles->row);
        if (!meets_demand(&inspector, maze_job_simd(tiles->stencil->job)))
            return MAZE_OK;
        find_gaps(&inspector);
        if (demand)
            count_walls(&inspector);
        else
            count_checkers(&inspector, tiles->below);
    }
    uint64_t cells = (uint64_t)(inspector.width / 2) * (inspector.height / 2);
    uint64_t floor = inspector.floor_tiles - found->border_floor, tree = 2 * cells - 1;
    found->is_counted = inspector.floor_tiles != 0;
    found->miscounted = found->is_counted && floor != tree;
    found->is_near_tree = found->is_counted && MAX(floor, tree) - MIN(floor, tree) <= cells / 8;
    found->passed = true;
    return MAZE_OK;
}

enum maze_status tiles_inspect(struct tiles *tiles, enum demand demand, struct inspection *found)
{
    return inspect(tiles, demand, found, found->gaps, FEW_GAPS);
}

enum maze_status tiles_list_gaps(struct tiles *tiles, enum demand demand,
                                 const struct inspection *found, struct maze_opening *gaps)
{
    if (found->gap_count > FEW_GAPS)
        return inspect(tiles, demand, &(struct inspection){0}, gaps, found->gap_count);
    memcpy(gaps, found->gaps, found->gap_count * sizeof *gaps);
    return MAZE_OK;
}
