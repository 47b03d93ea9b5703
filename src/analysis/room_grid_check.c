/* Goes down the grid with the row that the rooms call for, changing it only where a room starts or
 * ends, and compares each row of the maze with it a word at a time. */
#include "analysis/room_grid_check.h"
#include "core/compiler.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { CELLS_PER_CHECKPOINT = 1 << 20 };

/* The rooms and doors of a row lie far apart in memory, so they are fetched this many ahead. */
enum { LOOK_AHEAD = 16 };

bool report_flaw(struct flaw *flaw, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(flaw->text, flaw->size, format, arguments);
    va_end(arguments);
    return false;
}

/* The numbers of rooms or doors, in the order of some row that belongs to each. */
struct by_row {
    uint32_t *first; /* row y has `items[first[y]]` up to `items[first[y + 1]]` */
    uint32_t *items;
};

static uint32_t top_row(const struct maze_rooms *all, uint32_t room)
{
    return all->rooms[room].y;
}

static uint32_t bottom_row(const struct maze_rooms *all, uint32_t room)
{
    return all->rooms[room].y + all->rooms[room].height - 1;
}

static uint32_t door_row(const struct maze_rooms *all, uint32_t door)
{
    return all->doors[door].y;
}

ALWAYS_INLINE bool sort_by_row(struct maze_job *job, const struct maze *maze, uint32_t count,
                               uint32_t (*row_of)(const struct maze_rooms *, uint32_t),
                               struct by_row *sorted)
{
    uint32_t *first = sorted->first = maze_alloc(job, maze->height + 1, sizeof *first);
    uint32_t *items = sorted->items = maze_alloc(job, (uint64_t)count + LOOK_AHEAD, sizeof *items);
    if (!first || !items)
        return false;
    for (uint32_t i = 0; i < count; i++)
        first[row_of(maze->rooms, i)]++;
    for (uint32_t y = 0; y < maze->height; y++)
        first[y + 1] += first[y];
    for (uint32_t i = count; i--;)
        items[--first[row_of(maze->rooms, i)]] = i;
    return true;
}

struct scan {
    const struct maze *maze;
    struct flaw *flaw;
    struct by_row starting, ending, doors;
    struct maze_row actual;
    uint64_t *floor;      /* the cells of this row that are in a room */
    uint64_t *last_cells; /* those against their room's eastern wall */
    uint64_t *going_on;   /* those whose room goes on south */
    /* In each column, 1 + the last room to start. NULL if there is no rule on neighbours. */
    uint32_t *latest;
    uint64_t adjacent_pairs;
};

/* Flips `count` bits from `x` on, and returns whether any of them was set. */
ALWAYS_INLINE bool flip_run(uint64_t *plane, uint32_t x, uint32_t count)
{
    uint64_t were_set = 0;
    for (uint32_t end = x + count, bits; x < end; x += bits) {
        bits = MIN(end - x, 64 - x % 64);
        uint64_t run = UINT64_MAX >> (64 - bits) << x % 64;
        were_set |= plane[x / 64] & run;
        plane[x / 64] ^= run;
    }
    return were_set;
}

/* Two rooms share `length` cells of an edge on which their sides are `side` and `other_side`. */
static bool note_contact(struct scan *scan, uint32_t r, uint32_t length, uint32_t side,
                         uint32_t other_side, uint32_t grid_side)
{
    const struct maze_room_rules *rules = &scan->maze->rooms->rules;
    scan->adjacent_pairs += length >= MIN(rules->overlap, grid_side);
    if (rules->merged & (length == side) & (length == other_side))
        return report_flaw(scan->flaw, "room %u should have been merged with a neighbour", r);
    return true;
}

/* The room, if any, that covers cell (x, y). No room may have started below `y` in that column. */
static const struct maze_room *room_at(const struct scan *scan, uint32_t x, uint32_t y)
{
    if (x >= scan->maze->width || !scan->latest[x])
        return NULL;
    const struct maze_room *room = &scan->maze->rooms->rooms[scan->latest[x] - 1];
    return y - room->y < room->height ? room : NULL;
}

static bool meet_rooms_above(struct scan *scan, uint32_t r)
{
    const struct maze_room *room = &scan->maze->rooms->rooms[r];
    uint32_t right = room->x + room->width;
    for (uint32_t x = room->x, end; x < right; x = end) {
        const struct maze_room *above = room_at(scan, x, room->y - 1);
        end = above ? MIN(right, above->x + above->width) : x + 1;
        if (above && !note_contact(scan, r, end - x, room->width, above->width, scan->maze->width))
            return false;
    }
    for (uint32_t x = room->x; x < right; x++)
        scan->latest[x] = r + 1;
    return true;
}

/* Of two rooms side by side, the one that starts second meets the other. */
static bool meet_room_beside(struct scan *scan, uint32_t r, uint32_t x)
{
    const struct maze_room *room = &scan->maze->rooms->rooms[r];
    const struct maze_room *beside = room_at(scan, x, room->y);
    if (!beside)
        return true;
    uint32_t length = MIN(room->height, beside->y + beside->height - room->y);
    return note_contact(scan, r, length, room->height, beside->height, scan->maze->height);
}

