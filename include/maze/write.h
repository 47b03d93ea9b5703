/* Writing a maze as text or as a picture. A maze is drawn as 2W+1 by 2H+1 tiles: cell (x, y) is
 * tile (2x+1, 2y+1), and the tiles between the cells are walls, passages and posts. */
#ifndef MAZE_WRITE_H
#define MAZE_WRITE_H

#include <maze/solve.h>

#include <stdio.h>

MAZE_BEGIN_API

#define MAZE_MAX_CELL_SIZE 1000

enum maze_format_flag {
    MAZE_FORMAT_BINARY = 1, /* not for a terminal */
    MAZE_FORMAT_SCALES = 2, /* takes a cell size and a wall size */
    MAZE_FORMAT_COLOUR = 4, /* takes every style */
};

struct maze_format {
    const char *name; /* also its file extension */
    const char *summary;
    unsigned flags; /* of `enum maze_format_flag` */
};

/* The format at `index`, or NULL past the last. The first is "txt". */
const struct maze_format *maze_format_at(size_t index);

/* Looks `name` up in either letter case. Fails with NULL and a message that lists the formats. */
const struct maze_format *maze_find_format(const char *name, struct maze_error *error);

enum maze_style {
    MAZE_STYLE_AUTO,     /* rooms where the maze and the format allow it, otherwise walls */
    MAZE_STYLE_WALLS,    /* black on white */
    MAZE_STYLE_ROOMS,    /* each room coloured by its number of doors */
    MAZE_STYLE_DISTANCE, /* shaded by distance from the path's start, or from the default start */
};

/* A gap in the outer wall. `side` must lead out of the maze from `cell`. */
struct maze_opening {
    struct maze_cell cell;
    enum maze_direction side;
};

/* In text these are S, E, O and X. */
enum maze_mark_kind { MAZE_MARK_START, MAZE_MARK_END, MAZE_MARK_LOOP, MAZE_MARK_UNREACHABLE };

struct maze_mark {
    struct maze_cell cell;
    enum maze_mark_kind kind;
};

/* How to draw a maze. All zero, or a NULL pointer to one, gives plain "txt". */
struct maze_picture {
    const struct maze_format *format; /* from one of the functions above */
    enum maze_style style;
    /* Pixels across a cell and across a wall; 0 picks what suits the maze and the format. A cell
     * size of 1 gives one pixel a tile. */
    uint32_t cell_size, wall_size;
    bool as_tiles; /* each cell is one tile, wall if it is solid, with nothing in between */
    /* Optional. Drawn as a line, with its ends marked unless it is a loop. */
    const struct maze_path *path;
    const struct maze_opening *openings; /* not drawn `as_tiles` */
    size_t opening_count;
    const struct maze_mark *marks;
    size_t mark_count;
};

/* Says, before the maze is made, whether one of this size and kind can be drawn so. Fails with
 * MAZE_BAD_ARGUMENT. Of the path and the marks, only their presence counts. */
enum maze_status maze_check_picture(const struct maze_picture *picture, uint32_t width,
                                    uint32_t height, bool has_rooms, struct maze_error *error);

/* Writes the maze to `file`, and flushes it. Rows are read in order, and memory grows with the
 * width alone, except that a path takes half a byte a cell, shading 5 bytes a cell, and a room maze
 * a few bytes a room. On MAZE_IO_ERROR the message is the system's, and part may be written. */
enum maze_status maze_write(const struct maze *maze, const struct maze_picture *picture, FILE *file,
                            const struct maze_env *env, struct maze_error *error);

MAZE_END_API

#endif
