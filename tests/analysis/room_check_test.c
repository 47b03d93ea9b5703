#include "support/mazes.h"
#include "support/verdicts.h"

#include "analysis/room_check.h"
#include "rooms/paint.h"

/*  +-----+-----+-----+
 *  |  0  :  1  :  4  |   Five rooms in 12 x 8 cells, with doors that form a tree. Rooms 0 to 3 are
 *  +- - -+- - -+     |   4 x 4, and all that parts 2 from 3, and 3 from 4, is a wall.
 *  |  2  |  3  |     |
 *  +-----+-----+-----+
 */
struct house {
    struct maze_room rooms[5];
    struct maze_door doors[8];
    struct maze_rooms all;
    unsigned promises;
    bool has_solid;
};

static void add_door(struct house *house, uint32_t a, uint32_t b, uint32_t x, uint32_t y,
                     enum maze_direction side)
{
    struct maze_room *rooms = house->rooms;
    uint32_t d = house->all.door_count++;
    house->doors[d] =
        (struct maze_door){{a, b}, {rooms[a].first_door, rooms[b].first_door}, x, y, side};
    rooms[a].first_door = rooms[b].first_door = d;
    rooms[a].door_count++;
    rooms[b].door_count++;
}

static struct maze_room room(uint32_t x, uint32_t y, uint32_t height)
{
    return (struct maze_room){x, y, 4, height, 0, MAZE_NO_DOOR};
}

static struct house bare_house(void)
{
    struct house house = {
        .rooms = {room(0, 0, 4), room(4, 0, 4), room(0, 4, 4), room(4, 4, 4), room(8, 0, 8)},
        .all = {.room_count = 5, .entrance = 2, .exit = 4, .rules = {4, 8, 3, false, false}},
        .promises = MAZE_NO_LOOPS,
    };
    add_door(&house, 0, 1, 3, 1, MAZE_EAST);
    add_door(&house, 0, 2, 1, 3, MAZE_SOUTH);
    add_door(&house, 1, 3, 6, 3, MAZE_SOUTH);
    return house;
}

static struct house sound_house(void)
{
    struct house house = bare_house();
    add_door(&house, 1, 4, 7, 2, MAZE_EAST);
    return house;
}

/* The rows are painted from the rooms, so only the rule in question is broken. */
static const char *flaw_of(struct house house)
{
    static struct maze_verdict verdict;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(12, 8, house.has_solid, &bitmap);
    house.all.rooms = house.rooms;
    house.all.doors = house.doors;
    maze->rooms = &house.all;
    maze->promises = house.promises;

    bool paintable = house.rooms[4].x == 8 && house.rooms[4].width == 4;
    struct maze_job job = job_begin(NULL, NULL);
    if (paintable)
        assert_int_equal(paint_rooms(&job, &house.all, bitmap), MAZE_OK);
    enum maze_status status = check_rooms(&job, maze, verdict.flaw, sizeof verdict.flaw);
    assert_int_equal(job_end(&job, status), MAZE_OK);
    if (!verdict.flaw[0])
        verdict = verdict_of(maze); /* which alone counts the regions */
    maze_free(maze);
    return verdict.flaw;
}

/* Makes `change` to a sound house, which must then have `flaw`. */
#define assert_flaw(change, flaw)                                                                  \
    do {                                                                                           \
        struct house house = sound_house();                                                        \
        change;                                                                                    \
        assert_contains(flaw_of(house), flaw);                                                     \
    } while (0)

static void a_sound_house_passes(void **state)
{
    (void)state;
    assert_string_equal(flaw_of(sound_house()), "");
}

