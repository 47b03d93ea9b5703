/* Compiling one kernel for each instruction set. The only place that names their features. */
#ifndef MAZE_CORE_SIMD_H
#define MAZE_CORE_SIMD_H

#include <maze/env.h>

#ifdef __x86_64__
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define TARGET_AVX512                                                                              \
    __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,avx2,bmi,bmi2,lzcnt,popcnt")))
#else
#define TARGET_AVX2
#define TARGET_AVX512
#endif

/* Defines `kernel_variants`, a table to index with `maze_job_simd`, of copies of an ALWAYS_INLINE
 * `kernel` that returns nothing. Within `arguments`, `simd` is the copy's instruction set:
 *
 *     SIMD_VARIANTS(count_row, (const uint64_t *row, size_t *sum), (row, sum));
 *     count_row_variants[maze_job_simd(job)](row, &sum);
 */
#define SIMD_VARIANTS(kernel, parameters, arguments)                                               \
    SIMD_VARIANT(, MAZE_SIMD_SCALAR, kernel##_scalar, parameters, kernel arguments)                \
    SIMD_VARIANT(TARGET_AVX2, MAZE_SIMD_AVX2, kernel##_avx2, parameters, kernel arguments)         \
    SIMD_VARIANT(TARGET_AVX512, MAZE_SIMD_AVX512, kernel##_avx512, parameters, kernel arguments)   \
    static __typeof__(kernel##_scalar) *const kernel##_variants[] = {                              \
        [MAZE_SIMD_SCALAR] = kernel##_scalar,                                                      \
        [MAZE_SIMD_AVX2] = kernel##_avx2,                                                          \
        [MAZE_SIMD_AVX512] = kernel##_avx512}

#define SIMD_VARIANT(target, level, name, parameters, call)                                        \
    target static void name parameters                                                             \
    {                                                                                              \
        __attribute__((unused)) const enum maze_simd simd = (level);                               \
        call;                                                                                      \
    }

#endif
