/* The descriptor that each format fills in, and what its writer is given. */
#ifndef MAZE_FORMATS_DRAWING_H
#define MAZE_FORMATS_DRAWING_H

#include "formats/sink.h"

#include <maze/write.h>

struct drawing {
    struct maze_picture picture; /* with nothing left to be picked */
    uint32_t width, height;      /* in cells */
    uint32_t columns, rows;      /* in tiles */
    uint32_t margin;             /* in pixels */
    bool has_rooms;
    bool has_wide_marks; /* a mark also covers the floor in the eight tiles round it */

    /* The rest is set only for `write`. */
    struct maze_job *job;
    const struct maze *maze;
    struct sink sink;
    uint64_t work_since_checkpoint;
};

struct writer {
    struct maze_format format; /* first, so that the two pointers convert */
    unsigned bytes_per_tile; /* the most that it builds a row of tiles from; 0 if it builds none */

    /* Optional. Refuses what the format cannot hold. */
    enum maze_status (*check)(const struct drawing *drawing, struct maze_error *error);

    enum maze_status (*write)(struct drawing *drawing);
};

/* Settles all that `picture` leaves open, or refuses it. */
enum maze_status drawing_plan(struct drawing *drawing, const struct maze_picture *picture,
                              uint32_t width, uint32_t height, bool has_rooms,
                              struct maze_error *error);

static inline bool drawing_is_marked(const struct drawing *drawing)
{
    return drawing->picture.path || drawing->picture.mark_count;
}

/* The column or row of tiles that a column or row of cells lies in. */
static inline uint32_t drawing_tile(const struct drawing *drawing, uint32_t cell)
{
    return drawing->picture.as_tiles ? cell : 2 * cell + 1;
}

/* Whether a column or row of tiles runs through cells, and not between them. */
static inline bool drawing_is_cell(const struct drawing *drawing, uint32_t tile)
{
    return drawing->picture.as_tiles || tile % 2;
}

/* The pixel at which a column or row of tiles starts. */
static inline uint64_t drawing_pixel(const struct drawing *drawing, uint32_t tile)
{
    const struct maze_picture *picture = &drawing->picture;
    return drawing->margin + (uint64_t)(tile / 2) * (picture->cell_size + picture->wall_size) +
           tile % 2 * picture->wall_size;
}

/* The pixels across a picture of so many tiles, both margins included. */
static inline uint64_t drawing_span(const struct drawing *drawing, uint32_t tiles)
{
    return drawing_pixel(drawing, tiles) + drawing->margin;
}

/* Call it after each piece of `work` (in tiles, roughly), and return any failure at once. */
static inline enum maze_status drawing_checkpoint(struct drawing *drawing, uint64_t work,
                                                  uint64_t done, uint64_t total)
{
    drawing->work_since_checkpoint += work + 16;
    if (drawing->sink.status || drawing->work_since_checkpoint < 1 << 20)
        return drawing->sink.status;
    drawing->work_since_checkpoint = 0;
    return maze_checkpoint(drawing->job, done, total);
}

#endif
