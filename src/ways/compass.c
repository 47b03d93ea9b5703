#include "ways/compass.h"

void compass_init(struct compass *compass, const struct way_grid *grid)
{
    for (unsigned i = 0; i < ORDERS; i++) {
        unsigned first = i % 4, second = first ^ (1 + i / 4 % 3);
        unsigned third = first ^ (1 + (i / 4 % 3 + 1 + i / 12) % 3);
        const unsigned directions[] = {first, second, third, first ^ second ^ third};
        for (size_t k = 0; k < 4; k++)
            compass->orders[i].steps[k] = grid->steps[1 << directions[k]];
    }
    for (unsigned direction = 0; direction < 4; direction++)
        compass->entered[(uint8_t)grid->steps[1 << direction]] =
            (uint8_t)(CELL_JOINED | 1 << (direction ^ 2));
}
