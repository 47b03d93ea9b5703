/* Making and comparing mazes in tests. Each function fails the test if it cannot do its job. */
#ifndef TESTS_SUPPORT_MAZES_H
#define TESTS_SUPPORT_MAZES_H

#include "support/test.h"

struct maze_request request_for(const char *spec, uint32_t width, uint32_t height, uint64_t seed);
struct maze *make_maze(const char *spec, uint32_t width, uint32_t height, uint64_t seed);

/* A maze with every wall standing, and its bitmap to carve into. */
struct maze *blank_maze(uint32_t width, uint32_t height, bool has_solid,
                        struct maze_bitmap **bitmap);

/* Whether two mazes have the same size and the same rows. */
bool same_rows(const struct maze *a, const struct maze *b);

/* An environment with `count` real threads. */
struct maze_env threaded_env(unsigned count);

/* Calls `attempt` with an allocator whose first allocation fails, then one whose second does, and
 * so on until it succeeds. Each failure must be MAZE_OUT_OF_MEMORY, and nothing may leak. */
void assert_survives_failing_allocations(enum maze_status (*attempt)(const struct maze_env *,
                                                                     void *context,
                                                                     struct maze_error *),
                                         void *context);

#endif
