/* The verifier's answers, for tests. Each function fails the test if it cannot do its job. */
#ifndef TESTS_SUPPORT_VERDICTS_H
#define TESTS_SUPPORT_VERDICTS_H

#include "support/test.h"

#include <maze/verify.h>

/* Fails with the first broken invariant unless the maze keeps its promises. */
#define assert_valid_maze(maze) check_valid_maze(maze, __FILE__, __LINE__)

void check_valid_maze(const struct maze *maze, const char *file, int line);

struct maze_verdict verdict_of(const struct maze *maze);
uint64_t digest_of(const struct maze *maze);
struct maze_texture texture_of(const struct maze *maze);

#endif
