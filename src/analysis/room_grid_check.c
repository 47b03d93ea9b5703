/* Two pictures are the same if they change in the same places. A wall changes only at its two ends,
 * and a room's floor at its four corners, so the lists mark those in any order, and each row's
 * changes are then compared with the marks a word at a time.
 *
 * Marks cancel in pairs, so this shows that an odd number of rooms covers each cell of floor. If
 * their areas also add up to the floor's, that number is 1, and no room covers any other cell. */
#include "analysis/room_grid_check.h"
#include "core/compiler.h"
#include "core/simd.h"

#include <inttypes.h>
#include <maze/rooms.h>
#include <string.h>

enum { CELLS_PER_CHECKPOINT = 1 << 20 };

/* The marks are made for a band of rows at a time, which takes this much for each room and door.
 * So the more bands there are, the shorter are the lists that each must go through. */
enum { BAND_BYTES_PER_ITEM = 32 };

enum picture {
    EAST_WALLS,  /* floor with no passage east; changes from the cell above */
    SOUTH_WALLS, /* floor with no passage south; changes from the cell to the west */
    FLOOR,       /* changes from the cell above, and then the changes of that from the west */
    PICTURES
};

/* For each of 64 cells, a bit of each picture. */
struct word {
    uint64_t of[PICTURES];
};

struct band {
    struct word *marks;
    size_t stride;
    uint32_t top, height;
};

/* One row more than the band has takes all the marks that fall outside it. */
ALWAYS_INLINE struct word *marks_of_row(struct band band, uint32_t y)
{
    return band.marks + MIN(y - band.top, band.height) * band.stride;
}

ALWAYS_INLINE void mark(struct band band, enum picture picture, uint32_t x, uint32_t y)
{
    marks_of_row(band, y)[x / 64].of[picture] ^= UINT64_C(1) << x % 64;
}

ALWAYS_INLINE void mark_room(struct band band, struct maze_room room)
{
    uint32_t right = room.x + room.width, bottom = room.y + room.height;
    mark(band, FLOOR, room.x, room.y);
    mark(band, FLOOR, right, room.y);
    mark(band, FLOOR, room.x, bottom);
    mark(band, FLOOR, right, bottom);
    mark(band, EAST_WALLS, right - 1, room.y);
    mark(band, EAST_WALLS, right - 1, bottom);
    mark(band, SOUTH_WALLS, room.x, bottom - 1);
    mark(band, SOUTH_WALLS, right, bottom - 1);
}

/* A door is one cell of wall, which cancels that of its room. */
ALWAYS_INLINE void mark_door(struct band band, struct maze_door door)
{
    bool south = door.side == MAZE_SOUTH;
    enum picture walls = south ? SOUTH_WALLS : EAST_WALLS;
    mark(band, walls, door.x, door.y);
    mark(band, walls, door.x + south, door.y + !south);
}

/* The lists go in step, since a door often lies near the room of the same number, whose marks are
 * then in the cache. Also adds up the rooms' areas, stopping short of overflow. */
ALWAYS_INLINE void mark_lists(struct band band, struct maze_rooms all, uint64_t *total_area)
{
    uint64_t area = 0;
    for (uint32_t r = 0; r < all.room_count; r++) {
        mark_room(band, all.rooms[r]);
        area = MIN(area + (uint64_t)all.rooms[r].width * all.rooms[r].height, INT64_MAX);
        if (r < all.door_count)
            mark_door(band, all.doors[r]);
    }
    for (uint32_t d = all.room_count; d < all.door_count; d++)
        mark_door(band, all.doors[d]);
    *total_area = area;
}

struct comparison {
    const struct maze *maze;
    struct band band;
    struct maze_row row;
    struct word *above; /* the pictures of the last row */
    uint64_t room_area, floor_area;
    size_t wrong_x; /* the first cell of the row that differs, or SIZE_MAX */
};