static bool start_room(struct scan *scan, uint32_t r)
{
    const struct maze_room *room = &scan->maze->rooms->rooms[r];
    if (flip_run(scan->going_on, room->x, room->width))
        return report_flaw(scan->flaw, "room %u overlaps another", r);
    maze_set_bit(scan->last_cells, room->x + room->width - 1);
    return !scan->latest ||
           (meet_room_beside(scan, r, room->x - 1) &&
            meet_room_beside(scan, r, room->x + room->width) && meet_rooms_above(scan, r));
}

/* A door that is carved vanishes from the row, and one that is not shows up in it. */
static void flip_doors(const struct scan *scan, uint32_t y)
{
    uint64_t *const planes[] = {scan->actual.south, scan->actual.east};
    for (uint32_t i = scan->doors.first[y]; i < scan->doors.first[y + 1]; i++) {
        const struct maze_door *door = &scan->maze->rooms->doors[scan->doors.items[i]];
        __builtin_prefetch(&scan->maze->rooms->doors[scan->doors.items[i + LOOK_AHEAD]].x);
        planes[door->side == MAZE_EAST][door->x / 64] ^= UINT64_C(1) << door->x % 64;
    }
}

static bool rows_agree(const struct scan *scan, uint32_t y)
{
    const struct maze_row *actual = &scan->actual;
    size_t words = maze_row_words(scan->maze->width);
    for (size_t word = 0; word < words; word++) {
        uint64_t cells = word + 1 < words ? UINT64_MAX : maze_last_word_mask(scan->maze->width);
        uint64_t floor = scan->floor[word];
        uint64_t actual_floor = cells ^ (scan->maze->has_solid ? actual->solid[word] : 0);
        uint64_t unfilled = cells & actual_floor & ~floor;
        uint64_t differences = (actual->east[word] ^ floor ^ scan->last_cells[word]) |
                               (actual->south[word] ^ scan->going_on[word]) |
                               (actual_floor ^ floor);
        scan->last_cells[word] &= scan->going_on[word];
        if (differences)
            return report_flaw(
                scan->flaw, "cell (%zu, %u) %s",
                word * 64 + (size_t)__builtin_ctzll(unfilled ? unfilled : differences), y,
                unfilled ? "is floor, but in no room" : "is not carved as the rooms and doors say");
    }
    return true;
}

static bool scan_row(struct scan *scan, uint32_t y)
{
    const struct maze_room *rooms = scan->maze->rooms->rooms;
    for (uint32_t i = scan->starting.first[y]; i < scan->starting.first[y + 1]; i++) {
        __builtin_prefetch(&rooms[scan->starting.items[i + LOOK_AHEAD]]);
        if (!start_room(scan, scan->starting.items[i]))
            return false;
    }
    for (size_t word = 0; word < maze_row_words(scan->maze->width); word++)
        scan->floor[word] = scan->going_on[word];
    for (uint32_t i = scan->ending.first[y]; i < scan->ending.first[y + 1]; i++) {
        const struct maze_room *room = &rooms[scan->ending.items[i]];
        flip_run(scan->going_on, room->x, room->width);
    }
    flip_doors(scan, y);
    return rows_agree(scan, y);
}

static bool prepare(struct maze_job *job, struct scan *scan)
{
    const struct maze *maze = scan->maze;
    const struct maze_rooms *all = maze->rooms;
    if (all->rules.merged || all->rules.touching) {
        scan->latest = maze_alloc(job, maze->width, sizeof *scan->latest);
        if (!scan->latest)
            return false;
    }
    size_t words = maze_row_words(maze->width);
    scan->floor = maze_alloc(job, 3 * words, sizeof *scan->floor);
    if (!scan->floor)
        return false;
    scan->last_cells = scan->floor + words;
    scan->going_on = scan->floor + 2 * words;
    return sort_by_row(job, maze, all->room_count, top_row, &scan->starting) &&
           sort_by_row(job, maze, all->room_count, bottom_row, &scan->ending) &&
           sort_by_row(job, maze, all->door_count, door_row, &scan->doors) &&
           job_alloc_row(job, maze->width, &scan->actual);
}

enum maze_status check_room_grid(struct maze_job *job, const struct maze *maze, struct flaw *flaw)
{
    struct scan scan = {.maze = maze, .flaw = flaw};
    if (!prepare(job, &scan))
        return MAZE_OUT_OF_MEMORY;

    uint32_t rows_per_checkpoint = 1 + CELLS_PER_CHECKPOINT / MAX(maze->width, 64);
    for (uint32_t y = 0; y < maze->height; y++) {
        if (y % rows_per_checkpoint == 0 && maze_checkpoint(job, y, maze->height))
            return MAZE_CANCELLED;
        enum maze_status status = maze_read_row(maze, y, &scan.actual, job->error);
        if (status || !scan_row(&scan, y))
            return status;
    }
    /* Each door joins another adjacent pair, so equal counts mean that no pair lacks one. */
    if (maze->rooms->rules.touching && scan.adjacent_pairs != maze->rooms->door_count)
        report_flaw(flaw, "%" PRIu64 " pairs of rooms are adjacent, but there are %u doors",
                    scan.adjacent_pairs, maze->rooms->door_count);
    return MAZE_OK;
}
