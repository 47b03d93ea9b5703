#include "ways/turn_plan.h"
#include "core/toss.h"

struct pick {
    size_t index;
    size_t newest_before; /* turns since the last random one */
};

/* The lowest index that `turns` newest turns could reach. */
static size_t reach_of(struct cell_list list, size_t turns)
{
    size_t index = list.count;
    while (turns > 0 && turns < index) {
        size_t end = index, holes = 0;
        index -= turns;
#pragma GCC unroll 4
        for (size_t i = index; i < end; i++)
            holes += list.entries[i] == HOLE;
        turns = holes;
    }
    return turns ? 1 : index;
}

/* Returns the last pick, which is the first that the plan cannot take early. A draw's trailing
 * zeros are the coins that say "newest" before one says "random". */
ALWAYS_INLINE struct pick *draw_picks(struct cell_list list, size_t length, bool mixed,
                                      struct maze_random random, struct pick *pick)
{
    size_t reach = reach_of(list, mixed ? length + 1 : 1), bound = list.count + length;
    uint64_t last_coin = mixed ? UINT64_C(1) << 63 : 1;
    for (const struct pick *last = pick + length - 1;; pick++) {
        uint64_t bits = maze_random_next(&random);
        size_t index = 1 + maze_scale(bits, bound - 1);
        *pick = (struct pick){index, (unsigned)__builtin_ctzll(bits | last_coin)};
        __builtin_prefetch(list.entries + index);
        if (index >= reach || pick == last)
            return pick;
    }
}

void plan_turns(const uint8_t *origin, struct cell_list list, size_t length, bool mixed,
                struct maze_random random, struct turn_plan *plan)
{
    struct pick picks[LONGEST_BATCH], *pick = picks;
    const struct pick *last = draw_picks(list, length, mixed, random, picks);
    struct planned_turn *planned = plan->random;
    size_t turns = 0;
    for (const struct pick *ahead = picks; ahead < last; ahead++)
        __builtin_prefetch(origin + list.entries[ahead->index]);

    for (; pick < last; pick++) {
        size_t index = pick->index;
        ptrdiff_t offset = list.entries[index];
        size_t turn = turns + (size_t)either((size_t)offset, (ptrdiff_t)pick->newest_before, 0);
        if (UNLIKELY(offset < 0 || turn >= length))
            break;
        size_t stays = can_grow(origin[offset]);
        list.entries[index] = offset * -(ptrdiff_t)stays;
        *planned = (struct planned_turn){turn, index};
        planned += stays;
        turns = turn + stays;
    }
    turns += pick->newest_before;
    plan->last_pick = turns < length ? pick->index : 0;
    plan->picks_used = (size_t)(pick - picks);
    plan->turns = MIN(turns, length);
    plan->random_turns = (size_t)(planned - plan->random);
}
