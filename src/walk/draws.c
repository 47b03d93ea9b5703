#include "walk/draws.h"

#define PLACE(rank, direction) ((uint64_t)((rank)*4 + ((direction) ^ 2)) << CELL_BITS)
#define RANKS(north, east, south, west)                                                            \
    PLACE(north, MAZE_NORTH), PLACE(east, MAZE_EAST), PLACE(south, MAZE_SOUTH),                    \
        PLACE(west, MAZE_WEST)

static const struct order all_orders[] = {
    {RANKS(0, 1, 2, 3)}, {RANKS(0, 1, 3, 2)}, {RANKS(0, 2, 1, 3)}, {RANKS(0, 2, 3, 1)},
    {RANKS(0, 3, 1, 2)}, {RANKS(0, 3, 2, 1)}, {RANKS(1, 0, 2, 3)}, {RANKS(1, 0, 3, 2)},
    {RANKS(1, 2, 0, 3)}, {RANKS(1, 2, 3, 0)}, {RANKS(1, 3, 0, 2)}, {RANKS(1, 3, 2, 0)},
    {RANKS(2, 0, 1, 3)}, {RANKS(2, 0, 3, 1)}, {RANKS(2, 1, 0, 3)}, {RANKS(2, 1, 3, 0)},
    {RANKS(2, 3, 0, 1)}, {RANKS(2, 3, 1, 0)}, {RANKS(3, 0, 1, 2)}, {RANKS(3, 0, 2, 1)},
    {RANKS(3, 1, 0, 2)}, {RANKS(3, 1, 2, 0)}, {RANKS(3, 2, 0, 1)}, {RANKS(3, 2, 1, 0)},
};

/* Eight draws take 37 of a random number's 64 bits, which leaves a bias under 1 in 100 million. */
enum { DRAWS_PER_NUMBER = 8 };

enum maze_status draw_ahead(struct draws *draws)
{
    const struct walk *walk = draws->walk;
    if (draws->made % CHECKPOINT_STEPS == 0 &&
        maze_checkpoint(walk->job, draws->made, draws->wanted))
        return MAZE_CANCELLED;

    struct maze_random random = maze_random_seeded(walk->seed);
    size_t count = MIN(draws->wanted - draws->made, DRAWS_AHEAD);
    for (size_t first = 0; first < count; first += DRAWS_PER_NUMBER) {
        uint64_t bits = maze_random_at(random, (draws->made + first) / DRAWS_PER_NUMBER);
#pragma GCC unroll 8
        for (size_t i = 0; i < DRAWS_PER_NUMBER; i++) {
            __extension__ unsigned __int128 product =
                (unsigned __int128)bits * COUNT_OF(all_orders);
            draws->orders[first + i] = &all_orders[product >> 64];
            bits = (uint64_t)product;
        }
    }
    draws->orders[count] = NULL;
    draws->made += count;
    return MAZE_OK;
}
