/* What a tile can be, and the colour of each. */
#ifndef MAZE_FORMATS_INKS_H
#define MAZE_FORMATS_INKS_H

#include <maze/write.h>

enum { MANY_DOORS = 7, SHADE_COUNT = 128 };

enum ink {
    INK_WALL,
    INK_FLOOR,
    INK_PATH,
    INK_MARK,                                        /* plus an `enum maze_mark_kind` */
    INK_DOOR = INK_MARK + MAZE_MARK_UNREACHABLE + 1, /* from here on, only in colour */
    INK_ROOM,                                        /* plus its doors, up to MANY_DOORS */
    INK_SHADE = INK_ROOM + MANY_DOORS + 1,           /* plus a shade, from near to far */
    INK_COUNT = INK_SHADE + SHADE_COUNT,
};

/* The characters of the inks before INK_DOOR, in every text format that can show them. */
#define TEXT_SYMBOLS "# *SEOX"

struct colour {
    uint8_t red, green, blue;
};

/* Only wall is dark, so that a picture in any style can be read back. */
struct colour ink_colour(enum ink ink, enum maze_style style);

static inline uint8_t room_ink(uint32_t doors)
{
    return (uint8_t)(INK_ROOM + (doors < MANY_DOORS ? doors : MANY_DOORS));
}

#endif
