/* Flipping the bits at both ends of a line, and then taking the running exclusive or along it,
 * draws the line. So a room costs a few bits whatever its size, and one pass over the words draws
 * all the eastern walls, one the southern walls, and one, in both directions, fills the floor. */
#include "rooms/paint.h"
#include "core/compiler.h"

/* A smaller grid is painted before a thread has woken and fetched the rooms. */
enum { CELLS_WORTH_THREADS = 1 << 22 };

enum part { EASTERN_WALLS, SOUTHERN_WALLS, FLOOR };

struct plane {
    uint64_t *words;
    size_t stride;
    uint32_t width, height;
};

ALWAYS_INLINE void flip(struct plane plane, uint32_t x, uint32_t y)
{
    if (x < plane.width && y < plane.height)
        plane.words[y * plane.stride + x / 64] ^= UINT64_C(1) << x % 64;
}

ALWAYS_INLINE void flip_corners(struct plane plane, const struct maze_room *room, enum part part)
{
    struct span columns = columns_of(room), rows = rows_of(room);
    if (part == EASTERN_WALLS) {
        flip(plane, columns.end - 1, rows.start);
        flip(plane, columns.end - 1, rows.end);
    } else if (part == SOUTHERN_WALLS) {
        flip(plane, columns.start, rows.end - 1);
        flip(plane, columns.end, rows.end - 1);
    } else {
        flip(plane, columns.start, rows.start);
        flip(plane, columns.end, rows.start);
        flip(plane, columns.start, rows.end);
        flip(plane, columns.end, rows.end);
    }
}

/* Each bit becomes the exclusive or of itself and all below it. */
static uint64_t running_parity(uint64_t bits)
{
#pragma GCC unroll 6
    for (unsigned shift = 1; shift < 64; shift *= 2)
        bits ^= bits << shift;
    return bits;
}

/* Leaves set the bits that are not in `part`: the passages, or the solid cells. */
ALWAYS_INLINE void paint_part(struct maze_rooms all, struct plane plane, enum part part)
{
    for (uint32_t r = 0; r < all.room_count; r++)
        flip_corners(plane, &all.rooms[r], part);

    size_t words = maze_row_words(plane.width);
    for (uint32_t y = 0; y < plane.height; y++) {
        uint64_t *row = plane.words + y * plane.stride;
        uint64_t carry = 0;
        for (size_t word = 0; word < words; word++) {
            uint64_t bits = part == EASTERN_WALLS ? row[word] : running_parity(row[word]) ^ carry;
            carry = -(bits >> 63);
            row[word] =
                part == SOUTHERN_WALLS || y == 0 ? ~bits : bits ^ (row - plane.stride)[word];
        }
        row[words - 1] &= maze_last_word_mask(plane.width);
    }
}

struct painting {
    const struct maze_rooms *all;
    const struct maze_bitmap *bitmap;
};

static void paint_plane(void *argument, size_t part, unsigned thread)
{
    (void)thread;
    const struct painting *painting = argument;
    const struct maze_bitmap *bitmap = painting->bitmap;
    uint64_t *const planes[] = {bitmap->top.east, bitmap->top.south, bitmap->top.solid};
    struct plane plane = {planes[part], bitmap->stride, bitmap->width, bitmap->height};
    /* A constant argument gives each part loops of its own. */
    if (part == EASTERN_WALLS)
        paint_part(*painting->all, plane, EASTERN_WALLS);
    else if (part == SOUTHERN_WALLS)
        paint_part(*painting->all, plane, SOUTHERN_WALLS);
    else
        paint_part(*painting->all, plane, FLOOR);
}

static void close_solid_cells(struct maze_bitmap bitmap)
{
    for (size_t y = 0; y < bitmap.height; y++) {
        size_t end = y * bitmap.stride + maze_row_words(bitmap.width);
        for (size_t word = y * bitmap.stride; word < end; word++) {
            bitmap.top.east[word] &= ~bitmap.top.solid[word];
            bitmap.top.south[word] &= ~bitmap.top.solid[word];
        }
    }
}

enum maze_status paint_rooms(struct maze_job *job, const struct maze_rooms *all,
                             const struct maze_bitmap *bitmap)
{
    struct painting painting = {all, bitmap};
    size_t planes = bitmap->top.solid ? 3 : 2;
    if ((uint64_t)bitmap->width * bitmap->height < CELLS_WORTH_THREADS)
        for (size_t plane = 0; plane < planes; plane++)
            paint_plane(&painting, plane, 0);
    else if (maze_parallel_for(job, planes, paint_plane, &painting))
        return MAZE_CANCELLED;
    if (bitmap->top.solid)
        close_solid_cells(*bitmap);

    uint64_t *const passages[] = {bitmap->top.south, bitmap->top.east};
    for (uint32_t d = 0; d < all->door_count; d++) {
        const struct maze_door *door = &all->doors[d];
        maze_set_bit(passages[door->side == MAZE_EAST] + door->y * bitmap->stride, door->x);
    }
    return MAZE_OK;
}
