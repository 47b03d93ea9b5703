/* What each character of block text stands for, and how the characters are spaced. */
#ifndef MAZE_READING_ALPHABET_H
#define MAZE_READING_ALPHABET_H

#include "reading/tallies.h"

enum meaning {
    MEANS_WALL,
    MEANS_FLOOR,
    MEANS_MARK,     /* floor with something on it, whichever of the two above is the wall */
    MEANS_DOUBTFUL, /* a mark, though some programs draw walls with it */
    MEANS_NOTHING,
};

enum spacing {
    SPACING_NONE,      /* #.# */
    SPACING_SPACED,    /* # . # */
    SPACING_DELIMITED, /* #,,# */
    SPACING_DIGITS,    /* 101, or 1 0 1, or [1, 0, 1] */
};

struct alphabet {
    uint32_t wall, floor; /* the commonest of each */
    uint32_t trail;       /* the commonest mark in ASCII that is no start or end; else the floor */
    const char *given_walls;
    enum spacing spacing;
    uint32_t delimiter;
    uint32_t first_column; /* 0 or 1, if spaced */
    enum custom custom;    /* how sure it is that wall and floor are not the other way round */
    uint8_t ascii[128];    /* of `enum meaning` */
};

/* `given_walls` is the caller's choice, or NULL. Returns false if no character could be wall. */
bool alphabet_guess(struct alphabet *alphabet, const struct tallies *tallies,
                    const char *given_walls);

enum meaning alphabet_look_up(const struct alphabet *alphabet, uint32_t character);

static inline enum meaning meaning_of(const struct alphabet *alphabet, uint32_t character)
{
    if (character < COUNT_OF(alphabet->ascii))
        return alphabet->ascii[character];
    return character == alphabet->wall ? MEANS_WALL : alphabet_look_up(alphabet, character);
}

#endif
