/* What `recursive`, `iterative` and `bitpacked` share: a layout and a stack make a generator. */
#ifndef MAZE_GENERATORS_BACKTRACKER_H
#define MAZE_GENERATORS_BACKTRACKER_H

#include "layouts/layout.h"

extern const struct layout *const layouts[];
extern const char *const layout_names[];

#define LAYOUT_OPTION                                                                              \
    {                                                                                              \
        .name = "layout", .summary = "how the grid lies in memory", .type = MAZE_OPTION_CHOICE,    \
        .choices = layout_names                                                                    \
    }

struct backtracker {
    const struct layout *layout;
    enum walk_stack stack;
    uint64_t call_stack_bytes; /* for STACK_CALLS; MAZE_AUTO for as much as it takes */
};

uint64_t backtracker_memory(struct backtracker backtracker, const struct maze_request *request);

enum maze_status backtracker_generate(struct backtracker backtracker, struct maze_job *job,
                                      const struct maze_request *request, struct maze *maze);

#endif
