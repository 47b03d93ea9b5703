#include "reading/split.h"

#include <string.h>

static size_t split_spaced(const struct alphabet *alphabet, struct bytes line, uint32_t *symbols)
{
    size_t count = 0;
    for (uint32_t column = 0; line.count; column++) {
        uint32_t character = take_character(&line);
        if (column % 2 == alphabet->first_column)
            symbols[count++] = character;
        else if (character != ' ')
            symbols[count++] = UNEVEN;
    }
    return count;
}

static bool is_wrapping(uint32_t character)
{
    return character == ' ' || is_one_of(character, "\t\r\n[](){}\"'");
}

/* An empty field is floor, and one with two characters is uneven. */
static size_t split_delimited(const struct alphabet *alphabet, struct bytes line, uint32_t *symbols)
{
    size_t count = 0;
    symbols[0] = ' ';
    while (line.count) {
        uint32_t character = take_character(&line);
        if (character == alphabet->delimiter)
            symbols[++count] = ' ';
        else if (character == alphabet->wall || !is_wrapping(character))
            symbols[count] = symbols[count] == ' ' ? character : UNEVEN;
    }
    for (count++; count && symbols[count - 1] == ' ';)
        count--;
    return count;
}

/* "1.0" and "1.00e+00" are a 1. A digit after a closing bracket would begin a second row. */
static size_t split_digits(struct bytes line, uint32_t *symbols)
{
    size_t count = 0, since_separator = 0;
    bool closed = false, in_tail = false;
    bool is_spaced = memchr(line.at, ',', line.count) || memchr(line.at, ' ', line.count) ||
                     memchr(line.at, ';', line.count) || memchr(line.at, '\t', line.count);
    while (line.count) {
        uint32_t character = take_character(&line);
        bool is_exponent = is_spaced && since_separator == 1 && (character | ' ') == 'e';
        in_tail = character == '.' || is_exponent || (in_tail && is_one_of(character, "0eE+"));
        closed |= character == ']' && count;
        bool separates = (character | 1) != '1' && is_one_of(character, " ,;\t\r\n|[](){}\"'");
        since_separator = separates ? 0 : since_separator + 1;
        if (!in_tail && !separates)
            symbols[count++] = closed ? UNEVEN : character;
    }
    return count;
}

size_t split_row(const struct alphabet *alphabet, struct bytes line, uint32_t *symbols)
{
    if (alphabet->spacing == SPACING_SPACED)
        return split_spaced(alphabet, line, symbols);
    if (alphabet->spacing == SPACING_DELIMITED)
        return split_delimited(alphabet, line, symbols);
    if (alphabet->spacing == SPACING_DIGITS)
        return split_digits(line, symbols);
    size_t count = 0;
    while (line.count)
        symbols[count++] = take_character(&line);
    return count;
}
