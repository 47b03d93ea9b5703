/* Reading a maze that any program wrote. The format follows from the content: block text, line
 * drawings, Moving AI maps, PBM, PNG, or rooms as JSON. */
#ifndef MAZE_READ_H
#define MAZE_READ_H

#include <maze/write.h>

MAZE_BEGIN_API

#define MAZE_MAX_READ_WIDTH (UINT32_C(1) << 28) /* pixels in a row, or bytes in a line */
#define MAZE_MAX_READ_HEIGHT UINT32_C(2000000001)
#define MAZE_MAX_ENDS 1024

enum maze_model {
    MAZE_MODEL_AUTO, /* cells where the picture allows it, otherwise tiles */
    /* The walls lie on a regular lattice: each post is solid, each cell is floor, and each wall is
     * open or closed. Asking for this model lets posts be missing. */
    MAZE_MODEL_CELLS,
    /* Each tile is a cell of the maze, solid or joined to all the floor beside it. */
    MAZE_MODEL_TILES,
};

/* All zero, or a NULL pointer to one, works everything out from the file. */
struct maze_read_options {
    enum maze_model model;
    /* What is wall: the characters of block text, or "dark", "light" or "#rrggbb" for an image. */
    const char *wall;
    const char *temporary_folder; /* for the copy of a pipe; NULL for the system's */
};

/* Made only by libmaze, and read-only, but that `maze` may be given to `maze_as_bitmap`. */
struct maze_file {
    struct maze *maze; /* sequential: its rows are read from the file when they are asked for */
    enum maze_model model;
    const char *format; /* in words, such as "block text" */
    const char *wall;   /* what was taken for wall, such as "black"; NULL if the format says */

    bool has_start;
    struct maze_cell start; /* the first start mark */
    size_t end_count;
    struct maze_cell ends[MAZE_MAX_ENDS]; /* the cells that have an end mark */
    bool has_more_ends;                   /* there are over MAZE_MAX_ENDS marks: these come first */

    size_t entrance_count;
    const struct maze_opening *entrances; /* the gaps in the outer wall, row by row */
};

/* Reads from `descriptor`, which, like `options->wall`, must stay as it is until `maze_close`.
 * Memory grows with the width, with the entrances, and by a bit or two a row; an interlaced PNG and
 * JSON are held whole, at a bit a tile. Returns NULL on failure. A MAZE_BAD_INPUT message gives the
 * place, and where wall and floor cannot be told apart it says what to give as `--wall`, which is
 * `options->wall`. */
struct maze_file *maze_read(int descriptor, const struct maze_read_options *options,
                            const struct maze_env *env, struct maze_error *error);

/* Writes where `cell` lies in the file, such as "line 4, column 7" or "pixel (12, 30)". */
void maze_file_place(const struct maze_file *file, struct maze_cell cell, char *text, size_t size);

/* Frees the file and its maze, and leaves the descriptor open. Accepts NULL. */
void maze_close(struct maze_file *file);

MAZE_END_API

#endif
