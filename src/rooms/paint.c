/* In each plane a room is a filled box of bits. Flipping a box's four corners, and then taking the
 * running exclusive or along the rows and down the columns, fills it: so a room costs four bits
 * whatever its size, and one pass over the words fills them all. */
#include "rooms/paint.h"
#include "core/compiler.h"

/* A smaller grid is painted before a thread has woken. */
enum { CELLS_WORTH_THREADS = 1 << 19 };

struct plane {
    uint64_t *words;
    size_t stride;
    uint32_t width, height;
};

ALWAYS_INLINE void flip_ends(struct plane plane, struct span columns, uint32_t y)
{
    if (y == plane.height)
        return;
    uint64_t *row = plane.words + y * plane.stride;
    row[columns.start / 64] ^= UINT64_C(1) << columns.start % 64;
    if (columns.end < plane.width)
        row[columns.end / 64] ^= UINT64_C(1) << columns.end % 64;
}

/* Each bit becomes the exclusive or of itself and all below it. */
static uint64_t running_parity(uint64_t bits)
{
#pragma GCC unroll 6
    for (unsigned shift = 1; shift < 64; shift *= 2)
        bits ^= bits << shift;
    return bits;
}

/* `outside` is the value of the bits in no box. */
static void fill_boxes(struct plane plane, uint64_t outside)
{
    size_t words = maze_row_words(plane.width);
    for (uint32_t y = 0; y < plane.height; y++) {
        uint64_t *row = plane.words + y * plane.stride;
        uint64_t carry = 0;
        for (size_t word = 0; word < words; word++) {
            uint64_t changes = running_parity(row[word]) ^ carry;
            carry = -(changes >> 63);
            row[word] = changes ^ (y ? (row - plane.stride)[word] : outside);
        }
        row[words - 1] &= maze_last_word_mask(plane.width);
    }
}

struct painting {
    const struct maze_rooms *all;
    const struct maze_bitmap *bitmap;
};

enum { EAST_PLANE, SOUTH_PLANE, SOLID_PLANE };

static void paint_plane(void *argument, size_t index, unsigned thread)
{
    (void)thread;
    const struct painting *painting = argument;
    const struct maze_rooms all = *painting->all;
    const struct maze_bitmap *bitmap = painting->bitmap;
    uint64_t *const planes[] = {bitmap->top.east, bitmap->top.south, bitmap->top.solid};
    struct plane plane = {planes[index], bitmap->stride, bitmap->width, bitmap->height};
    for (uint32_t r = 0; r < all.room_count; r++) {
        struct span columns = columns_of(&all.rooms[r]), rows = rows_of(&all.rooms[r]);
        columns.end -= index == EAST_PLANE;
        rows.end -= index == SOUTH_PLANE;
        flip_ends(plane, columns, rows.start);
        flip_ends(plane, columns, rows.end);
    }
    fill_boxes(plane, index == SOLID_PLANE ? UINT64_MAX : 0);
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

    uint64_t *const passages[] = {bitmap->top.south, bitmap->top.east};
    for (uint32_t d = 0; d < all->door_count; d++) {
        const struct maze_door *door = &all->doors[d];
        maze_set_bit(passages[door->side == MAZE_EAST] + door->y * bitmap->stride, door->x);
    }
    return MAZE_OK;
}