static void rooms_must_keep_their_limits_and_tile_the_grid(void **state)
{
    (void)state;
    assert_flaw(house.rooms[4].width = 5, "room 4 is empty or leaves the grid");
    assert_flaw(house.rooms[4].width = 0, "room 4 is empty or leaves the grid");
    assert_flaw(house.rooms[4].x = UINT32_MAX, "room 4 is empty or leaves the grid");
    assert_flaw(house.rooms[4].width = 3, "room 4 has a side below 4");
    assert_flaw(house.rooms[2].height = 3, "room 2 has a side below 4");
    assert_flaw(house.all.rules.max_side = 7, "room 4 has a side above 7");
    assert_flaw(house.rooms[4].height = 7, "cell (8, 7) is floor, but in no room");
    assert_flaw(house.rooms[2].width = 5, "overlaps another");

    struct house house = sound_house();
    house.rooms[4].height = 7;
    house.has_solid = true;
    assert_string_equal(flaw_of(house), "");
}

static void doors_must_lie_within_a_shared_edge(void **state)
{
    (void)state;
    assert_flaw(house.doors[0].rooms[1] = 5, "door 0 names a room that does not exist");
    assert_flaw(house.doors[0].side = MAZE_WEST, "door 0 leads neither east nor south");
    assert_flaw(house.doors[0].side = MAZE_SOUTH, "door 0 is not on an edge");
    assert_flaw(house.doors[0].x = 2, "door 0 is not on an edge");
    assert_flaw(house.doors[0].y = 4, "door 0 is not on an edge");
    assert_flaw(house.doors[2].x = 3, "door 2 is not on an edge");
    assert_flaw(add_door(&house, 0, 4, 7, 1, MAZE_EAST), "door 4 is not on an edge");
    assert_flaw(house.doors[0].y = 0, "door 0 is at an end");
    assert_flaw(house.doors[1].x = 3, "door 1 is at an end");
    assert_flaw((house.rooms[4].y = 1, house.rooms[4].height = 7, house.doors[3].y = 1),
                "door 3 is at an end");
    assert_flaw(house.all.rules.overlap = 5, "door 0 joins rooms that share too little");
}

static void both_rooms_must_know_each_door(void **state)
{
    (void)state;
    assert_flaw(house.rooms[3].door_count = 2, "room 3 miscounts");
    assert_flaw(house.rooms[3].first_door = 0, "room 3 lists a door that is not its own");
    assert_flaw(house.rooms[3].first_door = 7, "room 3 lists a door that is not its own");
    assert_flaw(house.doors[2].next[1] = 2, "room 3 lists two doors to room 1");
    assert_flaw(add_door(&house, 0, 1, 3, 2, MAZE_EAST), "room 0 lists two doors to room 1");
    assert_flaw((house.rooms[3].first_door = MAZE_NO_DOOR, house.rooms[3].door_count = 0),
                "not listed by both");
}

static void promises_are_held(void **state)
{
    (void)state;
    assert_flaw(add_door(&house, 2, 3, 3, 5, MAZE_EAST), "loop");
    assert_flaw(house.promises = MAZE_NO_DEAD_ENDS, "room 3 is a dead end");
    assert_flaw(house.all.exit = 5, "is not a room");
    assert_flaw(house.all.exit = 2, "the entrance is the exit");

    /* The count of doors is right, and the maze is wrong. */
    struct house swapped = bare_house();
    add_door(&swapped, 2, 3, 3, 5, MAZE_EAST);
    assert_contains(flaw_of(swapped), "2 regions");
}

static void touching_needs_every_door(void **state)
{
    (void)state;
    struct house house = sound_house();
    house.all.rules.touching = true;
    house.promises = MAZE_NO_DEAD_ENDS;
    add_door(&house, 2, 3, 3, 5, MAZE_EAST);
    assert_contains(flaw_of(house), "6 pairs of rooms are adjacent, but there are 5 doors");
    add_door(&house, 3, 4, 7, 6, MAZE_EAST);
    assert_string_equal(flaw_of(house), "");
}

