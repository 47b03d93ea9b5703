#include "support/tilings.h"

#include "rooms/prune.h"

enum { ROOMS = 30 };

/* Returns a bit for each room that is left. */
static uint32_t pruned(struct links links, struct link ends)
{
    uint32_t room_of[ROOMS], left = 0;
    for (uint32_t r = 0; r < ROOMS; r++)
        room_of[r] = r;
    struct maze_job job = job_begin(NULL, NULL);
    assert_int_equal(job_end(&job, prune(&job, links, ends, ROOMS, room_of)), MAZE_OK);
    for (uint32_t r = 0; r < ROOMS; r++)
        left |= (uint32_t)(room_of[r] == r) << r;
    return left;
}

static uint32_t plainly_pruned(struct links links, struct link ends)
{
    uint32_t left = (1U << ROOMS) - 1;
    for (uint32_t turn = 0; turn < ROOMS * ROOMS; turn++) {
        uint32_t r = turn % ROOMS, neighbours = 0;
        for (const struct link *link = links.pairs; link < links.pairs + links.count; link++)
            neighbours += (link->from == r && left >> link->to & 1) ||
                          (link->to == r && left >> link->from & 1);
        if (neighbours < 2 && r != ends.from && r != ends.to)
            left &= ~(1U << r);
    }
    return left;
}

static void a_corridor_keeps_only_the_way_between_its_ends(void **state)
{
    (void)state;
    struct link pairs[ROOMS - 1];
    for (uint32_t r = 0; r < ROOMS - 1; r++)
        pairs[r] = (struct link){r, r + 1};
    assert_int_equal(pruned((struct links){pairs, ROOMS - 1}, (struct link){7, 4}), 0xf0);
}

static void it_agrees_with_erasing_again_and_again(void **state)
{
    (void)state;
    struct maze_random random = maze_random_seeded(1);
    for (unsigned trial = 0; trial < 500; trial++) {
        struct link pairs[2 * ROOMS];
        struct links links = {pairs, 0};
        for (uint32_t r = 1; r < ROOMS; r++) {
            uint32_t parent = (uint32_t)maze_random_below(&random, r);
            pairs[links.count++] = (struct link){parent, r};
            if (parent > 0 && maze_random_below(&random, 20) < trial % 4)
                pairs[links.count++] = (struct link){r, parent - 1};
        }
        struct link ends = {trial % ROOMS, (trial + 1 + trial / ROOMS) % ROOMS};
        assert_int_equal(pruned(links, ends), plainly_pruned(links, ends));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corridor_keeps_only_the_way_between_its_ends),
        cmocka_unit_test(it_agrees_with_erasing_again_and_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
