/* The second stage: which rectangles are adjacent, and on which side. */
#ifndef MAZE_ROOMS_ADJACENCY_H
#define MAZE_ROOMS_ADJACENCY_H

#include "rooms/plan.h"

/* The pairs of rectangles that meet along one axis, each from the western or northern one. */
struct contacts {
    struct links adjacent; /* those that share `overlap` cells of edge or more */
    struct links grazing;  /* those that share fewer, which merging can make adjacent */
};

struct adjacency {
    struct contacts east, south;
};

/* Finds all the contacts, in linear time. */
enum maze_status find_adjacency(struct maze_job *job, const struct tiling *tiling, uint32_t overlap,
                                struct adjacency *adjacency);

void release_adjacency(struct maze_job *job, struct adjacency *adjacency);

/* A list may be read in whole groups of this many entries; those past its end are valid. */
enum { NEIGHBOUR_GROUP = 6 };

/* Rectangle r's neighbours are `entries[first[r]]` up to `entries[first[r + 1]]`. */
struct neighbours {
    uint32_t *first, *entries;
};

static inline uint32_t neighbour_rectangle(uint32_t entry)
{
    return entry >> 2;
}

static inline enum maze_direction neighbour_side(uint32_t entry)
{
    return (enum maze_direction)(entry & 3);
}

/* Sorts the pairs into a list for each of `count` rectangles. */
enum maze_status list_neighbours(struct maze_job *job, const struct adjacency *adjacency,
                                 uint32_t count, struct neighbours *neighbours);

void release_neighbours(struct maze_job *job, struct neighbours *neighbours);

#endif
