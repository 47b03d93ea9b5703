/* Sorting items by weights that are spread out, as random ones are, in linear time. */
#ifndef MAZE_KRUSKAL_WEIGHT_SORT_H
#define MAZE_KRUSKAL_WEIGHT_SORT_H

#include <maze/job.h>

struct weight_sort {
    uint64_t *keys; /* filled in by the caller, with `weight_key` */
    uint64_t *spare;
    uint32_t *tallies;
};

/* Keys compare by weight, and then by item. */
static inline uint64_t weight_key(uint32_t weight, uint32_t item)
{
    return (uint64_t)weight << 32 | item;
}

static inline uint32_t key_weight(uint64_t key)
{
    return (uint32_t)(key >> 32);
}

static inline uint32_t key_item(uint64_t key)
{
    return (uint32_t)key;
}

/* Makes room for `capacity` keys. The sort overwrites `spare`, which has room for as many. Returns
 * false when memory runs out. */
bool weight_sort_alloc(struct maze_job *job, uint32_t capacity, void *spare,
                       struct weight_sort *sort);

/* What `weight_sort_alloc` takes. */
uint64_t weight_sort_bytes(uint64_t capacity);

/* Puts the first `count` keys in ascending order. It reaches checkpoints only if it is given a
 * `job`, and otherwise cannot fail. */
enum maze_status weight_sort_run(const struct weight_sort *sort, uint32_t count,
                                 struct maze_job *job);

#endif
