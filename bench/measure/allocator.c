#include "measure/allocator.h"

#include <glib.h>
#include <math.h>

#ifdef SANITIZED

struct maze_allocator allocator_open(bool huge_pages)
{
    (void)huge_pages;
    return (struct maze_allocator){0};
}

void allocator_reset(void)
{
}

struct heap_cost allocator_cost(void)
{
    return (struct heap_cost){.peak_bytes = NAN};
}

const char *allocator_version(void)
{
    return "none";
}

#else

#include <jemalloc/jemalloc.h>
#include <string.h>
#include <sys/mman.h>

enum { TINY_BYTES = 256, HUGE_PAGE_BYTES = 2 << 20 };

/* jemalloc looks at a thread's peak only once in so many bytes. */
enum { PEAK_STEP_BYTES = 64 << 10 };

/* Blocks from plain malloc that fill a huge page come from an arena of their own. */
const char *malloc_conf = "oversize_threshold:2097152";

/* Bytes as jemalloc rounds them. Its own counters cover libmaze's blocks and plain malloc's. */
static struct {
    const volatile uint64_t *allocated, *freed;
    uint64_t allocated_at_reset;
    uint64_t lent, returned, peak; /* libmaze's blocks alone */
} account;

static int arena_flag;

static void read_setting(const char *name, void *value, size_t size)
{
    int failure = mallctl(name, value, &size, NULL, 0);
    if (failure)
        g_error("jemalloc refused %s: %s", name, g_strerror(failure));
}

static void *allocate(void *context, size_t bytes, size_t alignment)
{
    (void)context;
    uint64_t before = *account.allocated;
    void *block = mallocx(bytes, arena_flag | MALLOCX_ZERO | MALLOCX_ALIGN(alignment));
    account.lent += *account.allocated - before;
    account.peak = MAX(account.peak, account.lent - account.returned);
    return block;
}

static void release(void *context, void *block, size_t bytes)
{
    (void)context, (void)bytes;
    uint64_t before = *account.freed;
    dallocx(block, 0);
    account.returned += *account.freed - before;
}

static const extent_hooks_t *usual_hooks;

static void *map_huge(extent_hooks_t *hooks, void *address, size_t bytes, size_t alignment,
                      bool *zero, bool *commit, unsigned arena)
{
    void *extent = usual_hooks->alloc(hooks, address, bytes, alignment, zero, commit, arena);
    if (extent)
        (void)madvise(extent, bytes, MADV_HUGEPAGE);
    return extent;
}

/* The arena exists only after its first block. That block is never touched or freed, so that no
 * later one lands on memory that was mapped without the advice. */
static void advise_large_blocks(void)
{
    static extent_hooks_t hooks;
    static void *first_block;
    unsigned arena;
    first_block = mallocx(HUGE_PAGE_BYTES, 0);
    if (!first_block ||
        mallctl("arenas.lookup", &arena, &(size_t){sizeof arena}, &first_block, sizeof(void *)))
        return;
    g_autofree char *name = g_strdup_printf("arena.%u.extent_hooks", arena);
    read_setting(name, &usual_hooks, sizeof(void *));
    hooks = *usual_hooks;
    hooks.alloc = map_huge;
    mallctl(name, NULL, NULL, &(extent_hooks_t *){&hooks}, sizeof(void *));
}

/* The first block of a size sets up jemalloc's own tables, which is no generator's doing. Tiny
 * blocks are kept, so that their pages stay, as in any running program: otherwise each record of a
 * few bytes would cost a page fault, and those would be most of a small maze's time. */
static void warm_up(void)
{
    for (size_t bytes = 8; bytes < HUGE_PAGE_BYTES; bytes = nallocx(bytes + 1, 0)) {
        void *block = mallocx(bytes, arena_flag | MALLOCX_TCACHE_NONE);
        if (block && bytes <= TINY_BYTES)
            memset(block, 0, bytes);
        else if (block)
            dallocx(block, MALLOCX_TCACHE_NONE);
    }
}

struct maze_allocator allocator_open(bool huge_pages)
{
    unsigned arena;
    read_setting("arenas.create", &arena, sizeof arena);
    arena_flag = MALLOCX_ARENA((int)arena);
    read_setting("thread.allocatedp", &account.allocated, sizeof(void *));
    read_setting("thread.deallocatedp", &account.freed, sizeof(void *));
    if (huge_pages)
        advise_large_blocks();
    warm_up();
    return (struct maze_allocator){.allocate = allocate, .release = release};
}

void allocator_reset(void)
{
    mallctl("thread.tcache.flush", NULL, NULL, NULL, 0);
    mallctl("arena." G_STRINGIFY(MALLCTL_ARENAS_ALL) ".purge", NULL, NULL, NULL, 0);
    mallctl("thread.peak.reset", NULL, NULL, NULL, 0);
    account.allocated_at_reset = *account.allocated;
    account.lent = account.returned = account.peak = 0;
}

/* Two bounds on the peak: as if malloc's blocks were all live at once, which is exact if they
 * were, and jemalloc's own figure plus its step. */
struct heap_cost allocator_cost(void)
{
    uint64_t from_malloc = *account.allocated - account.allocated_at_reset - account.lent;
    uint64_t seen;
    read_setting("thread.peak.read", &seen, sizeof seen);
    uint64_t peak = CLAMP(seen + PEAK_STEP_BYTES, account.peak, account.peak + from_malloc);
    return (struct heap_cost){(double)peak, (double)(peak - account.peak)};
}

const char *allocator_version(void)
{
    const char *version;
    read_setting("version", &version, sizeof version);
    return version;
}

#endif
