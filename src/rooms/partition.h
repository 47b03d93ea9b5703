/* The first stage: cutting the grid into rectangles. */
#ifndef MAZE_ROOMS_PARTITION_H
#define MAZE_ROOMS_PARTITION_H

#include "rooms/plan.h"

/* Fills in `tiling`, whose size is set, with a kept block of rectangles that respect the sides in
 * `rules`. Fails with MAZE_BAD_ARGUMENT if there would be more than MAX_RECTANGLES. */
enum maze_status partition(struct maze_job *job, const struct maze_room_rules *rules,
                           struct maze_random random, struct tiling *tiling);

/* About how many rectangles that makes. */
uint64_t expected_rectangles(const struct maze_room_rules *rules, uint32_t width, uint32_t height);

#endif
