/* A file as lines of characters, and what the readers of text agree on. */
#ifndef MAZE_READING_TEXT_H
#define MAZE_READING_TEXT_H

#include "lattice/stencil.h"
#include "reading/input.h"

#include <inttypes.h>

#define MAX_TITLE_LINES 1000
#define START_MARKS "SsAP"
#define END_MARKS "EeGgFB"

typedef uint8_t sixteen_bytes __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint64_t two_words __attribute__((vector_size(16)));

struct text {
    struct input *input;
    uint64_t line_number; /* of the last line read */
    /* '\n', or '\r' in a file that has no other, or ']' in a list of lists, however it is wrapped.
     */
    uint8_t line_end;
    const char *line_word; /* what messages call a line */
};

/* A place between two lines, to come back to. */
struct bookmark {
    uint64_t offset, line_number;
};

enum maze_status text_begin(struct text *text, struct input *input);

/* Gives the next line without its trailing white space. At the end, `line->at` is NULL. */
enum maze_status text_next(struct text *text, struct bytes *line);

/* The same for a line that an earlier pass has seen, so that the end of the file is a failure. */
enum maze_status text_reread(struct text *text, struct bytes *line);

struct bookmark text_tell(const struct text *text);
void text_seek(struct text *text, struct bookmark bookmark);

static inline bool is_white(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

uint32_t take_wide_character(struct bytes *bytes);

/* Takes one character off the front of `bytes`, which must not be empty. A byte that is not UTF-8
 * stands for itself, and a space that does not break is a space. */
static inline uint32_t take_character(struct bytes *bytes)
{
    if (*bytes->at >= 0x80)
        return take_wide_character(bytes);
    bytes->count--;
    return *bytes->at++;
}

struct spelling {
    char text[16];
};

/* A character as a message names it: in quotes, or by its number. */
struct spelling spell_character(uint32_t character);

/* Whether `set`, in UTF-8, holds the character. */
bool is_one_of(uint32_t character, const char *set);

/* Whether the line holds only what an empty row of a table or a list leaves. */
bool line_is_blank(struct bytes line);

/* Whether the line reads as words. */
bool line_is_wordy(struct bytes line);

/* Records `character` if it marks a start or an end. */
void note_mark(struct marks *marks, uint32_t character, struct pixel pixel);

/* Sets a bit of `walls` for each byte of `line` that is `wall`. Returns false, with the bits in any
 * state, if some other byte is neither `floor` nor `trail`. This is the fast way through a plain
 * row. */
bool match_plain_bytes(struct bytes line, uint8_t wall, uint8_t floor, uint8_t trail,
                       uint64_t *walls);

/* Fails with MAZE_BAD_INPUT and a message that begins with a line's number. */
#define refuse_line(text, number, format, ...)                                                     \
    input_refuse((text)->input, "%s %" PRIu64 format, (text)->line_word, (uint64_t)(number),       \
                 __VA_ARGS__)

/* Finding the rows of a maze among the lines round it. */
struct body {
    struct bookmark start;
    uint64_t rows;
    /* Says whether a line that is not blank is a row, and takes note of it if so. `adjoins` is set
     * if the line before was one. */
    enum maze_status (*judge)(void *context, struct bytes line, bool adjoins, bool *is_row);
    void *context;
};

/* Reads to the end of the file. Refuses it unless its rows are one unbroken run of lines. */
enum maze_status text_find_body(struct text *text, struct body *body);

#endif
