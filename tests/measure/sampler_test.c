/* Each column of a sample, held against a figure that is found another way. */
#include "measure/clock.h"
#include "measure/counters.h"
#include "measure/plan.h"
#include "measure/sampler.h"
#include "support/test.h"

#include <linux/perf_event.h>
#include <math.h>
#include <maze/verify.h>
#include <sys/mman.h>
#include <unistd.h>

static struct sample sample_of(struct order order)
{
    struct taken taken;
    order.threads = 1;
    assert_true(
        take_sample(&order, &(struct launch){.program = BUILD_DIR "/mazebench"}, &taken, NULL));
    assert_string_equal(taken.cause, "");
    assert_int_equal(taken.sample.status, SAMPLE_OK);
    return taken.sample;
}

static void the_first_maze_of_a_batch_is_the_one_described(void **state)
{
    (void)state;
    struct sample sample =
        sample_of((struct order){.spec = "iterative", .size = {70, 30}, .seed = 5, .batch = 3});
    struct maze *maze = maze_create("iterative", 70, 30, 5, NULL);
    uint64_t digest;
    struct maze_texture texture;
    assert_int_equal(maze_survey(maze, NULL, NULL, &digest, &texture, NULL), MAZE_OK);
    assert_int_equal(sample.digest, digest);
    assert_near(sample.measures[MAX_DEPTH], (double)maze->usage.max_depth, 0);
    assert_near(sample.measures[HEAP_PEAK_BYTES], (double)maze->usage.heap_peak_bytes, 0);
    assert_near(sample.measures[DEAD_END_SHARE], (double)texture.dead_ends / 2100, 1e-5);
    assert_near(sample.measures[HORIZONTAL_SHARE], (double)texture.horizontal / 2099, 1e-5);
    maze_free(maze);
}

static void times_are_means_that_fit_in_the_life_of_the_worker(void **state)
{
    (void)state;
    int64_t start = clock_ns(CLOCK_MONOTONIC);
    struct sample sample =
        sample_of((struct order){.spec = "iterative", .size = {100, 100}, .batch = 50});
    const double *measures = sample.measures;
    assert_true(measures[ELAPSED_NS] <= (double)(clock_ns(CLOCK_MONOTONIC) - start));
    assert_true(measures[WALL_NS] > 0 && measures[CPU_NS] > 0 && measures[VERIFY_NS] > 0);
    assert_true((measures[WALL_NS] + measures[VERIFY_NS]) * 50 < measures[ELAPSED_NS]);
    assert_true(measures[CPU_NS] * 50 < measures[ELAPSED_NS]);
}

/* What the generator counted, what jemalloc spent and what the kernel gave differ by rounding. */
static void the_accounts_of_memory_agree(void **state)
{
    (void)state;
#ifdef SANITIZED
    skip(); /* a sanitizer's own memory grows too */
#endif
    static const char *const specs[] = {"iterative", "recursive", "binary-tree"};
    double page = (double)sysconf(_SC_PAGESIZE);
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++)
        for (uint32_t side = 40; side <= 1080; side *= 3) {
            struct sample sample = sample_of((struct order){.spec = specs[i],
                                                            .size = {side, side},
                                                            .batch = 2,
                                                            .conditions.small_pages = true});
            const double *measures = sample.measures;
            double used = measures[HEAP_PEAK_BYTES] + measures[STACK_PEAK_BYTES];
            if (!isnan(measures[RSS_PEAK_BYTES]))
                assert_near(measures[RSS_PEAK_BYTES], used, 0.1 * used + 6 * page);
            assert_near(measures[PAGE_FAULTS] * page, used, 0.1 * used + 6 * page);
            assert_true(measures[ALLOCATOR_PEAK_BYTES] >= measures[HEAP_PEAK_BYTES]);
        }
}

static void the_memory_limit_is_held_against_what_a_maze_takes(void **state)
{
    (void)state;
    struct order order = {.spec = "recursive", .size = {300, 300}, .batch = 1};
    struct sample sample = sample_of(order);
    double used = sample.measures[HEAP_PEAK_BYTES] + sample.measures[STACK_PEAK_BYTES];
    order.conditions.memory_limit = (uint64_t)(used * 1.02);
    sample_of(order);
}

static void a_batch_shrinks_steadily_to_one_maze(void **state)
{
    (void)state;
    uint32_t last = UINT32_MAX;
    for (uint32_t side = 1; side <= 1100; side++) {
        uint32_t batch = batch_for((struct grid_size){side, side});
        assert_in_range(batch, side < 1024 ? 2 : 1, side < 1024 ? last : 1);
        last = batch;
    }
    assert_int_equal(batch_for((struct grid_size){65536, 65536}), 1);
}

/* The launcher stands in for a worker, and exits with the number of processors that it may use. */
static void a_worker_is_pinned_to_one_processor(void **state)
{
    (void)state;
    const char *const prefix[] = {"sh", "-c", "exit $(env -i nproc)", NULL};
    struct order order = {.spec = "eller", .size = {1, 1}, .threads = 1};
    g_autoptr(GError) error = NULL;
    assert_false(
        take_sample(&order, &(struct launch){.prefix = prefix}, &(struct taken){0}, &error));
    assert_string_equal(error->message,
                        "cannot start a worker for eller: the worker exited with status 1");
}

/* Software events stand in for the hardware's, which many machines lack. */
static void counters_count_only_while_started(void **state)
{
    (void)state;
    enum { PAGES = 400, MAZES = 2 };
    struct event events[MAX_EVENTS];
    for (size_t i = 0; i < MAX_EVENTS; i++)
        events[i] = (struct event){hardware_events[i].measure, PERF_TYPE_SOFTWARE,
                                   i ? UINT32_MAX : PERF_COUNT_SW_PAGE_FAULTS};
    struct counters counters = counters_open(events);
    if (counters.descriptors[0] < 0)
        skip();
    size_t page = (size_t)sysconf(_SC_PAGESIZE), bytes = 3 * page * PAGES;
    char *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    (void)madvise(memory, bytes, MADV_NOHUGEPAGE);
    for (size_t third = 0; third < 3; third++) {
        if (third == 1)
            counters_start(&counters);
        for (size_t i = 0; i < PAGES; i++)
            ((volatile char *)memory)[(third * PAGES + i) * page] = 1;
        counters_stop(&counters);
    }
    munmap(memory, bytes);
    struct sample sample = {0};
    counters_finish(&counters, MAZES, sample.measures);
    assert_true(isnan(sample.measures[INSTRUCTIONS]));
#ifndef SANITIZED
    assert_near(sample.measures[CYCLES], (double)PAGES / MAZES, 5);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_maze_of_a_batch_is_the_one_described),
        cmocka_unit_test(times_are_means_that_fit_in_the_life_of_the_worker),
        cmocka_unit_test(the_accounts_of_memory_agree),
        cmocka_unit_test(the_memory_limit_is_held_against_what_a_maze_takes),
        cmocka_unit_test(a_batch_shrinks_steadily_to_one_maze),
        cmocka_unit_test(a_worker_is_pinned_to_one_processor),
        cmocka_unit_test(counters_count_only_while_started),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
