#include "reading/shade.h"

#include <stdio.h>
#include <string.h>

enum { CACHED = 256 };

int shade_lightness(struct shade shade)
{
    const int *c = shade.channels;
    return 3 * c[0] + 6 * c[1] + c[2] + 11 * (255 - c[3]);
}

int shade_position(struct shade from, struct shade to, struct shade shade)
{
    int along = 0, length = 0;
    for (int i = 0; i < 4; i++) {
        int step = to.channels[i] - from.channels[i];
        along += (shade.channels[i] - from.channels[i]) * step;
        length += step * step;
    }
    length = MAX(length, 1);
    struct shade nearest = from;
    for (int i = 0; i < 4; i++)
        nearest.channels[i] += (to.channels[i] - from.channels[i]) * along / length;
    return shade_distance(nearest, shade) < ALIKE ? 100 * along / length : INT32_MAX;
}

static size_t cache_slot(uint32_t colour)
{
    return colour * UINT32_C(0x9e3779b1) / (UINT32_MAX / CACHED + 1);
}

bool colour_is_wall(const struct colour_rule *rule, const uint8_t pixel[4])
{
    return shade_position(rule->wall, rule->floor, shade_of(pixel)) < rule->reach;
}

/* A drawing has few colours, so a small cache holds the answer for nearly every pixel. */
void colours_mark_walls(const struct colour_rule *rule, const uint8_t *pixels, size_t count,
                        size_t first, size_t step, uint64_t *walls)
{
    uint32_t colours[CACHED] = {0};
    bool answers[CACHED];
    memset(answers, colour_is_wall(rule, (const uint8_t *)colours), sizeof answers);
    for (size_t x = first; count--; pixels += 4, x += step) {
        uint32_t colour;
        memcpy(&colour, pixels, sizeof colour);
        size_t slot = cache_slot(colour);
        if (UNLIKELY(colours[slot] != colour)) {
            colours[slot] = colour;
            answers[slot] = colour_is_wall(rule, pixels);
        }
        walls[x / 64] |= (uint64_t)answers[slot] << x % 64;
    }
}

void shade_name(struct shade shade, char *name, size_t size)
{
    const int *c = shade.channels;
    if (!c[3])
        snprintf(name, size, "transparent");
    else if (c[0] == c[1] && c[1] == c[2] && (c[0] == 0 || c[0] == c[3]))
        snprintf(name, size, c[0] ? "white" : "black");
    else
        snprintf(name, size, "#%02x%02x%02x", (unsigned)(c[0] * 255 / c[3]),
                 (unsigned)(c[1] * 255 / c[3]), (unsigned)(c[2] * 255 / c[3]));
}
