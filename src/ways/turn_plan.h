/* Planning the growing tree's turns ahead, so that their cache misses overlap.
 *
 * Most random picks find a cell that can no longer grow. Such a turn only makes a hole, so it can
 * be taken early, if no other turn of the plan could reach that entry. A plan therefore ends at the
 * first pick that is near the end of the list, or that repeats a cell that may still grow. */
#ifndef MAZE_WAYS_TURN_PLAN_H
#define MAZE_WAYS_TURN_PLAN_H

#include "ways/active_list.h"

/* A random turn whose cell may still grow. The plan has negated its entry. */
struct planned_turn {
    size_t turn, index;
};

/* The turns that are left to take. Those that are not `random` take the newest cell. */
struct turn_plan {
    size_t turns, random_turns;
    size_t picks_used; /* on holes, on turns taken early and on `random` ones */
    struct planned_turn random[LONGEST_BATCH];
    size_t last_pick; /* 0, or the index for one more random turn, which may prove a hole */
};

/* Plans up to `length` turns, the last pick included: all random, or half of them if `mixed`. The
 * list must have room for `length` more entries, and only holes past its end. */
void plan_turns(const uint8_t *origin, struct cell_list list, size_t length, bool mixed,
                struct maze_random random, struct turn_plan *plan);

#endif
