/* Where the recursion's frames go, and how far they may. A small maze borrows a little of the
 * caller's stack. A large one, or a small one that goes deeper, moves to a stack of its own. */
#include "walk/recursion.h"
#include "core/heap.h"
#include "walk/call_stack.h"

#include <inttypes.h>
#include <unistd.h>

enum {
    SMALL_MAZE_CELLS = 2048,
    BORROWED_BYTES = 32 << 10,
    LARGEST_FRAME_BYTES = 8192, /* in any build, unoptimised and instrumented ones too */
};

struct descent {
    struct recursion recursion; /* first, so that the two pointers convert */
    const struct walk *walk;
    visit_function *visit;
    struct draws *draws;
    enum maze_status status;
    uint64_t allowed_bytes, peak_bytes;
    /* A frame's distance from here is the stack in use, the caller's part included. */
    uintptr_t origin;
    struct call_stack own;
    bool on_own_stack;
    struct step crossing; /* the first step on it */
    uint64_t used_at_crossing;
};

static struct descent *descent_of(struct recursion *recursion)
{
    return (struct descent *)recursion;
}

static uint64_t physical_bytes(void)
{
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

struct recursion *visit_after_drawing(struct recursion *recursion, struct step step)
{
    struct descent *descent = descent_of(recursion);
    descent->status = draw_ahead(descent->draws);
    recursion->order = descent->draws->batch;
    return descent->status ? NULL : descent->visit(recursion, step);
}

/* Takes `step` with `room` for frames under this one, and `used` bytes of stack before it. */
NOINLINE static void descend(struct descent *descent, struct step step, uint64_t used,
                             uint64_t room)
{
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    struct recursion *recursion = &descent->recursion;
    descent->origin = frame + used;
    recursion->lowest_frame = frame;
    recursion->frame_limit = frame - MIN(room, descent->allowed_bytes - used);
    descent->visit(recursion, step);
    descent->peak_bytes = MAX(descent->peak_bytes, descent->origin - recursion->lowest_frame);
}

static void descend_on_own_stack(void *argument)
{
    struct descent *descent = argument;
    descend(descent, descent->crossing, descent->used_at_crossing, descent->own.bytes);
}

static bool have_own_stack(struct descent *descent)
{
    if (descent->own.mapping)
        return true;
    uint64_t most_needed = walk_cells(descent->walk) * LARGEST_FRAME_BYTES;
    uint64_t most_possible = MIN(descent->allowed_bytes, physical_bytes());
    return call_stack_map(&descent->own, descent->walk->job, MIN(most_needed, most_possible));
}

static enum maze_status fail_at(const struct descent *descent, uint64_t used)
{
    const struct walk *walk = descent->walk;
    if (used <= walk->call_stack_bytes)
        return heap_exhausted(walk->job, used);
    return maze_fail(walk->job->error, MAZE_STACK_OVERFLOW,
                     "stack overflow: %" PRIu64 " calls filled the stack of %" PRIu64
                     " bytes; raise stack-size or leave it out",
                     descent->recursion.depth, walk->call_stack_bytes);
}

struct recursion *visit_past_limit(struct recursion *recursion, struct step step, uintptr_t frame)
{
    struct descent *descent = descent_of(recursion);
    uint64_t used = descent->origin - frame;
    if (descent->on_own_stack || used > descent->allowed_bytes || !have_own_stack(descent)) {
        descent->status = fail_at(descent, used);
        return NULL;
    }

    uintptr_t origin = descent->origin, lowest = recursion->lowest_frame;
    uintptr_t limit = recursion->frame_limit;
    descent->crossing = step;
    descent->used_at_crossing = used;
    descent->on_own_stack = true;
    call_stack_run(&descent->own, descend_on_own_stack, descent);
    descent->on_own_stack = false;
    descent->origin = origin;
    recursion->lowest_frame = lowest;
    recursion->frame_limit = limit;
    return descent->status ? NULL : recursion;
}

enum maze_status walk_by_recursion(struct draws *draws, void *grid, visit_function *visit)
{
    const struct walk *walk = draws->walk;
    struct maze_job *job = walk->job;
    if (walk->call_stack_bytes != MAZE_AUTO && walk->call_stack_bytes > physical_bytes())
        return maze_fail(job->error, MAZE_OUT_OF_MEMORY,
                         "out of memory: a stack-size of %" PRIu64
                         " bytes is more than this machine's %" PRIu64,
                         walk->call_stack_bytes, physical_bytes());

    struct descent descent = {
        .recursion = {.grid = grid, .order = draws->batch},
        .walk = walk,
        .visit = visit,
        .draws = draws,
        .allowed_bytes = MIN(walk->call_stack_bytes, job->env.memory_limit - job->heap_bytes),
    };
    descend(&descent, first_step(walk), 0,
            walk_cells(walk) <= SMALL_MAZE_CELLS ? BORROWED_BYTES : 0);
    call_stack_unmap(&descent.own);

    struct maze_usage *usage = &walk->maze->usage;
    usage->max_depth = descent.recursion.deepest;
    usage->stack_peak_bytes = usage->path_peak_bytes = descent.peak_bytes;
    return descent.status;
}
