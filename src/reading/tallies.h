/* Which characters a maze in plain text is drawn with, from a sample of its lines. */
#ifndef MAZE_READING_TALLIES_H
#define MAZE_READING_TALLIES_H

#include "reading/text.h"

enum { MAX_TALLIES = 128 + 96 };

struct tally {
    uint32_t character;
    uint64_t count; /* an indent does not count */
    uint64_t heads; /* lines that begin with it */
    bool doubled;   /* it stands beside itself somewhere */
};

struct tallies {
    struct tally of[MAX_TALLIES]; /* ASCII by its code, then the first others to be seen */
    uint64_t visible[2];          /* characters other than space, in even and odd columns */
    struct bookmark typical_line;
};

/* Samples the first run of lines that could be a maze, and leaves `text` where it was. Refuses text
 * that has none. */
enum maze_status tallies_take(struct text *text, struct tallies *tallies);

/* How often the characters of `set` occur. */
uint64_t tallies_count(const struct tallies *tallies, const char *set);

/* Whether any of them occurs, even in the top lines, which are not counted. */
bool tallies_have(const struct tallies *tallies, const char *set);

/* The commonest character outside `excluded`; NULL if there is none. */
const struct tally *tallies_commonest(const struct tallies *tallies, const char *excluded,
                                      const struct tally *also_excluded);

#endif
