/* The wall is the colour of the image's corner, or, if that is a margin, the first colour to be met
 * inside it. Every colour unlike the wall is floor, so marks, rooms and shading need no list. */
#include "reading/colours.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A line one pixel wide that is smeared over two covers at least half of one. */
    BLURRED_REACH = 58,
    STRICT_REACH = 20,
    /* A blurred wall begins with a row or two of a much rarer shade. */
    FRINGE_ROWS = 2,
    FRINGE_RARITY = 16,
    RARE = 256, /* a colour with a smaller share of the pixels is neither wall nor floor */
};

static void count_run(struct colour_census *census, const uint8_t *pixel, struct shade shade,
                      uint32_t count, uint32_t y)
{
    unsigned index = 0;
    for (int i = 0; i < 4; i++)
        index = index << 4 | (unsigned)shade.channels[i] >> 4;
    struct colour_bin *bin = &census->bins[index];
    if (!bin->count) {
        census->used[census->used_count++] = (uint16_t)index;
        memcpy(bin->example, pixel, sizeof bin->example);
    }
    if (!bin->count || y < bin->first_row) {
        bin->first_row = y;
        bin->in_first_row = 0;
    }
    bin->count += count;
    bin->in_first_row += y == bin->first_row ? count : 0;
}

void colours_count(struct colour_census *census, const uint8_t *pixels, size_t count, uint32_t y)
{
    struct shade before = {{0}};
    for (size_t x = 0, end; x < count; x = end) {
        const uint8_t *pixel = pixels + 4 * x;
        for (end = x + 1; end < count && memcmp(pixels + 4 * end, pixel, 4) == 0;)
            end++;
        struct shade shade = shade_of(pixel);
        count_run(census, pixel, shade, (uint32_t)(end - x), y);
        census->soft_steps += x && shade_distance(before, shade) < ALIKE;
        before = shade;
    }
    census->pixels += count;
}

static const struct colour_bin *bin_at(const struct colour_census *census, size_t index)
{
    return &census->bins[census->used[index]];
}

static struct shade shade_at(const struct colour_census *census, size_t index)
{
    return shade_of(bin_at(census, index)->example);
}

static uint64_t count_near(const struct colour_census *census, struct shade shade, int limit)
{
    uint64_t count = 0;
    for (size_t i = 0; i < census->used_count; i++)
        count += shade_distance(shade_at(census, i), shade) < limit ? bin_at(census, i)->count : 0;
    return count;
}

/* Rare among the pixels that are unlike `other`, since a margin may be most of the image. */
static uint64_t rarity_beside(const struct colour_census *census, struct shade other)
{
    return (census->pixels - count_near(census, other, ALIKE)) / RARE;
}

/* The first colour inside the corner's, at its full strength. The corner's own if there is none. */
static struct shade find_inner_colour(const struct colour_census *census, struct shade corner)
{
    uint64_t rare = rarity_beside(census, corner);
    const struct colour_bin *first = NULL;
    for (size_t i = 0; i < census->used_count; i++) {
        const struct colour_bin *bin = bin_at(census, i);
        if (bin->count > rare && shade_distance(shade_at(census, i), corner) >= ALIKE &&
            (!first || bin->first_row < first->first_row ||
             (bin->first_row == first->first_row && bin->in_first_row > first->in_first_row)))
            first = bin;
    }
    for (size_t i = 0; first && i < census->used_count; i++) {
        const struct colour_bin *bin = bin_at(census, i);
        bool is_behind_fringe = bin->first_row <= first->first_row + FRINGE_ROWS &&
                                bin->count > FRINGE_RARITY * first->count;
        if (is_behind_fringe && shade_distance(shade_at(census, i), corner) >= ALIKE)
            first = bin;
    }
    struct shade inner = first ? shade_of(first->example) : corner;
    for (size_t i = 0; first && i < census->used_count; i++) {
        struct shade shade = shade_at(census, i);
        if (bin_at(census, i)->count > rare &&
            shade_distance(shade, corner) > shade_distance(inner, corner) &&
            shade_position(corner, shade, inner) < 100)
            inner = shade;
    }
    return inner;
}

/* The floor is the commonest of the colours that are far from the wall. */
static struct colour_rule rule_for(const struct colour_census *census, struct shade wall, int reach)
{
    uint64_t rare = rarity_beside(census, wall), most = 0;
    int farthest = 0;
    for (size_t i = 0; i < census->used_count; i++)
        if (bin_at(census, i)->count > rare)
            farthest = MAX(farthest, shade_distance(shade_at(census, i), wall));
    struct colour_rule rule = {.wall = wall, .floor = wall, .reach = reach};
    for (size_t i = 0; i < census->used_count; i++)
        if (4 * shade_distance(shade_at(census, i), wall) >= 3 * farthest &&
            bin_at(census, i)->count > most) {
            most = bin_at(census, i)->count;
            rule.floor = shade_at(census, i);
        }
    return rule;
}

