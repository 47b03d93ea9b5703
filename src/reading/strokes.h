/* What each character of a line drawing contributes to a wall. */
#ifndef MAZE_READING_STROKES_H
#define MAZE_READING_STROKES_H

#include "reading/tallies.h"

/* The arms of a character, and what else it can be. */
enum stroke {
    ARM_NORTH = 1 << MAZE_NORTH,
    ARM_EAST = 1 << MAZE_EAST,
    ARM_SOUTH = 1 << MAZE_SOUTH,
    ARM_WEST = 1 << MAZE_WEST,
    UPRIGHT = ARM_NORTH | ARM_SOUTH,
    LEVEL = ARM_EAST | ARM_WEST,
    POST = 16,      /* the character at the drawing's corners */
    DOT = 32,       /* a post where one may stand, and otherwise a trail */
    SOLID = 64,     /* ground between rooms */
    TERMINUS = 128, /* a start or an end */
};

/* The characters that one drawing uses. */
struct pen {
    bool has_posts, is_boxed; /* `|_|` has neither */
    bool has_ground;          /* solid, between rooms */
    union {
        struct {
            uint8_t ascii[128], box[128];
        };
        uint8_t of_code[256];
    };
};

/* One line of a drawing. */
struct strokes {
    uint8_t *of_column; /* empty for a vector past `count` */
    size_t count, capacity;
};

struct stroke_counts {
    uint32_t uprights, levels, posts; /* a corner or a junction of box characters is a post */
    bool begins_with_post, has_terminus;
};

bool is_line_drawing(const struct tallies *tallies);

void pen_learn(struct pen *pen, const struct tallies *tallies);

/* Columns past the end of the line, up to `width`, are left empty. */
enum maze_status strokes_trace(struct maze_job *job, const struct pen *pen, struct bytes line,
                               size_t width, struct strokes *strokes);

/* Whether a stroke can stand only on a post, given the arms that say so in this line. */
static inline bool stroke_is_on_post(unsigned stroke, unsigned on_post)
{
    return ((stroke & on_post) != 0) | (stroke == ARM_EAST) | (stroke == ARM_WEST);
}

/* The number of such strokes. */
size_t strokes_count_on_posts(const struct strokes *strokes, uint8_t on_post);

struct stroke_counts strokes_count(const struct strokes *strokes);

#endif
