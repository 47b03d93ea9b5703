/* A call stack of its own for deep recursion. Pages cost memory only once they are touched. */
#ifndef MAZE_WALK_CALL_STACK_H
#define MAZE_WALK_CALL_STACK_H

#include <maze/job.h>

struct call_stack {
    char *mapping; /* NULL if there is none */
    size_t mapped_bytes;
    char *top;
    size_t bytes; /* for frames; under them lie a reserve for callbacks and a guard */
};

/* Maps a stack of `bytes`, or of less where the address space is limited. Returns false if there
 * is no room for any. */
bool call_stack_map(struct call_stack *stack, const struct maze_job *job, size_t bytes);

/* Calls `function` on the stack. */
void call_stack_run(const struct call_stack *stack, void (*function)(void *), void *argument);

void call_stack_unmap(const struct call_stack *stack);

#endif
