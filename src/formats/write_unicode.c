/* Walls of box-drawing characters, in UTF-8. */
#include "formats/line_art.h"

static enum maze_status write_unicode(struct drawing *drawing)
{
    static const struct line_art art = {
        .horizontal = "─",
        .vertical = "│",
        .solid = "█",
        .posts = {"·", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"},
    };
    return line_art_write(drawing, &art);
}

const struct writer unicode_writer = {
    .format = {.name = "unicode", .summary = "walls of box-drawing characters"},
    .bytes_per_tile = LINE_ART_BYTES_PER_TILE,
    .write = write_unicode,
};
