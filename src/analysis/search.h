/* Breadth-first search over a copy of the maze, in memory that its shape cannot change. */
#ifndef MAZE_ANALYSIS_SEARCH_H
#define MAZE_ANALYSIS_SEARCH_H

#include "core/job.h"

#include <maze/solve.h>

struct search {
    struct maze_job *job;
    uint32_t width;
    uint64_t cell_count, floor_count;
    uint8_t *cells;
    uint64_t *arrivals[2];  /* those of the even levels, and of the odd ones */
    size_t capacity;        /* of each */
    uint64_t offsets[4];    /* to the next cell in each direction; unsigned, so they wrap */
    uint64_t onward[16][4]; /* for each set of exits, what to add to a cell to get its arrivals */
    uint8_t onward_count[16];

    uint32_t *distances; /* optional: set for each cell that is reached */

    /* How far it has come. */
    uint64_t level;    /* the distance of the cells that were reached last */
    uint64_t farthest; /* the index of one of them */
    uint64_t reached;
    bool found_loop;
    size_t waiting; /* arrivals for the next level */
    bool spilled;   /* there are more, which did not fit */
};

/* Copies the maze. `from` and each of the `count` ends must be floor. */
enum maze_status search_load(struct search *search, struct maze_job *job, const struct maze *maze,
                             struct maze_cell from, const struct maze_cell *ends, size_t count);

static inline uint64_t search_index(const struct search *search, struct maze_cell cell)
{
    return (uint64_t)cell.y * search->width + cell.x;
}

/* Walls up a passage before the search starts. Returns false if there is none. */
bool search_close(struct search *search, uint64_t index, enum maze_direction side);

/* Forgets any earlier search, and reaches the first cell. */
void search_start(struct search *search, uint64_t index);

/* Goes on until the cell at `index` is reached, at `search->level`, or no more can be. */
enum maze_status search_until(struct search *search, uint64_t index);

/* The same, until any of these is reached. */
enum maze_status search_until_any(struct search *search, const struct maze_cell *ends,
                                  size_t count);

/* The first of the ends that has been reached, or NULL. */
const struct maze_cell *search_first_reached(const struct search *search,
                                             const struct maze_cell *ends, size_t count);

/* Goes on until no more can be reached. */
enum maze_status search_everywhere(struct search *search);

bool search_has_reached(const struct search *search, uint64_t index);

/* Sets the first `search->level` moves of `path` to the way from the start to `index`. */
void search_trace(const struct search *search, uint64_t index, struct maze_path *path);

#endif
