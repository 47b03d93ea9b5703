#include "core/heap.h"
#include "support/test.h"

static uint64_t peak_of(struct maze_job *job)
{
    struct block *kept = NULL;
    heap_hand_over(job, &kept);
    job_end(job, MAZE_OK);
    return job->heap_peak_bytes;
}

static void the_peak_is_the_most_held_at_once(void **state)
{
    (void)state;
    struct maze_job job = job_begin(NULL, NULL);
    void *first = maze_alloc(&job, 1000, 1);
    assert_non_null(maze_alloc(&job, 50, 4));
    maze_release(&job, first);
    assert_non_null(maze_alloc(&job, 700, 1));
    assert_int_equal(peak_of(&job), 1200);
}

static void untouched_memory_is_not_counted(void **state)
{
    (void)state;
    struct maze_job job = job_begin(NULL, NULL);
    maze_note_touched(&job, maze_alloc(&job, 3 * HUGE_PAGE_BYTES, 1), 100);
    assert_int_equal(peak_of(&job), 100);
}

static void resizing_keeps_the_contents_and_counts_both_blocks(void **state)
{
    (void)state;
    struct maze_job job = job_begin(NULL, NULL);
    char *text = maze_alloc(&job, 4, 1);
    g_strlcpy(text, "abc", 4);
    text = maze_resize(&job, text, 100, 1);
    assert_string_equal(text, "abc");
    assert_int_equal(text[99], 0);
    assert_int_equal((uintptr_t)text % CACHE_LINE_BYTES, 0);
    assert_int_equal(peak_of(&job), 104);
}

static void the_limit_is_exact_and_sizes_do_not_wrap(void **state)
{
    (void)state;
    struct maze_error error = {0};
    struct maze_job job = job_begin(&(struct maze_env){.memory_limit = 1000}, &error);
    assert_null(maze_alloc(&job, UINT64_C(1) << 62, 4));
    assert_int_equal(error.status, MAZE_OUT_OF_MEMORY);
    assert_non_null(maze_alloc(&job, 1000, 1));
    assert_null(maze_alloc(&job, 1, 1));
    assert_int_equal(peak_of(&job), 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_peak_is_the_most_held_at_once),
        cmocka_unit_test(untouched_memory_is_not_counted),
        cmocka_unit_test(resizing_keeps_the_contents_and_counts_both_blocks),
        cmocka_unit_test(the_limit_is_exact_and_sizes_do_not_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
