#include "walk/draws.h"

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
            __extension__ unsigned __int128 product = (unsigned __int128)bits * ORDER_COUNT;
            draws->batch[first + i] = &draws->orders[product >> 64];
            bits = (uint64_t)product;
        }
    }
    draws->batch[count] = NULL;
    draws->made += count;
    return MAZE_OK;
}
