/* Generators that misbehave, each in the way that its name says. */
#include <maze/plugin.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MEBIBYTE = 1 << 20, TAKEN_BYTES = 8 * MEBIBYTE };

/* Volatile, so that the compiler keeps the calls to malloc and the stores. */
static void *volatile taken;

static void take(size_t bytes)
{
    taken = malloc(bytes);
    memset(taken, 1, bytes);
}

/* The top row, and every column hanging from it. */
static enum maze_status comb(struct maze_job *job, const struct maze_request *request,
                             struct maze *maze)
{
    struct maze_bitmap *bitmap = maze_use_bitmap(job, maze);
    if (!bitmap)
        return MAZE_OUT_OF_MEMORY;
    for (uint32_t y = 0; y < request->height; y++)
        for (uint32_t x = y == 0; x < request->width; x++)
            maze_carve(bitmap, x, y, y == 0 ? MAZE_WEST : MAZE_NORTH);
    return MAZE_OK;
}

static int descend(const volatile char *above) /* NOLINT(misc-no-recursion) */
{
    volatile char frame[256] = {above[0]};
    return above[0] ? 0 : descend(frame) + frame[1];
}

static enum maze_status misbehave(struct maze_job *job, const struct maze_request *request,
                                  struct maze *maze)
{
    const char *name = request->spec.generator->name;
    if (strcmp(name, "crashes") == 0)
        raise(SIGSEGV);
    if (strcmp(name, "exits") == 0)
        exit(0);
    if (strcmp(name, "recurses") == 0)
        return (enum maze_status)descend("");
    if (strcmp(name, "makes-nothing") == 0)
        return MAZE_OK;
    while (strcmp(name, "hangs") == 0)
        pause();
    while (strcmp(name, "hoards") == 0)
        take(MEBIBYTE);
    while (strcmp(name, "hoards-politely") == 0)
        if (!maze_alloc(job, 1, MEBIBYTE))
            return MAZE_OUT_OF_MEMORY;
    if (strcmp(name, "leaks") == 0 || strcmp(name, "mallocs") == 0)
        take(TAKEN_BYTES);
    if (strcmp(name, "mallocs") == 0)
        free(taken);
    if (strcmp(name, "prints") == 0) {
        puts("chatter,on,standard,output");
        fputs("chatter on standard error\n", stderr);
    }

    enum maze_status status = comb(job, request, maze);
    if (!status && strcmp(name, "loops") == 0)
        maze_carve(maze->source.storage, 0, 1, MAZE_EAST);
    return status;
}

#define UNRULY(text)                                                                               \
    &(const struct maze_generator)                                                                 \
    {                                                                                              \
        MAZE_ABI_VERSION, .name = (text), .summary = "misbehaves", .generate = misbehave           \
    }

const struct maze_generator *const maze_plugin_generators[] = {
    UNRULY("behaves"),
    UNRULY("crashes"),
    UNRULY("exits"),
    UNRULY("recurses"),
    UNRULY("makes-nothing"),
    UNRULY("hangs"),
    UNRULY("hoards"),
    UNRULY("hoards-politely"),
    UNRULY("leaks"),
    UNRULY("mallocs"),
    UNRULY("prints"),
    UNRULY("loops"),
    NULL,
};
