/* A job is one call into libmaze, as the code that does the work sees it: memory that is counted
 * and cannot leak, threads, and progress. Only the thread that was handed a job may use it. */
#ifndef MAZE_JOB_H
#define MAZE_JOB_H

#include <maze/env.h>

MAZE_BEGIN_API

struct maze_job;

/* Returns `count * size` zeroed bytes, aligned to a cache line, that are freed when the job ends.
 * On NULL the error is already recorded: just return MAZE_OUT_OF_MEMORY. */
void *maze_alloc(struct maze_job *job, uint64_t count, size_t size) __attribute__((malloc));

/* The same, but the block lives as long as the maze that the job makes. */
void *maze_alloc_kept(struct maze_job *job, uint64_t count, size_t size) __attribute__((malloc));

/* Moves a block to one of another size, keeping its contents and its lifetime. On NULL the old
 * block is still there. */
void *maze_resize(struct maze_job *job, void *block, uint64_t count, size_t size);

/* Frees a block before the job ends, to lower the peak. Accepts NULL. */
void maze_release(struct maze_job *job, void *block);

/* Says that only the first `bytes` of a block were ever touched, so that the rest is not counted
 * as used. Call it once the block's high-water mark is known, before any block is released. */
void maze_note_touched(struct maze_job *job, void *block, size_t bytes);

/* Where to record a failure with `maze_fail`. */
struct maze_error *maze_job_error(struct maze_job *job);

/* Reports progress. Call it every millisecond or so, and return any status but MAZE_OK at once. */
enum maze_status maze_checkpoint(struct maze_job *job, uint64_t done, uint64_t total);

/* At least 1. */
unsigned maze_thread_count(const struct maze_job *job);

/* Runs `task` for each index below `tasks` on the caller's threads, with a checkpoint between
 * tasks. A single task wakes no thread, so make each one worth 50 microseconds or more. */
enum maze_status maze_parallel_for(struct maze_job *job, size_t tasks, maze_task *task,
                                   void *argument);

/* The instruction set that this job may use; never MAZE_SIMD_BEST. */
enum maze_simd maze_job_simd(const struct maze_job *job);

MAZE_END_API

#endif
