/* Disjoint sets of the numbers from 0 up, merged by rank. */
#ifndef MAZE_KRUSKAL_DISJOINT_SETS_H
#define MAZE_KRUSKAL_DISJOINT_SETS_H

#include "core/compiler.h"

#include <maze/job.h>

#define SETS_MEMBER_BYTES (sizeof(uint32_t) + sizeof(uint8_t))

/* The caller fills in `parent`. A root is its own parent. */
struct sets {
    uint32_t *parent;
    uint8_t *rank;
};

/* Returns false when memory runs out. */
static inline bool sets_alloc(struct maze_job *job, uint32_t members, struct sets *sets)
{
    sets->parent = maze_alloc(job, members, SETS_MEMBER_BYTES);
    if (sets->parent)
        sets->rank = (uint8_t *)(sets->parent + members);
    return sets->parent != NULL;
}

/* Another member of the same set, and nearly always its root. With no branch and no store, many
 * of these can be under way at once. */
ALWAYS_INLINE uint32_t sets_climb(struct sets sets, uint32_t member)
{
#pragma GCC unroll 6
    for (int step = 0; step < 6; step++)
        member = sets.parent[member];
    return member;
}

ALWAYS_INLINE uint32_t sets_root(struct sets sets, uint32_t member)
{
    while (UNLIKELY(sets.parent[member] != member))
        member = sets.parent[member] = sets.parent[sets.parent[member]];
    return member;
}

/* Takes two different roots. The one of higher rank stays a root. Both parents are stored, so that
 * later loads need not wait to learn which one changed. */
ALWAYS_INLINE void sets_merge(struct sets sets, uint32_t a, uint32_t b)
{
    uint8_t rank_a = sets.rank[a], rank_b = sets.rank[b];
    uint32_t root = rank_a < rank_b ? b : a;
    sets.parent[a] = sets.parent[b] = root;
    sets.rank[a] = (uint8_t)(rank_a + (rank_a == rank_b));
}

#endif
