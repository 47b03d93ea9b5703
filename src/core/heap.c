/* The one seam for allocation: it counts, applies the page policy, and remembers each block so
 * that no failure can leak one. */
#include "core/heap.h"
#include "core/compiler.h"

#include <inttypes.h>
#include <stdalign.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { WORTH_A_CALL_BYTES = 32 << 10 };

/* Apart from the memory that it describes, so that a power of two stays one for the allocator. */
struct block {
    struct block *next;
    void *memory;
    size_t bytes, counted_bytes;
    bool kept;
};

enum maze_status heap_exhausted(struct maze_job *job, uint64_t bytes)
{
    return maze_fail(job->error, MAZE_OUT_OF_MEMORY,
                     "out of memory: could not get %" PRIu64 " bytes on top of %" PRIu64, bytes,
                     job->heap_bytes);
}

enum maze_status heap_charge(struct maze_job *job, uint64_t bytes)
{
    if (bytes > job->env.memory_limit - job->heap_bytes)
        return heap_exhausted(job, bytes);
    job->heap_bytes += bytes;
    return MAZE_OK;
}

void heap_advise(const struct maze_job *job, void *start, size_t bytes)
{
    /* Only advice: a kernel without huge pages refuses it, and the memory works all the same. */
    if (!job->env.small_pages)
        (void)madvise(start, bytes - bytes % HUGE_PAGE_BYTES, MADV_HUGEPAGE);
}

/* A maze is written whole, so its small pages can come in one call in place of a fault each. */
static void fault_in(void *memory, size_t bytes)
{
#ifdef MADV_POPULATE_WRITE
    size_t lead = (uintptr_t)memory % (size_t)getpagesize();
    (void)madvise((char *)memory - lead, lead + bytes, MADV_POPULATE_WRITE);
#else
    (void)memory, (void)bytes;
#endif
}

static void free_block(const struct maze_allocator *allocator, struct block *block)
{
    if (block->memory)
        allocator->release(allocator->context, block->memory, block->bytes);
    allocator->release(allocator->context, block, sizeof *block);
}

static struct block *new_block(const struct maze_allocator *allocator, size_t bytes)
{
    struct block *block = allocator->allocate(allocator->context, sizeof *block, alignof(void *));
    if (!block)
        return NULL;
    size_t alignment = bytes >= HUGE_PAGE_BYTES ? HUGE_PAGE_BYTES : CACHE_LINE_BYTES;
    block->memory = allocator->allocate(allocator->context, bytes, alignment);
    block->bytes = block->counted_bytes = bytes;
    if (block->memory)
        return block;
    free_block(allocator, block);
    return NULL;
}

static void *allocate(struct maze_job *job, uint64_t count, size_t size, bool kept)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        bytes = SIZE_MAX;
    bytes = MAX(bytes, 1);
    if (heap_charge(job, bytes))
        return NULL;

    struct block *block = new_block(&job->env.allocator, bytes);
    if (!block) {
        job->heap_bytes -= bytes;
        heap_exhausted(job, bytes);
        return NULL;
    }
    if (bytes >= HUGE_PAGE_BYTES)
        heap_advise(job, block->memory, bytes);
    else if (kept && bytes >= WORTH_A_CALL_BYTES)
        fault_in(block->memory, bytes);
    block->kept = kept;
    block->next = job->blocks;
    job->blocks = block;
    return block->memory;
}

void *maze_alloc(struct maze_job *job, uint64_t count, size_t size)
{
    return allocate(job, count, size, false);
}

void *maze_alloc_kept(struct maze_job *job, uint64_t count, size_t size)
{
    return allocate(job, count, size, true);
}

static struct block **link_to(struct maze_job *job, const void *memory)
{
    struct block **link = &job->blocks;
    while ((*link)->memory != memory)
        link = &(*link)->next;
    return link;
}

void *maze_resize(struct maze_job *job, void *block, uint64_t count, size_t size)
{
    const struct block *old = *link_to(job, block);
    void *moved = allocate(job, count, size, old->kept);
    if (moved) {
        memcpy(moved, block, MIN(old->bytes, count * size));
        maze_release(job, block);
    }
    return moved;
}

/* The peak is taken when memory is given back, not when it is handed out, so that a block's
 * untouched end can first be taken off. */
static void note_peak(struct maze_job *job)
{
    job->heap_peak_bytes = MAX(job->heap_peak_bytes, job->heap_bytes);
}

void maze_release(struct maze_job *job, void *block)
{
    if (!block)
        return;
    struct block **link = link_to(job, block);
    struct block *released = *link;
    *link = released->next;
    note_peak(job);
    job->heap_bytes -= released->counted_bytes;
    free_block(&job->env.allocator, released);
}

void maze_note_touched(struct maze_job *job, void *block, size_t bytes)
{
    struct block *noted = *link_to(job, block);
    size_t untouched = noted->counted_bytes - MIN(bytes, noted->counted_bytes);
    noted->counted_bytes -= untouched;
    job->heap_bytes -= untouched;
}

void heap_hand_over(struct maze_job *job, struct block **list)
{
    note_peak(job);
    for (struct block **link = &job->blocks; *link;) {
        struct block *block = *link;
        if (block->kept) {
            *link = block->next;
            block->next = *list;
            *list = block;
        } else {
            link = &block->next;
        }
    }
}

void heap_free_all(const struct maze_allocator *allocator, struct block *list)
{
    while (list) {
        struct block *next = list->next;
        free_block(allocator, list);
        list = next;
    }
}
