/* The allocator for callers who bring none. Large blocks come straight from the kernel, which
 * zeroes a page only when it is touched. */
#include "core/compiler.h"
#include "core/heap.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void *map_aligned(size_t bytes)
{
    size_t kept = roundup(bytes, HUGE_PAGE_BYTES);
    char *mapped = mmap(NULL, kept + HUGE_PAGE_BYTES, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return NULL;
    size_t lead = -(uintptr_t)mapped % HUGE_PAGE_BYTES;
    if (lead)
        munmap(mapped, lead);
    munmap(mapped + lead + kept, HUGE_PAGE_BYTES - lead);
    return mapped + lead;
}

static void *allocate(void *context, size_t bytes, size_t alignment)
{
    (void)context;
    if (bytes >= HUGE_PAGE_BYTES)
        return map_aligned(bytes);
    void *block = aligned_alloc(alignment, roundup(bytes, alignment));
    return block ? memset(block, 0, bytes) : NULL;
}

static void release(void *context, void *block, size_t bytes)
{
    (void)context;
    if (bytes >= HUGE_PAGE_BYTES)
        munmap(block, roundup(bytes, HUGE_PAGE_BYTES));
    else
        free(block);
}

const struct maze_allocator system_allocator = {.allocate = allocate, .release = release};
