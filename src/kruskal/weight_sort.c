/* Two radix passes order the keys by enough of their top bits that few are left out of place. An
 * insertion sort then moves those. */
#include "kruskal/weight_sort.h"
#include "core/compiler.h"

#include <string.h>

enum { KEYS_IN_A_GROUP = 8, KEYS_BETWEEN_CHECKPOINTS = 1 << 18 };

/* Two digits tell apart at least 32 times as many values as there are keys, or all weights. */
static unsigned digit_bits(uint64_t count)
{
    unsigned count_bits = 64 - (unsigned)__builtin_clzll(count | 1);
    return MIN(count_bits / 2 + 3, 16);
}

static size_t tally_count(uint64_t count)
{
    return (size_t)2 << digit_bits(count);
}

bool weight_sort_alloc(struct maze_job *job, uint32_t capacity, void *spare,
                       struct weight_sort *sort)
{
    sort->keys = maze_alloc(job, weight_sort_bytes(capacity), 1);
    if (!sort->keys)
        return false;
    sort->spare = spare;
    sort->tallies = (uint32_t *)(sort->keys + capacity);
    return true;
}

uint64_t weight_sort_bytes(uint64_t capacity)
{
    return capacity * sizeof(uint64_t) + tally_count(capacity) * sizeof(uint32_t);
}

struct digit {
    unsigned shift;
    uint32_t mask;
    uint32_t *places; /* for each value, how many keys have it; then, where the next one goes */
};

static uint32_t *place_of(struct digit digit, uint64_t key)
{
    return &digit.places[key >> digit.shift & digit.mask];
}

static void tallies_to_places(struct digit digit)
{
    for (uint32_t value = 0, place = 0; value <= digit.mask; value++) {
        uint32_t tally = digit.places[value];
        digit.places[value] = place;
        place += tally;
    }
}

/* Places first and keys after: a tally would otherwise wait for the store of the key before. */
ALWAYS_INLINE void move_group(const uint64_t *from, uint64_t *to, struct digit digit)
{
    uint32_t places[KEYS_IN_A_GROUP];
#pragma GCC unroll 8
    for (size_t i = 0; i < KEYS_IN_A_GROUP; i++)
        places[i] = (*place_of(digit, from[i]))++;
#pragma GCC unroll 8
    for (size_t i = 0; i < KEYS_IN_A_GROUP; i++)
        to[places[i]] = from[i];
}

static enum maze_status distribute(const uint64_t *from, uint64_t *to, size_t count,
                                   struct digit digit, struct maze_job *job)
{
    tallies_to_places(digit);
    size_t i = 0;
    for (; i + KEYS_IN_A_GROUP <= count; i += KEYS_IN_A_GROUP) {
        if (i % KEYS_BETWEEN_CHECKPOINTS == 0 && job && maze_checkpoint(job, i, count))
            return MAZE_CANCELLED;
        move_group(from + i, to, digit);
    }
    for (; i < count; i++)
        to[(*place_of(digit, from[i]))++] = from[i];
    return MAZE_OK;
}

static void insertion_sort(uint64_t *keys, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        for (size_t place = i; place > 0 && UNLIKELY(keys[place - 1] > key); place--) {
            keys[place] = keys[place - 1];
            keys[place - 1] = key;
        }
    }
}

enum maze_status weight_sort_run(const struct weight_sort *sort, uint32_t count,
                                 struct maze_job *job)
{
    unsigned bits = digit_bits(count);
    uint32_t values = UINT32_C(1) << bits;
    struct digit low = {64 - 2 * bits, values - 1, sort->tallies};
    struct digit high = {64 - bits, values - 1, sort->tallies + values};

    memset(sort->tallies, 0, tally_count(count) * sizeof *sort->tallies);
    for (size_t i = 0; i < count; i++) {
        ++*place_of(low, sort->keys[i]);
        ++*place_of(high, sort->keys[i]);
    }
    if (distribute(sort->keys, sort->spare, count, low, job) ||
        distribute(sort->spare, sort->keys, count, high, job))
        return MAZE_CANCELLED;
    insertion_sort(sort->keys, count);
    return MAZE_OK;
}
