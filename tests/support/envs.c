#include "support/envs.h"

struct maze_env env_number(unsigned number)
{
    static const unsigned threads[ALL_ENVS / SIMD_ENVS] = {1, 2, 5};
    struct maze_env env = threaded_env(threads[number / SIMD_ENVS]);
    env.simd_cap = MAZE_SIMD_SCALAR + number % SIMD_ENVS;
    return env;
}
