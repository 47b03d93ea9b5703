/* A room maze's rooms and doors, one row of cells at a time. */
#ifndef MAZE_FORMATS_ROOM_ROWS_H
#define MAZE_FORMATS_ROOM_ROWS_H

#include "core/job.h"

/* Things chained by the row that they start in. Links are an index plus one, or 0 at the end. */
struct chains {
    uint32_t *first, *next;
};

struct room_rows {
    const struct maze *maze;
    struct chains rooms, doors;
    uint64_t *east_doors, *south_doors; /* in the current row */
    uint64_t *posts; /* bit x is set if the post south-east of cell x is inside a room */
};

enum maze_status room_rows_open(struct room_rows *rows, struct maze_job *job,
                                const struct maze *maze);

/* Makes row `y`, whose passages are `row`, the current one. */
void room_rows_load(struct room_rows *rows, uint32_t y, const struct maze_row *row);

/* Brings `inks`, those of the rooms in each column, from the row above to row `y`. */
void room_rows_tint(const struct room_rows *rows, uint32_t y, uint8_t *inks);

#endif
