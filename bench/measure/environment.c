#include "measure/environment.h"
#include "measure/memory.h"
#include "measure/topology.h"
#include "text/message.h"

#include <omp.h>
#include <stdatomic.h>
#include <unistd.h>

struct loop {
    maze_task *task;
    void *argument;
    size_t tasks;
    atomic_size_t next;
    atomic_uint finished_threads;
};

/* ThreadSanitizer cannot see into the OpenMP runtime. So a loop is handed to the threads, and
 * back, through atomics, which it does see. */
static struct loop *_Atomic current_loop;

/* If it cannot start a thread, the OpenMP runtime says why and exits with 1, which here means "the
 * answer is no". */
static atomic_bool starting_threads;

__attribute__((destructor)) static void correct_exit_status(void)
{
    if (starting_threads)
        _exit(EXIT_REFUSED);
}

static void take_part(void)
{
    static _Thread_local bool placed;
    struct loop *loop = current_loop;
    unsigned thread = (unsigned)omp_get_thread_num();
    if (thread == 0)
        starting_threads = false;
    if (!placed)
        pin_thread(thread);
    placed = true;
    for (size_t index; (index = loop->next++) < loop->tasks;)
        loop->task(loop->argument, index, thread);
    loop->finished_threads++;
}

static void parallel_for(void *thread_count, size_t tasks, maze_task *task, void *argument)
{
    struct loop loop = {.task = task, .argument = argument, .tasks = tasks};
    (void)machine_topology(); /* loaded by one thread, before any is pinned */
    current_loop = &loop;
    starting_threads = true;
#pragma omp parallel num_threads(GPOINTER_TO_UINT(thread_count))
    take_part();
    (void)atomic_load(&loop.finished_threads);
    current_loop = NULL;
}

struct maze_env make_environment(unsigned threads, enum maze_simd simd_cap)
{
    return (struct maze_env){
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the count is all the context there is */
        .threads = {parallel_for, GUINT_TO_POINTER(threads), threads},
        .memory_limit = available_memory(),
        .simd_cap = simd_cap,
    };
}

void start_threads(const struct maze_env *env)
{
    if (env->threads.count > 1)
        parallel_for(env->threads.context, 0, NULL, NULL);
}
