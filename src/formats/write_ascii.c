/* The classic drawing with +--+ and |. */
#include "formats/line_art.h"

static enum maze_status write_ascii(struct drawing *drawing)
{
    static const struct line_art art = {
        .horizontal = "-",
        .vertical = "|",
        .solid = "#",
        .posts = {"+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"},
    };
    return line_art_write(drawing, &art);
}

const struct writer ascii_writer = {
    .format = {.name = "ascii", .summary = "walls of +--+ and |"},
    .bytes_per_tile = LINE_ART_BYTES_PER_TILE,
    .write = write_ascii,
};