static void merging_must_be_complete_in_both_directions(void **state)
{
    (void)state;
    const uint32_t sizes[][2] = {{12, 5}, {5, 12}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        struct maze *maze = make_maze("bsp", sizes[i][0], sizes[i][1], 1);
        struct maze_rooms claimed = *maze->rooms;
        claimed.rules.merged = true;
        maze->rooms = &claimed;
        assert_contains(verdict_of(maze).flaw, "should have been merged");
        maze_free(maze);
    }
}

static enum maze_status check(const struct maze_env *env, void *maze, struct maze_error *error)
{
    char flaw[200];
    struct maze_job job = job_begin(env, error);
    enum maze_status status = job_end(&job, check_rooms(&job, maze, flaw, sizeof flaw));
    return status || !flaw[0] ? status : MAZE_BAD_INPUT;
}

static void flip_every_bit(struct maze *maze)
{
    const struct maze_bitmap *bitmap = maze_as_bitmap(maze, NULL);
    for (size_t bit = 0; bit < bitmap->stride * 64 * maze->height; bit++) {
        bitmap->top.east[bit / 64] ^= UINT64_C(1) << bit % 64;
        assert_int_equal(check(NULL, maze, NULL), MAZE_BAD_INPUT);
        bitmap->top.east[bit / 64] ^= UINT64_C(1) << bit % 64;
    }
    assert_int_equal(check(NULL, maze, NULL), MAZE_OK);
    maze_free(maze);
}

static void any_flipped_bit_of_the_rows_shows(void **state)
{
    (void)state;
    flip_every_bit(make_maze("dungeon:min-room=3", 70, 24, 3));
    flip_every_bit(make_maze("bsp", 64, 12, 1));
    /* So few rooms that the rows are checked in several bands. */
    flip_every_bit(make_maze("bsp:min-room=20", 128, 45, 1));
}

/* Moves each 32-bit field of a list up and down by one. */
static void nudge_every_field(struct maze *maze, void *list, size_t bytes)
{
    for (uint32_t *field = list; field < (uint32_t *)list + bytes / sizeof *field; field++) {
        uint32_t kept = *field;
        *field = kept + 1;
        assert_false(verdict_of(maze).valid);
        *field = kept - 1;
        assert_false(verdict_of(maze).valid);
        *field = kept;
    }
}

static void any_changed_field_of_the_lists_shows(void **state)
{
    (void)state;
    const char *const specs[] = {"bsp", "dungeon:min-room=2"};
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        struct maze *maze = make_maze(specs[i], 40, 30, 2);
        const struct maze_rooms *all = maze->rooms;
        nudge_every_field(maze, all->rooms, all->room_count * sizeof *all->rooms);
        nudge_every_field(maze, all->doors, all->door_count * sizeof *all->doors);
        assert_valid_maze(maze);
        maze_free(maze);
    }
}

/* Relinks the lists in the doors' order, which the checker can vouch for without walking them. */
static void list_in_rising_order(struct house *house)
{
    for (uint32_t r = 0; r < house->all.room_count; r++)
        house->rooms[r].first_door = MAZE_NO_DOOR;
    for (uint32_t d = house->all.door_count; d--;) {
        for (size_t end = 0; end < 2; end++) {
            uint32_t *first = &house->rooms[house->doors[d].rooms[end]].first_door;
            house->doors[d].next[end] = *first;
            *first = d;
        }
    }
}

static void a_second_door_shows_in_rising_lists(void **state)
{
    (void)state;
    struct house house = sound_house();
    house.promises = 0;
    list_in_rising_order(&house);
    assert_string_equal(flaw_of(house), "");
    add_door(&house, 0, 1, 3, 2, MAZE_EAST);
    list_in_rising_order(&house);
    assert_contains(flaw_of(house), "room 0 lists two doors to room 1");
    house.rooms[0].door_count--;
    assert_contains(flaw_of(house), "not listed by both");
}

