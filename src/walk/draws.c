#include "walk/draws.h"
#include "core/toss.h"

enum maze_status draw_ahead(struct draws *draws)
{
    const struct walk *walk = draws->walk;
    if (draws->made % CHECKPOINT_STEPS == 0 &&
        maze_checkpoint(walk->job, draws->made, draws->wanted))
        return MAZE_CANCELLED;

    struct maze_random random = maze_random_seeded(walk->seed);
    size_t count = MIN(draws->wanted - draws->made, DRAWS_AHEAD);
    for (size_t first = 0; first < count; first += TOSSES_IN_A_DRAW) {
        uint64_t bits = maze_random_at(random, (draws->made + first) / TOSSES_IN_A_DRAW);
#pragma GCC unroll 8
        for (size_t i = 0; i < TOSSES_IN_A_DRAW; i++)
            draws->batch[first + i] = &draws->orders[toss_from(&bits, ORDER_COUNT)];
    }
    draws->batch[count] = NULL;
    draws->made += count;
    return MAZE_OK;
}
