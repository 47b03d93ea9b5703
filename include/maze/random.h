/* Random numbers: SplitMix64 (Steele, Lea and Flood, 2014). Each draw is a function of its
 * position alone, so threads and vector lanes can draw in any order and get the same bits. */
#ifndef MAZE_RANDOM_H
#define MAZE_RANDOM_H

#include <maze/api.h>

MAZE_BEGIN_API

#define MAZE_RANDOM_STEP UINT64_C(0x9e3779b97f4a7c15)

struct maze_random {
    uint64_t state;
};

/* A bijection in which every input bit affects every output bit. */
static inline uint64_t maze_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* Neighbouring seeds give unrelated sequences. */
static inline struct maze_random maze_random_seeded(uint64_t seed)
{
    struct maze_random random = {maze_mix(seed + MAZE_RANDOM_STEP)};
    return random;
}

static inline uint64_t maze_random_next(struct maze_random *random)
{
    return maze_mix(random->state += MAZE_RANDOM_STEP);
}

/* What `maze_random_next` would return after `position` earlier calls. */
static inline uint64_t maze_random_at(struct maze_random random, uint64_t position)
{
    return maze_mix(random.state + (position + 1) * MAZE_RANDOM_STEP);
}

/* Turns 64 random bits into a number below `bound`, with a bias of at most bound / 2^64. */
static inline uint64_t maze_scale(uint64_t bits, uint64_t bound)
{
    return (uint64_t)(__extension__(unsigned __int128) bits * bound >> 64);
}

static inline uint64_t maze_random_below(struct maze_random *random, uint64_t bound)
{
    return maze_scale(maze_random_next(random), bound);
}

MAZE_END_API

#endif
