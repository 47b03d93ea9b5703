#include "support/mazes.h"
#include "support/tilings.h"

#include "rooms/paint.h"

static void paint_plainly(const struct maze_rooms *all, struct maze_bitmap *bitmap)
{
    for (uint32_t y = 0; y < bitmap->height; y++)
        for (uint32_t x = 0; x < bitmap->width; x++)
            maze_set_bit(bitmap->top.solid + y * bitmap->stride, x);
    for (const struct maze_room *room = all->rooms; room < all->rooms + all->room_count; room++) {
        for (uint32_t y = room->y; y < room->y + room->height; y++) {
            for (uint32_t x = room->x; x < room->x + room->width; x++) {
                bitmap->top.solid[y * bitmap->stride + x / 64] ^= UINT64_C(1) << x % 64;
                if (x > room->x)
                    maze_carve(bitmap, x, y, MAZE_WEST);
                if (y > room->y)
                    maze_carve(bitmap, x, y, MAZE_NORTH);
            }
        }
    }
    for (const struct maze_door *door = all->doors; door < all->doors + all->door_count; door++)
        maze_carve(bitmap, door->x, door->y, door->side);
}

static void rows_agree_with_carving_cell_by_cell(void **state)
{
    (void)state;
    const char *specs[] = {"dungeon", "dungeon:min-room=1", "dungeon:min-room=2:max-room=200"};
    const uint32_t widths[] = {1, 2, 63, 64, 65, 128, 500};
    for (size_t i = 0; i < 10 * G_N_ELEMENTS(specs) * G_N_ELEMENTS(widths); i++) {
        uint32_t width = widths[i % G_N_ELEMENTS(widths)], height = 1 + (uint32_t)i;
        struct maze *source = make_maze(specs[i % G_N_ELEMENTS(specs)], width, height, i);
        struct maze_bitmap *tuned_bitmap, *plain_bitmap;
        struct maze *tuned = blank_maze(width, height, true, &tuned_bitmap);
        struct maze *plain = blank_maze(width, height, true, &plain_bitmap);
        struct maze_job job = job_begin(NULL, NULL);
        assert_int_equal(job_end(&job, paint_rooms(&job, source->rooms, tuned_bitmap)), MAZE_OK);
        paint_plainly(source->rooms, plain_bitmap);
        assert_true(same_rows(tuned, plain));
        maze_free(source);
        maze_free(tuned);
        maze_free(plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_agree_with_carving_cell_by_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
