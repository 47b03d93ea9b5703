#include "core/job.h"
#include "core/heap.h"

#include <stdatomic.h>

struct maze_job job_begin(const struct maze_env *env, struct maze_error *error)
{
    struct maze_job job = {.error = error};
    if (env)
        job.env = *env;
    if (!job.env.allocator.allocate)
        job.env.allocator = system_allocator;
    if (!job.env.threads.parallel_for || !job.env.threads.count)
        job.env.threads.count = 1;
    if (!job.env.memory_limit || job.env.memory_limit > PTRDIFF_MAX)
        job.env.memory_limit = PTRDIFF_MAX;
    job.env.simd_cap = maze_simd_in_use(job.env.simd_cap);
    return job;
}

enum maze_status job_end(struct maze_job *job, enum maze_status status)
{
    heap_free_all(&job->env.allocator, job->blocks);
    job->blocks = NULL;
    return status;
}

bool job_alloc_row(struct maze_job *job, uint32_t width, struct maze_row *row)
{
    size_t words = maze_row_words(width);
    uint64_t *planes = maze_alloc(job, 3 * words, sizeof *planes);
    if (planes)
        *row = (struct maze_row){planes, planes + words, planes + 2 * words};
    return planes != NULL;
}

struct maze_error *maze_job_error(struct maze_job *job)
{
    return job->error;
}

enum maze_simd maze_job_simd(const struct maze_job *job)
{
    return job->env.simd_cap;
}

unsigned maze_thread_count(const struct maze_job *job)
{
    return job->env.threads.count;
}

enum maze_status maze_checkpoint(struct maze_job *job, uint64_t done, uint64_t total)
{
    const struct maze_progress *progress = &job->env.progress;
    double share = done < total ? (double)done / (double)total : 1;
    if (progress->report && !progress->report(progress->context, share))
        return maze_fail(job->error, MAZE_CANCELLED, "cancelled");
    return MAZE_OK;
}

struct watched_loop {
    struct maze_job *job;
    maze_task *task;
    void *argument;
    size_t tasks;
    atomic_size_t started;
    atomic_bool cancelled;
};

static void run_watched(void *argument, size_t index, unsigned thread)
{
    struct watched_loop *loop = argument;
    size_t started = loop->started++;
    if (thread == 0 && !loop->cancelled && maze_checkpoint(loop->job, started, loop->tasks))
        loop->cancelled = true;
    if (!loop->cancelled)
        loop->task(loop->argument, index, thread);
}

enum maze_status maze_parallel_for(struct maze_job *job, size_t tasks, maze_task *task,
                                   void *argument)
{
    const struct maze_threads *threads = &job->env.threads;
    struct watched_loop loop = {.job = job, .task = task, .argument = argument, .tasks = tasks};
    if (threads->count > 1 && tasks > 1)
        threads->parallel_for(threads->context, tasks, run_watched, &loop);
    else
        for (size_t index = 0; index < tasks && !loop.cancelled; index++)
            run_watched(&loop, index, 0);
    return loop.cancelled ? MAZE_CANCELLED : MAZE_OK;
}
