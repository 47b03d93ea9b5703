/* Comparing colours. Opacity is a fourth channel, so that a transparent background is a colour like
 * any other. */
#ifndef MAZE_READING_SHADE_H
#define MAZE_READING_SHADE_H

#include "core/compiler.h"

#include <maze/api.h>
#include <stdlib.h>

/* Colours at a smaller distance are the same. */
enum { ALIKE = 40 };

/* Red, green and blue, each already multiplied by the last channel, which is opacity. */
struct shade {
    int channels[4];
};

/* Pixels near `wall`, or on the way from it to `floor` and short of `reach`, are wall. */
struct colour_rule {
    struct shade wall, floor;
    int reach;    /* in hundredths of the way */
    bool inverts; /* in an image of two colours, the first is the wall */
};

static inline struct shade shade_of(const uint8_t pixel[4])
{
    int alpha = pixel[3];
    return (struct shade){
        {pixel[0] * alpha / 255, pixel[1] * alpha / 255, pixel[2] * alpha / 255, alpha}};
}

/* The largest difference in any one channel. */
static inline int shade_distance(struct shade a, struct shade b)
{
    int most = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        most = MAX(most, abs(a.channels[i] - b.channels[i]));
    return most;
}

/* As it looks on white paper, on which a transparent pixel is a little lighter than a white one. */
int shade_lightness(struct shade shade);

/* How far along the line from `from` to `to` a shade lies, in hundredths; INT32_MAX if off it. */
int shade_position(struct shade from, struct shade to, struct shade shade);

/* "black", "white", "transparent" or "#rrggbb". */
void shade_name(struct shade shade, char *name, size_t size);

bool colour_is_wall(const struct colour_rule *rule, const uint8_t pixel[4]);

/* Sets bit `first + i * step` of `walls` for each pixel i that is wall. */
void colours_mark_walls(const struct colour_rule *rule, const uint8_t *pixels, size_t count,
                        size_t first, size_t step, uint64_t *walls);

#endif
