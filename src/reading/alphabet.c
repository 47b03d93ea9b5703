#include "reading/alphabet.h"

#include <string.h>

#define SOLIDS "#█▓■⬛🧱"
#define BLANKS " .·░□⬜"
#define MARKS START_MARKS END_MARKS "*+oO$^v<>•○●◦←↑→↓"
#define DOUBTFUL_MARKS "Xx@23456789"
#define DELIMITERS ",;\t"
#define PUNCTUATION DELIMITERS "[](){}\"'"

static uint32_t find_delimiter(const struct tallies *tallies, const struct tally *wall)
{
    for (const char *each = DELIMITERS; *each && !wall->doubled; each++)
        if (2 * tallies->of[(int)*each].count >= wall->count)
            return (uint32_t)*each;
    return 0;
}

static void guess_spacing(struct alphabet *alphabet, const struct tallies *tallies,
                          const struct tally *wall)
{
    alphabet->delimiter = find_delimiter(tallies, wall);
    alphabet->first_column = !tallies->visible[0];
    if (alphabet->delimiter)
        alphabet->spacing = SPACING_DELIMITED;
    else if (!wall->doubled && tallies->of[' '].count &&
             (!tallies->visible[0] || !tallies->visible[1]))
        alphabet->spacing = SPACING_SPACED;
}

/* Most lines begin with the outer wall. */
static void put_outer_wall_first(struct alphabet *alphabet, const struct tally *one,
                                 const struct tally *other)
{
    bool swap = other->heads > one->heads;
    alphabet->wall = (swap ? other : one)->character;
    alphabet->floor = (swap ? one : other)->character;
}

static bool guess_digits(struct alphabet *alphabet, const struct tallies *tallies)
{
    const struct tally *one = &tallies->of['1'], *zero = &tallies->of['0'];
    uint64_t visible = tallies->visible[0] + tallies->visible[1];
    if (!one->count || !zero->count ||
        2 * (one->count + zero->count) < visible - tallies_count(tallies, PUNCTUATION ".|"))
        return false;
    alphabet->spacing = SPACING_DIGITS;
    alphabet->custom = CUSTOM_WEAK;
    alphabet->wall = '1';
    alphabet->floor = '0';
    return true;
}

/* A solid character, if there is much of one: in wide corridors a trail may be commoner. */
static const struct tally *find_wall(const struct tallies *tallies)
{
    const struct tally *commonest = tallies_commonest(tallies, BLANKS PUNCTUATION, NULL);
    const struct tally *solid = NULL;
    for (const struct tally *each = tallies->of; each < tallies->of + MAX_TALLIES; each++)
        if (each->count > (solid ? solid->count : 0) && is_one_of(each->character, SOLIDS))
            solid = each;
    if (solid && 16 * solid->count >= commonest->count)
        return solid;
    return commonest ? commonest : tallies_commonest(tallies, " " PUNCTUATION, NULL);
}

static const struct tally *find_floor(const struct alphabet *alphabet,
                                      const struct tallies *tallies, const struct tally *wall)
{
    const char *skipped = alphabet->spacing == SPACING_NONE ? "" : " " PUNCTUATION;
    const struct tally *floor = tallies_commonest(tallies, skipped, wall);
    bool spaces_show = alphabet->spacing == SPACING_NONE && tallies->of[' '].count;
    return !floor || spaces_show ||
                   (alphabet->spacing && 4 * floor->count < wall->count &&
                    !is_one_of(floor->character, BLANKS))
               ? NULL
               : floor;
}

static bool guess_characters(struct alphabet *alphabet, const struct tallies *tallies)
{
    const struct tally *wall = find_wall(tallies);
    if (!wall)
        return false;
    guess_spacing(alphabet, tallies, wall);
    const struct tally *floor = find_floor(alphabet, tallies, wall);
    alphabet->wall = wall->character;
    alphabet->floor = floor ? floor->character : ' ';
    bool floor_is_plain = is_one_of(alphabet->floor, BLANKS) && !is_one_of(alphabet->wall, BLANKS);
    bool wall_is_plain = is_one_of(alphabet->wall, SOLIDS) && !is_one_of(alphabet->floor, SOLIDS);
    alphabet->custom = floor_is_plain || wall_is_plain ? CUSTOM_FIRM : CUSTOM_NONE;
    if (floor && !alphabet->custom)
        put_outer_wall_first(alphabet, wall, floor);
    return true;
}

static void follow_given_walls(struct alphabet *alphabet)
{
    struct bytes given = {(const uint8_t *)alphabet->given_walls, strlen(alphabet->given_walls)};
    if (!is_one_of(alphabet->wall, alphabet->given_walls)) {
        if (is_one_of(alphabet->floor, alphabet->given_walls))
            alphabet->floor = alphabet->wall;
        alphabet->wall = take_character(&given);
    }
    alphabet->custom = CUSTOM_FIRM;
}

static uint32_t find_trail(const struct alphabet *alphabet, const struct tallies *tallies)
{
    const struct tally *trail = NULL;
    for (uint32_t c = '!'; c < COUNT_OF(alphabet->ascii) && alphabet->spacing == SPACING_NONE; c++)
        if (alphabet->ascii[c] == MEANS_MARK && !is_one_of(c, START_MARKS END_MARKS) &&
            tallies->of[c].count > (trail ? trail->count : 0))
            trail = &tallies->of[c];
    return trail ? trail->character : alphabet->floor;
}

bool alphabet_guess(struct alphabet *alphabet, const struct tallies *tallies,
                    const char *given_walls)
{
    *alphabet = (struct alphabet){.given_walls = given_walls};
    if (!guess_digits(alphabet, tallies) && !guess_characters(alphabet, tallies))
        return false;
    if (given_walls)
        follow_given_walls(alphabet);
    for (uint32_t character = 0; character < COUNT_OF(alphabet->ascii); character++)
        alphabet->ascii[character] = (uint8_t)alphabet_look_up(alphabet, character);
    alphabet->trail = find_trail(alphabet, tallies);
    return true;
}

enum meaning alphabet_look_up(const struct alphabet *alphabet, uint32_t character)
{
    if (alphabet->given_walls)
        return is_one_of(character, alphabet->given_walls) ? MEANS_WALL
               : character == alphabet->floor              ? MEANS_FLOOR
                                                           : MEANS_MARK;
    if (character == alphabet->wall)
        return MEANS_WALL;
    if (character == alphabet->floor)
        return MEANS_FLOOR;
    if (is_one_of(character, BLANKS MARKS))
        return MEANS_MARK;
    return is_one_of(character, DOUBTFUL_MARKS) ? MEANS_DOUBTFUL : MEANS_NOTHING;
}
