/* The descriptor that the reader of each format fills in. */
#ifndef MAZE_READING_READER_H
#define MAZE_READING_READER_H

#include "lattice/stencil.h"
#include "reading/text.h"

/* What a reader is given. It outlives the stencil. */
struct document {
    struct input input;
    struct text text; /* lines of `input` */
    const char *wall; /* the caller's choice, or NULL */
};

/* Readers of formats that announce themselves. */
struct reader {
    /* Whether the format can begin with these bytes, of which there are 64 or all that are left. */
    bool (*recognises)(struct bytes start);
    /* Reads from where the format begins, and fills in the stencil. */
    enum maze_status (*open)(struct document *document, struct stencil *stencil);
};

#define READER(name) extern const struct reader name##_reader;
#include "formats/readers.def"
#undef READER

/* Plain text announces nothing, so its two readers start from tallies. */
struct tallies;

enum maze_status open_line_drawing(struct document *document, const struct tallies *tallies,
                                   struct stencil *stencil);
enum maze_status open_block_text(struct document *document, const struct tallies *tallies,
                                 struct stencil *stencil);

static inline bool starts_with(struct bytes bytes, const char *prefix)
{
    return bytes.count >= __builtin_strlen(prefix) &&
           __builtin_memcmp(bytes.at, prefix, __builtin_strlen(prefix)) == 0;
}

#endif
