/* `iterative` with a planted flaw or a known delay, to prove the harness on the user's machine. */
#include "measure/catalogue.h"
#include "measure/clock.h"

#include <signal.h>
#include <unistd.h>

enum { FAULT, DELAY };
enum fault { FAULT_NONE, FAULT_LOOP, FAULT_ISLAND, FAULT_SWAP, FAULT_CRASH, FAULT_HANG };

static const struct maze_option options[] = {
    [FAULT] = {.name = "fault",
               .summary = "the flaw to plant; swap keeps the passage count",
               .type = MAZE_OPTION_CHOICE,
               .choices =
                   (const char *const[]){"none", "loop", "island", "swap", "crash", "hang", NULL}},
    [DELAY] = {.name = "delay", .summary = "percent of extra time", .max = 100000},
    {0},
};

struct side {
    uint32_t x, y;
    enum maze_direction direction;
};

static struct maze_request as_iterative(const struct maze_request *request)
{
    struct maze_request iterative = *request;
    (void)maze_parse_spec("iterative", NULL, &iterative.spec, NULL);
    return iterative;
}

static const struct maze_bitmap *copy_to_bitmap(struct maze_job *job, struct maze *maze)
{
    struct maze original = *maze;
    const struct maze_bitmap *bitmap = maze_use_bitmap(job, maze);
    for (uint32_t y = 0; bitmap && y < maze->height; y++) {
        struct maze_row row = maze_bitmap_row(bitmap, y);
        (void)maze_read_row(&original, y, &row, NULL);
    }
    if (bitmap && original.source.release)
        original.source.release(original.source.storage);
    return bitmap;
}

/* The first east or south side in the grid that is as `open` asks. A grid too thin to have one
 * gets the south border of its last cell, which is as sure a flaw. */
static struct side find_side(const struct maze_bitmap *bitmap, bool open)
{
    for (uint32_t y = 0; y < bitmap->height; y++)
        for (uint32_t x = 0; x < bitmap->width; x++) {
            if (x + 1 < bitmap->width && maze_is_open(bitmap, x, y, MAZE_EAST) == open)
                return (struct side){x, y, MAZE_EAST};
            if (y + 1 < bitmap->height && maze_is_open(bitmap, x, y, MAZE_SOUTH) == open)
                return (struct side){x, y, MAZE_SOUTH};
        }
    return (struct side){bitmap->width - 1, bitmap->height - 1, MAZE_SOUTH};
}

static void flip(const struct maze_bitmap *bitmap, struct side side)
{
    struct maze_row row = maze_bitmap_row(bitmap, side.y - (side.direction == MAZE_NORTH));
    size_t x = side.x - (side.direction == MAZE_WEST);
    (side.direction & 1 ? row.east : row.south)[x / 64] ^= UINT64_C(1) << x % 64;
}

/* Walls in the last dead end. Returns false if there is none. */
static bool cut_off_dead_end(const struct maze_bitmap *bitmap)
{
    for (uint32_t y = bitmap->height; y--;)
        for (uint32_t x = bitmap->width; x--;) {
            struct side way_out;
            unsigned ways = 0;
            for (enum maze_direction direction = MAZE_NORTH; direction <= MAZE_WEST; direction++)
                if (maze_is_open(bitmap, x, y, direction) && ++ways)
                    way_out = (struct side){x, y, direction};
            if (ways == 1) {
                flip(bitmap, way_out);
                return true;
            }
        }
    return false;
}

/* A swap adds its passage first. The dead end that is then cut off cannot be on the new loop, so
 * the maze has the right count of passages, a loop and an island. */
static enum maze_status plant(struct maze_job *job, struct maze *maze, enum fault fault)
{
    const struct maze_bitmap *bitmap = copy_to_bitmap(job, maze);
    if (!bitmap)
        return MAZE_OUT_OF_MEMORY;
    flip(bitmap, find_side(bitmap, fault == FAULT_ISLAND));
    bool thin = maze->width == 1 || maze->height == 1;
    if (fault == FAULT_SWAP && !thin && !cut_off_dead_end(bitmap))
        flip(bitmap, find_side(bitmap, false));
    return MAZE_OK;
}

/* The processor's clock takes a system call, which would itself be a delay for a small maze. */
static void delay(int64_t start, uint64_t percent)
{
    int64_t now = clock_ns(CLOCK_MONOTONIC);
    int64_t end = now + (now - start) * (int64_t)percent / 100;
    while (now < end)
        now = clock_ns(CLOCK_MONOTONIC);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    enum fault fault = (enum fault)request->spec.options[FAULT];
    if (fault == FAULT_CRASH)
        raise(SIGSEGV);
    if (fault == FAULT_HANG)
        for (;;)
            pause();

    int64_t start = clock_ns(CLOCK_MONOTONIC);
    struct maze_request iterative = as_iterative(request);
    enum maze_status status = iterative.spec.generator->generate(job, &iterative, maze);
    delay(start, request->spec.options[DELAY]);
    return status || fault == FAULT_NONE ? status : plant(job, maze, fault);
}

static uint64_t memory(const struct maze_request *request)
{
    struct maze_request iterative = as_iterative(request);
    return maze_estimate_memory(&iterative);
}

const struct maze_generator control_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "control",
    .summary = "iterative with a planted flaw or delay, to test the harness",
    .options = options,
    .memory = memory,
    .generate = generate,
};
