/* Block text: a character a tile, '#' for wall and a space for floor. */
#include "formats/canvas.h"

static enum maze_status write_txt(struct drawing *drawing)
{
    return canvas_write_text(drawing, TEXT_SYMBOLS);
}

const struct writer txt_writer = {
    .format = {.name = "txt", .summary = "'#' for wall and a space for floor"},
    .bytes_per_tile = 1,
    .write = write_txt,
};
