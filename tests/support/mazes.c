#include "support/mazes.h"

#include "core/heap.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

struct maze_request request_for(const char *spec, uint32_t width, uint32_t height, uint64_t seed)
{
    struct maze_request request = {.width = width, .height = height, .seed = seed};
    struct maze_error error;
    if (maze_parse_spec(spec, NULL, &request.spec, &error))
        fail_msg("%s", error.message);
    return request;
}

struct maze *make_maze(const char *spec, uint32_t width, uint32_t height, uint64_t seed)
{
    struct maze_error error;
    struct maze *maze = maze_create(spec, width, height, seed, &error);
    if (!maze)
        fail_msg("%s at %ux%u: %s", spec, width, height, error.message);
    return maze;
}

struct maze *blank_maze(uint32_t width, uint32_t height, bool has_solid,
                        struct maze_bitmap **bitmap)
{
    struct maze_job job = job_begin(NULL, NULL);
    struct maze *maze = job_new_maze(&job, width, height);
    maze->has_solid = has_solid;
    *bitmap = maze_use_bitmap(&job, maze);
    assert_non_null(*bitmap);
    return job_end_with_maze(&job, maze, MAZE_OK);
}

/* The planes start out dirty, so that a word which the source does not write shows. */
static void read_planes(const struct maze *maze, uint32_t y, uint64_t *planes, int dirt)
{
    size_t words = maze_row_words(maze->width);
    memset(planes, 0, 3 * words * sizeof *planes);
    memset(planes, dirt, (maze->has_solid ? 3 : 2) * words * sizeof *planes);
    struct maze_row row = {planes, planes + words, planes + 2 * words};
    assert_int_equal(maze_read_row(maze, y, &row, NULL), MAZE_OK);
}

bool same_rows(const struct maze *a, const struct maze *b)
{
    size_t bytes = 3 * maze_row_words(a->width) * sizeof(uint64_t);
    g_autofree uint64_t *of_a = g_malloc(bytes);
    g_autofree uint64_t *of_b = g_malloc(bytes);
    bool same = a->width == b->width && a->height == b->height;
    for (uint32_t y = 0; same && y < a->height; y++) {
        read_planes(a, y, of_a, 0x55);
        read_planes(b, y, of_b, 0xaa);
        same = memcmp(of_a, of_b, bytes) == 0;
    }
    return same;
}

struct shared_loop {
    maze_task *task;
    void *argument;
    size_t tasks;
    atomic_size_t next_task;
    atomic_uint next_thread;
};

static void take_tasks(struct shared_loop *loop, unsigned thread)
{
    /* Last first: nothing may depend on the order. */
    for (size_t taken; (taken = loop->next_task++) < loop->tasks;)
        loop->task(loop->argument, loop->tasks - 1 - taken, thread);
}

static void *help(void *argument)
{
    struct shared_loop *loop = argument;
    take_tasks(loop, ++loop->next_thread);
    return NULL;
}

static void run_on_threads(void *context, size_t tasks, maze_task *task, void *argument)
{
    unsigned helpers = GPOINTER_TO_UINT(context) - 1;
    struct shared_loop loop = {.task = task, .argument = argument, .tasks = tasks};
    g_autofree pthread_t *threads = g_new(pthread_t, helpers);
    for (unsigned i = 0; i < helpers; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, help, &loop), 0);
    take_tasks(&loop, 0);
    for (unsigned i = 0; i < helpers; i++)
        pthread_join(threads[i], NULL);
}

struct maze_env threaded_env(unsigned count)
{
    void *context = GUINT_TO_POINTER(count); // NOLINT(performance-no-int-to-ptr)
    return (struct maze_env){.threads = {run_on_threads, context, count}};
}

struct faulty_heap {
    long until_failure;
    size_t live_bytes;
};

static void *allocate_or_fail(void *context, size_t bytes, size_t alignment)
{
    struct faulty_heap *heap = context;
    if (heap->until_failure-- == 0)
        return NULL;
    heap->live_bytes += bytes;
    return system_allocator.allocate(NULL, bytes, alignment);
}

static void release_counted(void *context, void *block, size_t bytes)
{
    struct faulty_heap *heap = context;
    heap->live_bytes -= bytes;
    system_allocator.release(NULL, block, bytes);
}

void assert_survives_failing_allocations(enum maze_status (*attempt)(const struct maze_env *,
                                                                     void *context,
                                                                     struct maze_error *),
                                         void *context)
{
    for (long failing = 0;; failing++) {
        struct faulty_heap heap = {.until_failure = failing};
        struct maze_env env = {.allocator = {allocate_or_fail, release_counted, &heap}};
        struct maze_error error = {0};
        enum maze_status status = attempt(&env, context, &error);
        assert_int_equal(heap.live_bytes, 0);
        if (heap.until_failure >= 0) {
            assert_int_equal(status, MAZE_OK);
            assert_true(failing > 0);
            return;
        }
        assert_int_equal(status, MAZE_OUT_OF_MEMORY);
        assert_int_equal(error.status, MAZE_OUT_OF_MEMORY);
    }
}