/* The pixels that the rule takes for wall, and its stricter twin for floor. */
static uint64_t count_in_between(const struct colour_census *census, const struct colour_rule *rule)
{
    uint64_t count = 0;
    for (size_t i = 0; i < census->used_count; i++) {
        int position = shade_position(rule->wall, rule->floor, shade_at(census, i));
        count +=
            position >= STRICT_REACH && position < BLURRED_REACH ? bin_at(census, i)->count : 0;
    }
    return count;
}

static void add_reading(struct stencil *stencil, struct colour_rule rule, struct colour_rule *rules)
{
    struct reading *reading = &stencil->readings[stencil->reading_count];
    shade_name(rule.wall, reading->wall, sizeof reading->wall);
    reading->is_stricter = rule.reach == STRICT_REACH;
    rules[stencil->reading_count++] = rule;
}

/* Returns how many pixels lie between this wall and its floor. */
static uint64_t add_wall(const struct colour_census *census, struct shade wall,
                         struct stencil *stencil, struct colour_rule *rules)
{
    struct colour_rule rule = rule_for(census, wall, BLURRED_REACH);
    add_reading(stencil, rule, rules);
    uint64_t in_between = count_in_between(census, &rule);
    rule.reach = STRICT_REACH;
    if (in_between)
        add_reading(stencil, rule, rules);
    return in_between;
}

static enum maze_status add_given_wall(const struct colour_census *census, const char *given,
                                       const struct shade dark_and_light[2],
                                       struct stencil *stencil, struct colour_rule *rules)
{
    const char *digits = given + (*given == '#');
    struct shade wall = dark_and_light[strcmp(given, "light") == 0];
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6) {
        int colour = (int)strtol(digits, NULL, 16);
        wall = (struct shade){{colour >> 16, colour >> 8 & 255, colour & 255, 255}};
    } else if (strcmp(given, "dark") != 0 && strcmp(given, "light") != 0) {
        return maze_fail(stencil->job->error, MAZE_BAD_ARGUMENT,
                         "for an image --wall is dark, light or #rrggbb, not '%.40s'", given);
    }
    if (!count_near(census, wall, ALIKE))
        return maze_fail(stencil->job->error, MAZE_BAD_INPUT, "no pixel has the colour %s", given);
    stencil->is_blurred = add_wall(census, wall, stencil, rules);
    stencil->custom = CUSTOM_FIRM;
    return MAZE_OK;
}

/* A drawing has flat colours, or at least is nearly all wall and floor. */
static bool is_photograph(const struct colour_census *census, const struct colour_rule *rule)
{
    uint64_t plain = count_near(census, rule->wall, ALIKE) + count_near(census, rule->floor, ALIKE);
    return census->used_count > 4096 ||
           (2 * census->soft_steps > census->pixels && 4 * plain < 3 * census->pixels);
}

enum maze_status colours_choose(const struct colour_census *census, const char *given,
                                struct stencil *stencil, struct colour_rule rules[MAX_READINGS])
{
    struct shade corner = shade_at(census, 0), inner = find_inner_colour(census, corner);
    bool corner_is_dark = shade_lightness(corner) < shade_lightness(inner);
    const struct shade walls[] = {corner_is_dark ? corner : inner, corner_is_dark ? inner : corner};
    stencil->reading_count = 0;
    stencil->may_have_margin = true;
    snprintf(stencil->wall_advice, sizeof stencil->wall_advice, "--wall dark or --wall light");
    if (given)
        return add_given_wall(census, given, walls, stencil, rules);

    stencil->is_blurred = add_wall(census, walls[0], stencil, rules);
    add_wall(census, walls[1], stencil, rules);
    if (is_photograph(census, &rules[0]))
        return maze_fail(stencil->job->error, MAZE_BAD_INPUT,
                         "no maze: from pixel (0, 0) on it is shaded like a photograph (if it is "
                         "one of a maze, give --wall dark or --wall light)");
    if (shade_distance(corner, inner) < ALIKE)
        return maze_fail(stencil->job->error, MAZE_BAD_INPUT,
                         "no maze: the image is all much the colour of pixel (0, 0)");
    if (stencil->is_blurred)
        maze_fail(&stencil->doubt, MAZE_BAD_INPUT,
                  "no regular lattice, and shades that are neither wall nor floor: if this is a "
                  "maze, give %s",
                  stencil->wall_advice);
    return MAZE_OK;
}

enum maze_status colours_choose_between(const uint8_t pixels[8], const char *given,
                                        struct stencil *stencil,
                                        struct colour_rule rules[MAX_READINGS])
{
    struct colour_bin bins[2] = {{.count = 1}, {.count = 1}};
    uint16_t used[] = {0, 1};
    for (int i = 0; i < 2; i++)
        memcpy(bins[i].example, pixels + 4 * i, sizeof bins[i].example);
    const struct colour_census census = {.bins = bins, .used = used, .used_count = 2, .pixels = 2};
    enum maze_status status = colours_choose(&census, given, stencil, rules);
    for (unsigned i = 0; i < stencil->reading_count; i++)
        rules[i].inverts = colour_is_wall(&rules[i], pixels);
    return status;
}
