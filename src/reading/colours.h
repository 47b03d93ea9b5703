/* Which colours of an image are wall. */
#ifndef MAZE_READING_COLOURS_H
#define MAZE_READING_COLOURS_H

#include "lattice/stencil.h"
#include "reading/shade.h"

/* Colours are counted in bins, of four bits a channel. */
enum { COLOUR_BINS = 1 << 16 };

struct colour_bin {
    uint64_t count;
    uint32_t first_row, in_first_row; /* where it first shows, and how many pixels there */
    uint8_t example[4];
};

struct colour_census {
    struct colour_bin *bins; /* COLOUR_BINS of them, zero at first */
    uint16_t *used;          /* room for the index of each */
    size_t used_count;
    uint64_t pixels;
    uint64_t soft_steps; /* pixels that differ from the one before, but only a little */
};

/* Counts pixels of red, green, blue and alpha. The first one counted must be the top left one. */
void colours_count(struct colour_census *census, const uint8_t *pixels, size_t count, uint32_t y);

/* Fills in the stencil's readings, and a rule for each. `given` is the caller's choice of wall, or
 * NULL. Refuses an image that is blank or a photograph. */
enum maze_status colours_choose(const struct colour_census *census, const char *given,
                                struct stencil *stencil, struct colour_rule rules[MAX_READINGS]);

/* The same for an image of two colours, with no census. */
enum maze_status colours_choose_between(const uint8_t pixels[8], const char *given,
                                        struct stencil *stencil,
                                        struct colour_rule rules[MAX_READINGS]);

#endif
