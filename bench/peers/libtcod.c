/* Rooms from libtcod's binary space partition. libtcod only splits, so the rest is the least that
 * makes a room maze of its leaves: one door through each split, which needs no adjacency graph.
 * Splitting stops by the rule and the defaults of `bsp`, so that both make rooms of a size. */
#include <maze/plugin.h>
#include <maze/rooms.h>

#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>
#include <sys/param.h>

enum { MIN_SIDE = 4, MAX_SIDE = 10 };

struct builder {
    TCOD_random_t random;
    struct maze_bitmap *bitmap;
    struct maze_rooms *all;
};

/* Splits until no side is too long, and returns the number of leaves. */
static uint64_t split(TCOD_bsp_t *node, TCOD_random_t random) /* NOLINT(misc-no-recursion) */
{
    if (node->w <= MAX_SIDE && node->h <= MAX_SIDE)
        return 1;
    TCOD_bsp_split_recursive(node, random, 1, MIN_SIDE, MIN_SIDE, 1, 1);
    uint64_t on_the_left = split(TCOD_bsp_left(node), random);
    return on_the_left + split(TCOD_bsp_right(node), random);
}

/* Sets `count` bits, which is less than 64, from bit `x` on. */
static void set_run(uint64_t *plane, uint32_t x, uint32_t count)
{
    uint64_t run = (UINT64_C(1) << count) - 1;
    plane[x / 64] |= run << x % 64;
    if (x % 64 + count > 64)
        plane[x / 64 + 1] |= run >> (64 - x % 64);
}

static void add_room(struct builder *builder, TCOD_bsp_t *leaf)
{
    struct maze_room room = {.x = (uint32_t)leaf->x,
                             .y = (uint32_t)leaf->y,
                             .width = (uint32_t)leaf->w,
                             .height = (uint32_t)leaf->h,
                             .first_door = MAZE_NO_DOOR};
    for (uint32_t y = 0; y < room.height; y++) {
        struct maze_row row = maze_bitmap_row(builder->bitmap, room.y + y);
        set_run(row.east, room.x, room.width - 1);
        if (y + 1 < room.height)
            set_run(row.south, room.x, room.width);
    }
    /* A leaf has no split, so its `position` is free to hold its room's index. */
    leaf->position = (int)builder->all->room_count;
    builder->all->rooms[builder->all->room_count++] = room;
}

static uint32_t middle_of_overlap(int start, int length, int other_start, int other_length)
{
    return (uint32_t)(MAX(start, other_start) + MIN(start + length, other_start + other_length)) /
           2;
}

/* Joins the two rooms that face each other at a random point of the node's split. */
static void add_door(struct builder *builder, TCOD_bsp_t *node)
{
    bool south = node->horizontal;
    int along = TCOD_random_get_int(builder->random, 0, (south ? node->w : node->h) - 1);
    int x = south ? node->x + along : node->position - 1;
    int y = south ? node->position - 1 : node->y + along;
    const TCOD_bsp_t *near = TCOD_bsp_find_node(node, x, y);
    const TCOD_bsp_t *far = TCOD_bsp_find_node(node, x + !south, y + south);

    struct maze_door door = {
        .rooms = {(uint32_t)near->position, (uint32_t)far->position},
        .x = south ? middle_of_overlap(near->x, near->w, far->x, far->w) : (uint32_t)x,
        .y = south ? (uint32_t)y : middle_of_overlap(near->y, near->h, far->y, far->h),
        .side = south ? MAZE_SOUTH : MAZE_EAST,
    };
    struct maze_rooms *all = builder->all;
    for (int end = 0; end < 2; end++) {
        struct maze_room *room = &all->rooms[door.rooms[end]];
        door.next[end] = room->first_door;
        room->first_door = all->door_count;
        room->door_count++;
    }
    all->doors[all->door_count++] = door;
    maze_carve(builder->bitmap, door.x, door.y, door.side);
}

static bool build_node(TCOD_bsp_t *node, void *builder)
{
    (TCOD_bsp_is_leaf(node) ? add_room : add_door)(builder, node);
    return true;
}

static enum maze_status build(struct maze_job *job, struct maze *maze, TCOD_bsp_t *root,
                              TCOD_random_t random)
{
    struct maze_rooms *all = maze_alloc_kept(job, 1, sizeof *all);
    struct builder builder = {random, maze_use_bitmap(job, maze), all};
    if (!all || !builder.bitmap)
        return MAZE_OUT_OF_MEMORY;
    uint64_t leaves = split(root, random);
    all->rooms = maze_alloc_kept(job, leaves, sizeof *all->rooms);
    all->doors = maze_alloc_kept(job, leaves - 1, sizeof *all->doors);
    if (!all->rooms || !all->doors)
        return MAZE_OUT_OF_MEMORY;

    TCOD_bsp_traverse_post_order(root, build_node, &builder);
    all->exit = all->room_count - 1; /* in the corner opposite the entrance, room 0 */
    all->rules = (struct maze_room_rules){.min_side = MIN_SIDE, .max_side = MAX_SIDE, .overlap = 1};
    maze->rooms = all;
    return MAZE_OK;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    /* Of libtcod's two generators, this is its default and the faster. */
    TCOD_random_t random =
        TCOD_random_new_from_seed(TCOD_RNG_CMWC, (uint32_t)maze_mix(request->seed));
    TCOD_bsp_t *root = TCOD_bsp_new_with_size(0, 0, (int)request->width, (int)request->height);
    enum maze_status status = build(job, maze, root, random);
    TCOD_bsp_delete(root);
    TCOD_random_delete(random);
    return status;
}

/* For each room: two of libtcod's nodes, the room and a door. */
static uint64_t memory(const struct maze_request *request)
{
    enum {
        BYTES_PER_ROOM = 2 * 48 + sizeof(struct maze_room) + sizeof(struct maze_door),
        SIDE = 6
    };
    uint64_t rooms = (uint64_t)howmany(request->width, SIDE) * howmany(request->height, SIDE);
    return rooms * BYTES_PER_ROOM + 2 * maze_plane_bytes(request->width, request->height);
}

static const struct maze_generator partition = {
    .abi_version = MAZE_ABI_VERSION,
    .flags = MAZE_MAKES_ROOMS,
    .name = "libtcod-bsp",
    .summary = "libtcod's binary space partition, with a door through each split",
    .memory = memory,
    .generate = generate,
};

const struct maze_generator *const maze_plugin_generators[] = {&partition, NULL};
