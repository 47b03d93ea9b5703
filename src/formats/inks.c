#include "formats/inks.h"
#include "core/compiler.h"

static const struct colour fixed[INK_SHADE] = {
    [INK_WALL] = {0, 0, 0},
    [INK_FLOOR] = {255, 255, 255},
    [INK_PATH] = {230, 40, 50},
    [INK_MARK + MAZE_MARK_START] = {0, 170, 110},
    [INK_MARK + MAZE_MARK_END] = {20, 110, 230},
    [INK_MARK + MAZE_MARK_LOOP] = {255, 150, 0},
    [INK_MARK + MAZE_MARK_UNREACHABLE] = {170, 60, 230},
    [INK_DOOR] = {70, 130, 255},
    [INK_ROOM] = {200, 200, 200},
    [INK_ROOM + 1] = {245, 55, 55},
    [INK_ROOM + 2] = {250, 230, 50},
    [INK_ROOM + 3] = {50, 210, 60},
    [INK_ROOM + 4] = {235, 60, 235},
    [INK_ROOM + 5] = {255, 255, 255},
    [INK_ROOM + 6] = {50, 230, 240},
    [INK_ROOM + MANY_DOORS] = {255, 150, 40},
};

/* Red would vanish in a red room, and green in a green one. */
static const struct colour over_rooms[] = {
    [INK_PATH] = {20, 30, 170},
    [INK_MARK + MAZE_MARK_START] = {0, 110, 160},
    [INK_MARK + MAZE_MARK_END] = {100, 0, 160},
};

/* It darkens steadily, so that it also reads in grey and without telling red from green. */
static const struct colour near_to_far[] = {
    {255, 250, 190}, {165, 225, 160}, {75, 185, 205}, {95, 120, 215}, {135, 70, 175}};

static uint8_t blend(unsigned from, unsigned to, unsigned share)
{
    return (uint8_t)((from * (SHADE_COUNT - share) + to * share) / SHADE_COUNT);
}

struct colour ink_colour(enum ink ink, enum maze_style style)
{
    if (style == MAZE_STYLE_ROOMS && ink >= INK_PATH && ink <= INK_MARK + MAZE_MARK_END)
        return over_rooms[ink];
    if (ink < INK_SHADE)
        return fixed[ink];
    unsigned place = (unsigned)((ink - INK_SHADE) * (COUNT_OF(near_to_far) - 1));
    const struct colour *from = &near_to_far[place / SHADE_COUNT], *to = from + 1;
    unsigned share = place % SHADE_COUNT;
    return (struct colour){blend(from->red, to->red, share), blend(from->green, to->green, share),
                           blend(from->blue, to->blue, share)};
}
