/* Making a maze and reading it. Start here. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include <maze/bitmap.h>
#include <maze/env.h>
#include <maze/spec.h>

MAZE_BEGIN_API

/* What a generator promises beyond a closed border and a connected floor. */
enum maze_promise {
    MAZE_NO_LOOPS = 1,     /* the cells form a tree; in a room maze, the doors do */
    MAZE_NO_DEAD_ENDS = 2, /* every room but the entrance and the exit has two doors or more */
};

/* What generation took. Memory that was reserved and never touched is not counted. */
struct maze_usage {
    uint64_t heap_peak_bytes;
    uint64_t stack_peak_bytes; /* the call stack of a generator that recurses; otherwise 0 */
    uint64_t max_depth;        /* the longest path that a walk held; 0 if there was no walk */
    uint64_t path_peak_bytes;  /* what that path took, of the heap or of the call stack */
};

/* Where a maze's rows come from. */
struct maze_source {
    /* Writes every word of row `y` into the caller's planes. */
    enum maze_status (*read_row)(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error);
    /* Optional. Gives back whatever `storage` holds that libmaze does not know of. */
    void (*release)(void *storage);
    void *storage;
    /* If set, rows come only in order and to one thread; asking for row 0 starts again. Only a
     * sequential source may fail. */
    bool sequential;
};

struct maze_rooms;

/* Made only by libmaze. Generators fill it in; to everyone else it is read-only. */
struct maze {
    uint32_t width, height;
    unsigned promises;              /* of `enum maze_promise` */
    bool has_solid;                 /* rows have a `solid` plane */
    const struct maze_rooms *rooms; /* NULL unless it is a room maze: see <maze/rooms.h> */
    struct maze_usage usage;
    struct maze_source source;
};

/* Makes the maze that `spec` (such as "iterative" or "bsp:min-room=6"), the size and the seed
 * describe. Returns NULL on failure. Free the result with `maze_free`. */
struct maze *maze_create(const char *spec, uint32_t width, uint32_t height, uint64_t seed,
                         struct maze_error *error);

/* The same, from a parsed request and with the caller's `env`. The maze keeps a copy of `env`, so
 * whatever that points to must outlive the maze. */
struct maze *maze_generate(const struct maze_request *request, const struct maze_env *env,
                           struct maze_error *error);

/* The same maze as `maze_generate`, but a generator with the MAZE_STREAMS flag computes each row
 * as it is read, in memory that does not grow with the height. */
struct maze *maze_stream(const struct maze_request *request, const struct maze_env *env,
                         struct maze_error *error);

/* Copies row `y` into the caller's planes, of `maze_row_words(maze->width)` words each. Threads
 * may read at once unless `maze->source.sequential` is set. Only reading from a file can fail. */
static inline enum maze_status maze_read_row(const struct maze *maze, uint32_t y,
                                             const struct maze_row *row, struct maze_error *error)
{
    return maze->source.read_row(maze->source.storage, y, row, error);
}

/* The whole maze as a bitmap, for looking at cells in any order. The maze owns the bitmap, and is
 * read from it from then on. Returns NULL on failure, and the maze stays usable. */
const struct maze_bitmap *maze_as_bitmap(struct maze *maze, struct maze_error *error);

/* Frees the maze and all that it owns. Accepts NULL. */
void maze_free(struct maze *maze);

MAZE_END_API

#endif
