/* The descriptor that every generator fills in, whether built in or loaded. */
#ifndef MAZE_GENERATOR_H
#define MAZE_GENERATOR_H

#include <maze/job.h>
#include <maze/maze.h>
#include <maze/random.h>

MAZE_BEGIN_API

/* Changes whenever a structure that a generator sees does. */
#define MAZE_ABI_VERSION 1

/* The value of an option that was left out, and whose default the generator works out. */
#define MAZE_AUTO UINT64_MAX

enum maze_option_type {
    MAZE_OPTION_COUNT,  /* a whole number from `min` to `max` */
    MAZE_OPTION_BYTES,  /* the same, with K, M or G */
    MAZE_OPTION_CHOICE, /* one of `choices`, stored as its index */
};

struct maze_option {
    const char *name, *summary;
    enum maze_option_type type;
    uint64_t default_value;
    const char *default_text; /* what a default of MAZE_AUTO comes to, in words */
    uint64_t min, max;
    const char *const *choices; /* ended by NULL */
};

enum maze_generator_flag {
    MAZE_USES_THREADS = 1,
    /* `generate` only sets up a source that computes rows. `maze_generate` then stores them. */
    MAZE_STREAMS = 2,
    MAZE_MAKES_ROOMS = 4,
};

struct maze_generator {
    uint32_t abi_version; /* MAZE_ABI_VERSION */
    unsigned flags;       /* of `enum maze_generator_flag` */
    const char *name, *summary;
    const struct maze_option *options; /* ended by one without a name; NULL for none */

    /* Optional. Works out defaults that depend on other options, and refuses values that
     * contradict each other with MAZE_BAD_ARGUMENT. */
    enum maze_status (*settle)(uint64_t *options, struct maze_error *error);

    /* Optional. The `enum maze_promise` flags that hold with these options; without it,
     * MAZE_NO_LOOPS. */
    unsigned (*promises)(const uint64_t *options);

    /* Optional. The bytes of heap and call stack that `generate` is expected to touch; without
     * it, those of a bitmap. A generator that streams leaves out the stored rows. */
    uint64_t (*memory)(const struct maze_request *request);

    /* Carves a maze, and sets `maze->source`, most easily with `maze_use_bitmap`. Whatever it
     * returns, the job's memory is looked after. */
    enum maze_status (*generate)(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze);
};

/* Gives `maze` a bitmap with every wall standing, to carve into. It has a `solid` plane, all
 * floor, if `maze->has_solid` is set. Returns NULL when memory runs out. */
struct maze_bitmap *maze_use_bitmap(struct maze_job *job, struct maze *maze);

/* The bytes that one plane of a bitmap takes; a maze has two, or three with `solid`. */
static inline uint64_t maze_plane_bytes(uint32_t width, uint32_t height)
{
    return maze_row_words(width) * sizeof(uint64_t) * height;
}

MAZE_END_API

#endif