ALWAYS_INLINE void compare_row(struct comparison *work, uint32_t y)
{
    const struct word *marks = marks_of_row(work->band, y);
    const struct maze_row row = work->row;
    struct word *above = work->above;
    const size_t words = maze_row_words(work->maze->width);
    const uint64_t last_cells = maze_last_word_mask(work->maze->width);
    uint64_t west_walls = 0, west_steps = 0, area = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t floor = (i + 1 < words ? UINT64_MAX : last_cells) ^ row.solid[i];
        uint64_t east_walls = floor ^ row.east[i], south_walls = floor ^ row.south[i];
        uint64_t steps = floor ^ above[i].of[FLOOR];
        uint64_t wrong =
            (marks[i].of[EAST_WALLS] ^ east_walls ^ above[i].of[EAST_WALLS]) |
            (marks[i].of[SOUTH_WALLS] ^ south_walls ^ (south_walls << 1 | west_walls >> 63)) |
            (marks[i].of[FLOOR] ^ steps ^ (steps << 1 | west_steps >> 63));
        if (UNLIKELY(wrong)) {
            work->wrong_x = 64 * i + (size_t)__builtin_ctzll(wrong);
            return;
        }
        above[i].of[EAST_WALLS] = east_walls, above[i].of[FLOOR] = floor;
        west_walls = south_walls, west_steps = steps;
        area += (uint64_t)__builtin_popcountll(floor);
    }
    work->floor_area += area;
}

SIMD_VARIANTS(mark_lists, (struct comparison * work),
              (work->band, *work->maze->rooms, &work->room_area));
SIMD_VARIANTS(compare_row, (struct comparison * work, uint32_t y), (work, y));

static void explain_cell(const struct comparison *work, size_t x, uint32_t y, struct flaw *flaw)
{
    const struct maze_rooms *all = work->maze->rooms;
    bool covered = false;
    for (uint32_t r = 0; r < all->room_count; r++) {
        const struct maze_room *room = &all->rooms[r];
        if (x - room->x >= room->width || y - room->y >= room->height)
            continue;
        if (covered) {
            report_flaw(flaw, "room %u overlaps another", r);
            return;
        }
        covered = true;
    }
    bool is_floor = x < work->maze->width && !maze_bit(work->row.solid, x);
    report_flaw(flaw, "cell (%zu, %u) %s", x, y,
                is_floor && !covered ? "is floor, but in no room"
                                     : "is not carved as the rooms and doors say");
}

static bool prepare(struct maze_job *job, struct comparison *work)
{
    const struct maze *maze = work->maze;
    struct band *band = &work->band;
    band->stride = maze->width / 64 + 1; /* marks fall up to one cell past the border */
    size_t row_bytes = band->stride * sizeof *band->marks;
    uint64_t items = (uint64_t)maze->rooms->room_count + maze->rooms->door_count;
    band->height = (uint32_t)MIN(maze->height, 1 + items * BAND_BYTES_PER_ITEM / row_bytes);
    band->marks = maze_alloc(job, band->height + 1, row_bytes);
    work->above = maze_alloc(job, 1, row_bytes);
    return band->marks && work->above && job_alloc_row(job, maze->width, &work->row);
}

enum maze_status check_room_grid(struct maze_job *job, const struct maze *maze, struct flaw *flaw)
{
    struct comparison work = {.maze = maze, .wrong_x = SIZE_MAX};
    if (!prepare(job, &work))
        return MAZE_OUT_OF_MEMORY;
    /* Without a solid plane, the comparison's own stays blank. */
    struct maze_row planes = {work.row.east, work.row.south,
                              maze->has_solid ? work.row.solid : NULL};
    enum maze_simd simd = maze_job_simd(job);

    uint32_t rows_per_checkpoint = 1 + CELLS_PER_CHECKPOINT / MAX(maze->width, 64);
    for (uint32_t y = 0; y < maze->height; y++) {
        if (y % rows_per_checkpoint == 0 && maze_checkpoint(job, y, maze->height))
            return MAZE_CANCELLED;
        if (y % work.band.height == 0) {
            if (y > 0)
                memset(work.band.marks, 0,
                       work.band.height * work.band.stride * sizeof *work.band.marks);
            work.band.top = y;
            mark_lists_variants[simd](&work);
        }
        enum maze_status status = maze_read_row(maze, y, &planes, job->error);
        if (status)
            return status;
        compare_row_variants[simd](&work, y);
        if (work.wrong_x != SIZE_MAX) {
            explain_cell(&work, work.wrong_x, y, flaw);
            return MAZE_OK;
        }
    }
    if (work.room_area != work.floor_area)
        report_flaw(flaw,
                    "a room overlaps another: they have %" PRIu64 " cells on a floor of %" PRIu64,
                    work.room_area, work.floor_area);
    maze_release(job, work.band.marks);
    return MAZE_OK;
}
