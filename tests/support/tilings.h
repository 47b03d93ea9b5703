/* Input for the stages of a room maze, and plain answers to hold them against. */
#ifndef TESTS_SUPPORT_TILINGS_H
#define TESTS_SUPPORT_TILINGS_H

#include "support/test.h"

#include "core/job.h"
#include "rooms/carve.h"

/* A tiling with its adjacency. End `job` to free it all. */
struct plot {
    struct maze_job job;
    struct maze_room_rules rules;
    struct tiling tiling;
    struct adjacency adjacency;
};

struct plot make_plot(uint32_t width, uint32_t height, struct maze_room_rules rules, uint64_t seed);

/* A small plot whose size and rules vary with the seed too. */
struct plot random_plot(uint64_t seed);

struct walk walk_over(struct plot *plot, enum carving carving, uint64_t seed);

/* A `room_of` array in which what the walk reached is floor. */
uint32_t *floor_of(struct plot *plot, const struct walk *walk);

/* The cells of edge that `b` shares with `a`, on that side of `a`. */
uint32_t edge_on_side(const struct maze_room *a, const struct maze_room *b,
                      enum maze_direction side);

/* The same, on any side. */
uint32_t shared_edge(const struct maze_room *a, const struct maze_room *b);

/* Whether the two share the whole of a side of both. */
bool sides_match(const struct maze_room *a, const struct maze_room *b);

bool covers_cell(const struct maze_room *room, uint32_t x, uint32_t y);

#endif
