#include "core/simd.h"

static enum maze_simd best_supported(void)
{
#ifdef __x86_64__
    /* Not every compiler can ask for lzcnt, but no processor has bmi2 without it. */
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                    __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
        return wide ? MAZE_SIMD_AVX512 : MAZE_SIMD_AVX2;
    }
#endif
    return MAZE_SIMD_SCALAR;
}

enum maze_simd maze_simd_in_use(enum maze_simd cap)
{
    enum maze_simd best = best_supported();
    return cap == MAZE_SIMD_BEST || cap > best ? best : cap;
}

const char *maze_simd_name(enum maze_simd simd)
{
    static const char *const names[] = {"best", "scalar", "avx2", "avx512"};
    return names[simd];
}
