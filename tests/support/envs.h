/* The ways in which libmaze can be run, none of which may change an answer. */
#ifndef TESTS_SUPPORT_ENVS_H
#define TESTS_SUPPORT_ENVS_H

#include "support/mazes.h"

enum { SIMD_ENVS = 3, ALL_ENVS = 9 };

/* The first SIMD_ENVS are each instruction set on one thread; the rest add threads. */
struct maze_env env_number(unsigned number);

#endif
