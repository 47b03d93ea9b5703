#include "support/tilings.h"

#include "rooms/partition.h"

struct plot make_plot(uint32_t width, uint32_t height, struct maze_room_rules rules, uint64_t seed)
{
    struct plot plot = {.job = job_begin(NULL, NULL), .rules = rules};
    plot.tiling = (struct tiling){.width = width, .height = height};
    assert_int_equal(partition(&plot.job, &rules, maze_random_seeded(seed), &plot.tiling), MAZE_OK);
    assert_int_equal(find_adjacency(&plot.job, &plot.tiling, rules.overlap, &plot.adjacency),
                     MAZE_OK);
    return plot;
}

static uint32_t between(struct maze_random *random, uint32_t low, uint32_t high)
{
    return low + (uint32_t)maze_random_below(random, high - low + 1);
}

struct plot random_plot(uint64_t seed)
{
    struct maze_random random = maze_random_seeded(seed);
    struct maze_room_rules rules = {.min_side = between(&random, 1, 5)};
    rules.max_side = between(&random, 2 * rules.min_side - 1, 6 * rules.min_side);
    uint32_t width = between(&random, 1, 12 * rules.max_side);
    uint32_t height = between(&random, 1, 8 * rules.max_side);
    rules.overlap = between(&random, 1, MIN(rules.min_side, MIN(width, height)));
    return make_plot(width, height, rules, seed);
}

struct walk walk_over(struct plot *plot, enum carving carving, uint64_t seed)
{
    struct neighbours lists;
    struct walk walk;
    assert_int_equal(list_neighbours(&plot->job, &plot->adjacency, plot->tiling.count, &lists),
                     MAZE_OK);
    assert_int_equal(
        carve(&plot->job, &plot->tiling, &lists, carving, maze_random_seeded(~seed), &walk),
        MAZE_OK);
    return walk;
}

uint32_t *floor_of(struct plot *plot, const struct walk *walk)
{
    uint32_t *room_of = maze_alloc(&plot->job, plot->tiling.count, sizeof *room_of);
    mark_floor(walk, plot->tiling.count, room_of);
    return room_of;
}

static uint32_t common_length(uint32_t a, uint32_t a_length, uint32_t b, uint32_t b_length)
{
    uint32_t start = MAX(a, b), end = MIN(a + a_length, b + b_length);
    return end > start ? end - start : 0;
}

uint32_t edge_on_side(const struct maze_room *a, const struct maze_room *b,
                      enum maze_direction side)
{
    bool after = side == MAZE_EAST || side == MAZE_SOUTH;
    const struct maze_room *first = after ? a : b, *second = after ? b : a;
    if (side == MAZE_EAST || side == MAZE_WEST)
        return first->x + first->width == second->x
                   ? common_length(a->y, a->height, b->y, b->height)
                   : 0;
    return first->y + first->height == second->y ? common_length(a->x, a->width, b->x, b->width)
                                                 : 0;
}

uint32_t shared_edge(const struct maze_room *a, const struct maze_room *b)
{
    return edge_on_side(a, b, MAZE_NORTH) + edge_on_side(a, b, MAZE_EAST) +
           edge_on_side(a, b, MAZE_SOUTH) + edge_on_side(a, b, MAZE_WEST);
}

bool sides_match(const struct maze_room *a, const struct maze_room *b)
{
    return shared_edge(a, b) &&
           ((a->x == b->x && a->width == b->width) || (a->y == b->y && a->height == b->height));
}

bool covers_cell(const struct maze_room *room, uint32_t x, uint32_t y)
{
    return x >= room->x && x < room->x + room->width && y >= room->y && y < room->y + room->height;
}
