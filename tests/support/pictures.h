/* Drawing a maze into memory, and looking at the result. */
#ifndef TESTS_SUPPORT_PICTURES_H
#define TESTS_SUPPORT_PICTURES_H

#include "formats/inks.h"
#include "support/mazes.h"

GString *drawn(const struct maze *maze, const char *format, struct maze_picture picture);
void assert_drawn(const struct maze *maze, const char *format, struct maze_picture picture,
                  const char *expected);

struct image {
    uint32_t width, height;
    struct colour pixels[];
};

/* The picture, written and decoded again. Free it with g_free. */
struct image *png_of(const struct maze *maze, struct maze_picture picture);
struct image *pbm_of(const struct maze *maze, struct maze_picture picture);

bool has_ink(const struct image *image, uint32_t x, uint32_t y, enum ink ink);

/* Takes the image. `expected` has its pixels in the characters of "txt". */
void assert_image(struct image *image, const char *expected);

/* The "txt" picture from its definition, a tile at a time. */
char *plain_text(struct maze *maze);

/* 3 by 2 cells, in which the way from the top left to the top right dips under a wall. */
struct maze *hook_maze(void);

#endif
