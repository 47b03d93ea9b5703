/* Rooms from a binary space partition. These are the options and what they promise; the stages
 * are in src/rooms. `dungeon` differs from `bsp` only in its defaults. */
#include "core/compiler.h"
#include "rooms/build.h"

#include <maze/generator.h>

#include <inttypes.h>

enum { MIN_ROOM, MAX_ROOM, OVERLAP, CARVE, DOORS, MERGE, PRUNE };
enum { DOORS_PATH, DOORS_TOUCHING };
enum { USUAL_OVERLAP = 3 };

static const char *const carvings[] = {"all", "across", "strict", NULL};
static const char *const door_rules[] = {"path", "touching", NULL};
static const char *const off_on[] = {"off", "on", NULL};

/* clang-format off */
#define SIDE(key, text, ...) \
    {.name = (key), .summary = (text), .min = 1, .max = MAZE_MAX_SIDE, __VA_ARGS__}
#define CHOICE(key, text, values, value) \
    {.name = (key), .summary = (text), .type = MAZE_OPTION_CHOICE, .choices = (values), \
     .default_value = (value)}
#define OPTIONS(carve, doors, merge, prune) { \
    SIDE("min-room", "shortest side of a room", .default_value = 4), \
    SIDE("max-room", "any longer side is split", \
         .default_value = MAZE_AUTO, .default_text = "2.5 x min-room"), \
    SIDE("overlap", "cells of shared edge that make two rectangles adjacent", \
         .default_value = MAZE_AUTO, .default_text = "3, or min-room if less"), \
    CHOICE("carve", "which rectangles become floor", carvings, carve), \
    CHOICE("doors", "where the walk went, or between all adjacent rooms", door_rules, doors), \
    CHOICE("merge", "join rooms whose shared side matches exactly", off_on, merge), \
    CHOICE("prune", "erase dead ends, but for the entrance and the exit", off_on, prune), \
    {0}}
/* clang-format on */

static const struct maze_option bsp_options[] = OPTIONS(CARVE_ALL, DOORS_PATH, false, false);
static const struct maze_option dungeon_options[] =
    OPTIONS(CARVE_ACROSS, DOORS_TOUCHING, true, true);

static enum maze_status settle(uint64_t *options, struct maze_error *error)
{
    uint64_t min_room = options[MIN_ROOM];
    if (options[MAX_ROOM] == MAZE_AUTO)
        options[MAX_ROOM] = min_room * 5 / 2;
    if (options[OVERLAP] == MAZE_AUTO)
        options[OVERLAP] = MIN(USUAL_OVERLAP, min_room);

    if (options[MAX_ROOM] + 1 < 2 * min_room)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "max-room=%" PRIu64 " is too small: a longer side must split into two of "
                         "min-room=%" PRIu64 ", so it takes %" PRIu64 " or more",
                         options[MAX_ROOM], min_room, 2 * min_room - 1);
    if (options[OVERLAP] > min_room)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "overlap=%" PRIu64 " is above min-room, which could cut rooms off; "
                         "it takes 1 to %" PRIu64,
                         options[OVERLAP], min_room);
    return MAZE_OK;
}

static unsigned promises(const uint64_t *options)
{
    /* Merging can add two short shared edges up to one that counts, and so close a loop. */
    bool floor_is_tree =
        options[CARVE] == CARVE_STRICT && (!options[MERGE] || options[OVERLAP] == 1);
    return (options[DOORS] == DOORS_PATH || floor_is_tree ? MAZE_NO_LOOPS : 0U) |
           (options[PRUNE] ? MAZE_NO_DEAD_ENDS : 0U);
}

static struct recipe recipe_for(const struct maze_request *request)
{
    const uint64_t *options = request->spec.options;
    struct maze_room_rules rules = {
        .min_side = (uint32_t)options[MIN_ROOM],
        .max_side = (uint32_t)options[MAX_ROOM],
        .overlap = (uint32_t)MIN(options[OVERLAP], MIN(request->width, request->height)),
        .merged = options[MERGE],
        .touching = options[DOORS] == DOORS_TOUCHING,
    };
    return (struct recipe){rules, (enum carving)options[CARVE], options[PRUNE]};
}

static uint64_t memory(const struct maze_request *request)
{
    struct recipe recipe = recipe_for(request);
    return building_bytes(&recipe, request->width, request->height);
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    struct recipe recipe = recipe_for(request);
    return build_rooms(job, &recipe, request->seed, maze);
}

const struct maze_generator bsp_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_MAKES_ROOMS | MAZE_USES_THREADS,
    .name = "bsp",
    .summary = "rooms from a binary space partition, joined by a tree of doors",
    .options = bsp_options,
    .settle = settle,
    .promises = promises,
    .memory = memory,
    .generate = generate,
};

const struct maze_generator dungeon_generator = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_MAKES_ROOMS | MAZE_USES_THREADS,
    .name = "dungeon",
    .summary = "bsp with solid walls, merged rooms, loops and no dead ends",
    .options = dungeon_options,
    .settle = settle,
    .promises = promises,
    .memory = memory,
    .generate = generate,
};
