#include "walk/call_stack.h"
#include "core/compiler.h"
#include "core/heap.h"

#include <sys/mman.h>
#include <ucontext.h>

enum {
    GUARD_BYTES = 64 << 10,    /* a whole page on every processor */
    RESERVE_BYTES = 256 << 10, /* the progress callback and signal handlers run here too */
};

static bool try_to_map(struct call_stack *stack, size_t bytes)
{
    size_t mapped_bytes = GUARD_BYTES + RESERVE_BYTES + bytes + HUGE_PAGE_BYTES;
    char *mapping = mmap(NULL, mapped_bytes, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping == MAP_FAILED)
        return false;
    /* Only a backstop: the recursion itself keeps above the reserve. */
    (void)mprotect(mapping, GUARD_BYTES, PROT_NONE);
    char *end = mapping + mapped_bytes;
    *stack =
        (struct call_stack){mapping, mapped_bytes, end - (uintptr_t)end % HUGE_PAGE_BYTES, bytes};
    return true;
}

bool call_stack_map(struct call_stack *stack, const struct maze_job *job, size_t bytes)
{
    for (; !try_to_map(stack, bytes); bytes /= 2)
        if (bytes < RESERVE_BYTES)
            return false;
    /* As on the heap, huge pages begin where the memory in use would fill one. */
    size_t whole_pages = bytes - bytes % HUGE_PAGE_BYTES;
    if (whole_pages > HUGE_PAGE_BYTES)
        heap_advise(job, stack->top - whole_pages, whole_pages - HUGE_PAGE_BYTES);
    return true;
}

struct call {
    void (*function)(void *);
    void *argument;
    volatile bool made;
};

/* makecontext passes only ints, so the pointer comes in halves. */
static void make_call(unsigned high, unsigned low)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    struct call *call = (struct call *)((uintptr_t)high << 32 | low);
    call->made = true;
    call->function(call->argument);
}

/* Not swapcontext, which AddressSanitizer refuses to pass without a warning. */
void call_stack_run(const struct call_stack *stack, void (*function)(void *), void *argument)
{
    struct call call = {function, argument, false};
    ucontext_t caller, callee;
    getcontext(&callee);
    callee.uc_stack.ss_size = stack->bytes + RESERVE_BYTES;
    callee.uc_stack.ss_sp = stack->top - callee.uc_stack.ss_size;
    callee.uc_link = &caller;
    makecontext(&callee, (void (*)(void))make_call, 2, (unsigned)((uintptr_t)&call >> 32),
                (unsigned)(uintptr_t)&call);
    getcontext(&caller);
    if (!call.made)
        setcontext(&callee);
}

void call_stack_unmap(const struct call_stack *stack)
{
    if (stack->mapping)
        munmap(stack->mapping, stack->mapped_bytes);
}
