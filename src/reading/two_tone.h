/* What the readers of images with one bit a pixel share. */
#ifndef MAZE_READING_TWO_TONE_H
#define MAZE_READING_TWO_TONE_H

#include "lattice/stencil.h"

/* Copies a row whose first pixel is the high bit of its first byte. `packed` must have 32 bytes to
 * spare. With `invert`, the pixels that are 0 become wall. */
void unpack_bits(const struct stencil *stencil, const uint8_t *packed, bool invert,
                 uint64_t *walls);

#endif
