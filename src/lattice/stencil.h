/* What every reader makes of its file: rows of pixels, each wall or floor. In text a pixel is a
 * character. The rest of this folder finds the maze in them. */
#ifndef MAZE_LATTICE_STENCIL_H
#define MAZE_LATTICE_STENCIL_H

#include "core/compiler.h"
#include "core/job.h"

#include <maze/read.h>

#define MAX_READINGS 4
#define EVEN_BITS UINT64_C(0x5555555555555555)

/* Vectors may run over the end of a row that `stencil_alloc_row` gave. */
#define STENCIL_SLACK_WORDS 8

typedef uint64_t four_words __attribute__((vector_size(32), aligned(1), may_alias));

enum { ACROSS, DOWN, AXES };

struct pixel {
    uint32_t x, y;
};

/* One way to divide a file's colours or characters into wall and floor. */
struct reading {
    char wall[24]; /* in words; empty if the format says what is wall */
    /* The same wall as the reading before, but with in-between shades as floor. */
    bool is_stricter;
};

/* How firmly custom says that the first reading is the right one. */
enum custom { CUSTOM_NONE, CUSTOM_WEAK, CUSTOM_FIRM };

/* How a tile may be drawn. */
enum scale {
    SCALE_NONE,       /* the reader has already made each post, wall and cell one pixel */
    SCALE_MAP,        /* a pixel is a tile */
    SCALE_CHARACTERS, /* or a tile is two pixels wide */
    SCALE_BITMAP,     /* or a square of any size; walls may be a pixel out of place */
    SCALE_IMAGE,      /* or walls are thinner than cells, even where there are rooms */
};

struct marks {
    bool has_start, has_more_ends;
    struct pixel start;
    size_t end_count;
    struct pixel ends[MAZE_MAX_ENDS];
};

struct stencil {
    struct maze_job *job;
    const char *format;
    uint32_t width, height;

    /* Sets the bits of row `y` that `readings[reading]` takes for wall. Bits past the width may be
     * anything. Rows come in order, and row 0 starts again. */
    enum maze_status (*read_row)(struct stencil *stencil, uint32_t y, uint64_t *walls);
    /* Optional. Says where a pixel is in the file, if that is not "pixel (x, y)". */
    void (*place)(const struct stencil *stencil, struct pixel pixel, char *text, size_t size);
    /* Optional. Gives back whatever the job does not own. */
    void (*release)(struct stencil *stencil);
    void *reader;

    struct reading readings[MAX_READINGS];
    unsigned reading_count, reading;
    enum custom custom;
    bool caller_insists;  /* on a wall or a model, and so on there being a maze */
    char wall_advice[64]; /* the values of --wall that pick a reading */
    /* If its status is set, the first reading is to be trusted only where a lattice confirms it. */
    struct maze_error doubt;

    enum scale scale;
    bool may_have_margin; /* otherwise floor round the outermost walls is part of the maze */
    bool is_blurred;      /* edges may be ragged, as antialiasing leaves them */
    struct marks marks;

    /* Unless this is set, the rows of a small picture are kept from one pass for the next. */
    bool rereads_cheaply;
    struct kept_rows {
        uint64_t *walls;
        bool are_whole;
    } kept[MAX_READINGS];
};

/* Returns NULL when memory runs out. */
uint64_t *stencil_alloc_row(struct maze_job *job, uint32_t width);

/* As `stencil->read_row`, but the bits past the width are zero up to the end of the next word. */
enum maze_status stencil_read(struct stencil *stencil, uint32_t y, uint64_t *walls);

/* Call it for each row of a pass over the whole stencil. */
enum maze_status stencil_checkpoint(const struct stencil *stencil, uint32_t done, uint32_t total);

/* Refuses a size of zero, or one past the limits. */
enum maze_status stencil_set_size(struct stencil *stencil, uint64_t width, uint64_t height);

/* Sets the bits from `begin` up to `end`. */
void set_bit_range(uint64_t *bits, size_t begin, size_t end);

/* The first set bit from `begin` up to `end`, or `end` if there is none. */
uint32_t next_set_bit(const uint64_t *bits, uint32_t begin, uint32_t end);

#endif
