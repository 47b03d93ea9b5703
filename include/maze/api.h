/* The version, and the brackets that make declarations public and callable from C++. */
#ifndef MAZE_API_H
#define MAZE_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MAZE_VERSION "1.0.0"

#ifdef __cplusplus
#define MAZE_BEGIN_API                                                                             \
    _Pragma("GCC visibility push(default)") extern "C"                                             \
    {
#define MAZE_END_API                                                                               \
    }                                                                                              \
    _Pragma("GCC visibility pop")
#else
#define MAZE_BEGIN_API _Pragma("GCC visibility push(default)")
#define MAZE_END_API _Pragma("GCC visibility pop")
#endif

#endif