/* Two copies of a room cancel, and leave the picture as it was. */
static void rooms_that_cancel_still_overlap(void **state)
{
    (void)state;
    struct maze *maze = make_maze("bsp", 4, 4, 1);
    struct maze_room copies[] = {room(0, 0, 4), room(0, 0, 4), room(0, 0, 4)};
    struct maze_rooms claimed = *maze->rooms;
    claimed.rooms = copies;
    claimed.room_count = 3;
    claimed.exit = 1;
    maze->rooms = &claimed;
    assert_contains(verdict_of(maze).flaw, "overlaps another");
    maze_free(maze);
}

/* Without its lists, a maze with a solid plane is traced by the same definition of a loop. */
static void the_rooms_give_the_counts_that_tracing_gives(void **state)
{
    (void)state;
    const char *const specs[] = {
        "dungeon",
        "bsp:prune=on",
        "bsp:prune=on:doors=touching:min-room=3",
        "bsp:prune=on:doors=touching:min-room=2",
        "bsp:prune=on:doors=touching:min-room=1",
        "dungeon:overlap=1",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        for (uint32_t seed = 0; seed < 24; seed++) {
            struct maze *maze = make_maze(specs[i], seed % 8 ? 130 : 2, 70, seed);
            struct maze_verdict from_rooms = verdict_of(maze);
            assert_true(from_rooms.valid && from_rooms.border_closed);
            maze->rooms = NULL;
            struct maze_verdict traced = verdict_of(maze);
            assert_int_equal(from_rooms.regions, traced.regions);
            assert_int_equal(from_rooms.loops, traced.loops);
            maze_free(maze);
        }
    }
}

/* The rows and the lists agree, and the lists have enough doors; only the regions are wrong. */
static void rooms_in_two_groups_are_counted_exactly(void **state)
{
    (void)state;
    struct house house = bare_house();
    add_door(&house, 2, 3, 3, 5, MAZE_EAST);
    house.all.rooms = house.rooms;
    house.all.doors = house.doors;
    struct maze_bitmap *bitmap;
    struct maze *maze = blank_maze(12, 8, false, &bitmap);
    maze->rooms = &house.all;
    struct maze_job job = job_begin(NULL, NULL);
    assert_int_equal(job_end(&job, paint_rooms(&job, &house.all, bitmap)), MAZE_OK);
    struct maze_verdict verdict = verdict_of(maze);
    assert_false(verdict.valid);
    assert_string_equal(verdict.flaw, "the floor falls into 2 regions");
    assert_int_equal(verdict.loops, 1);
    maze_free(maze);
}

static bool stop(void *context, double share)
{
    (void)context, (void)share;
    return false;
}

static void it_survives_failing_allocations_and_can_be_cancelled(void **state)
{
    (void)state;
    struct maze *maze = make_maze("dungeon", 60, 50, 1);
    assert_survives_failing_allocations(check, maze);
    assert_int_equal(check(&(struct maze_env){.progress = {stop, NULL}}, maze, NULL),
                     MAZE_CANCELLED);
    maze_free(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_house_passes),
        cmocka_unit_test(rooms_must_keep_their_limits_and_tile_the_grid),
        cmocka_unit_test(doors_must_lie_within_a_shared_edge),
        cmocka_unit_test(both_rooms_must_know_each_door),
        cmocka_unit_test(promises_are_held),
        cmocka_unit_test(touching_needs_every_door),
        cmocka_unit_test(merging_must_be_complete_in_both_directions),
        cmocka_unit_test(any_flipped_bit_of_the_rows_shows),
        cmocka_unit_test(any_changed_field_of_the_lists_shows),
        cmocka_unit_test(a_second_door_shows_in_rising_lists),
        cmocka_unit_test(rooms_that_cancel_still_overlap),
        cmocka_unit_test(the_rooms_give_the_counts_that_tracing_gives),
        cmocka_unit_test(rooms_in_two_groups_are_counted_exactly),
        cmocka_unit_test(it_survives_failing_allocations_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
