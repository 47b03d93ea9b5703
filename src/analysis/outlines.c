/* Each region has one outline round its outside and one inside each loop, and its cells outnumber
 * its passages by one, less one for each loop. So over the whole maze
 *
 *     2 * loops = outlines + passages - cells.
 *
 * A passage south carries both outlines of its column straight down and adds one passage and one
 * cell, so it needs no work. Only two things do. A passage east joins the outlines on either side
 * of the wall that ends there, and counts as a passage. A south wall joins the two outlines of its
 * column, and counts as a cell. A corridor from west to east within one word counts as one passage,
 * and cells that stand alone are never looked at. */
#include "analysis/outlines.h"
#include "core/simd.h"

#include <string.h>

_Static_assert(MAZE_MAX_SIDE <= UINT32_MAX / 4, "every end has a 32-bit number");

/* The joins in one word of a row. The nth bit of `odd` and the nth of `even` give the columns of
 * the two ends; bit 0 stands for `odd_end` or `even_end`. */
struct joins {
    uint64_t odd, even;
    uint32_t odd_end, even_end;
};

struct queue {
    struct joins *next;
    size_t joins;
};

/* Short rows are queued until they come to this many words. */
enum { SHORTEST_QUEUE = 64 };

bool outlines_begin(struct maze_job *job, uint32_t width, bool open_top, struct outlines *outlines)
{
    /* One block, since on a small maze each costs as much as many rows. */
    uint32_t ends = 2 * width;
    size_t words = maze_row_words(width), queue_length = SHORTEST_QUEUE + 2 * words;
    struct joins *queued = maze_alloc(job, 1,
                                      queue_length * sizeof *queued + words * sizeof(uint64_t) +
                                          (ends << open_top) * sizeof(uint32_t));
    if (!queued)
        return false;
    uint64_t *north = (uint64_t *)(queued + queue_length);
    uint32_t *partner = (uint32_t *)(north + words);
    *outlines = (struct outlines){width, partner, north, queued, .twice_loops = 0};
    if (!open_top) {
        for (uint32_t end = 0; end < ends; end++)
            partner[end] = end ^ 1;
        return true;
    }
    for (uint32_t end = 0; end < ends; end++)
        partner[end] = ends + end, partner[ends + end] = end;
    memset(north, 0xff, words * sizeof *north);
    north[words - 1] = maze_last_word_mask(width);
    return true;
}

/* Ties two ends together, and starts a new outline in their place. Returns whether that finished
 * an outline. */
ALWAYS_INLINE bool join(uint32_t *partner, size_t left, size_t right)
{
    uint32_t of_left = partner[left], of_right = partner[right];
    partner[of_left] = of_right, partner[of_right] = of_left;
    partner[left] = (uint32_t)right, partner[right] = (uint32_t)left;
    return of_left == right;
}

/* Adds a word to the queue, but keeps it only if it holds a join. */
ALWAYS_INLINE void enqueue(struct queue *queue, struct joins joins)
{
    *queue->next = joins;
    queue->next += joins.odd != 0;
    queue->joins += count_ones(joins.odd);
}

/* Returns the row's passages less its cells, as counted above. */
ALWAYS_INLINE int64_t enqueue_row(struct queue *queue, const uint64_t *north, struct maze_row row,
                                  size_t words)
{
    size_t before = queue->joins;
    for (size_t i = 0; i < words; i++) {
        uint64_t east = row.east[i], through = east & east << 1 & ~(north[i] | row.south[i]);
        uint32_t first_end = (uint32_t)i * 128;
        enqueue(queue, (struct joins){east & ~through, east & ~(through >> 1), first_end + 1,
                                      first_end + 2});
    }
    size_t corridors = queue->joins - before;
    for (size_t i = 0; i < words; i++) {
        uint64_t east = row.east[i], west = to_the_west(row.east + i);
        uint64_t walls = ((east ^ west) | (east & 1) | north[i]) & ~row.south[i];
        uint32_t first_end = (uint32_t)i * 128;
        enqueue(queue, (struct joins){walls, walls, first_end + 1, first_end});
    }
    return (int64_t)corridors - (int64_t)(queue->joins - before - corridors);
}

/* Returns how many outlines were finished. A loop for each word would end in a mispredicted branch
 * and cost more than its joins, so one loop runs through all of them. */
ALWAYS_INLINE int64_t make_joins(uint32_t *partner, const struct joins *word, size_t count)
{
    int64_t finished = 0;
    uint64_t odd = word->odd, even = word->even;
    while (count--) {
        finished += join(partner, word->odd_end + 2 * (uint32_t)__builtin_ctzll(odd),
                         word->even_end + 2 * (uint32_t)__builtin_ctzll(even));
        odd &= odd - 1, even &= even - 1;
        uint64_t spent = -(uint64_t)(odd == 0);
        odd |= word[1].odd & spent, even |= word[1].even & spent;
        word = (const struct joins *)((const char *)word + (sizeof *word & spent));
    }
    return finished;
}

ALWAYS_INLINE void trace(struct outlines *outlines, struct maze_bitmap rows)
{
    size_t words = maze_row_words(rows.width);
    const uint64_t *north = outlines->north;
    for (uint32_t y = 0; y < rows.height;) {
        struct queue queue = {.next = outlines->queued};
        int64_t surplus = 0;
        for (; y < rows.height && queue.next < outlines->queued + SHORTEST_QUEUE; y++) {
            struct maze_row row = maze_bitmap_row(&rows, y);
            surplus += enqueue_row(&queue, north, row, words);
            north = row.south;
        }
        outlines->twice_loops +=
            surplus + make_joins(outlines->partner, outlines->queued, queue.joins);
    }
    memmove(outlines->north, north, words * sizeof *north);
}

SIMD_VARIANTS(trace, (struct outlines * outlines, const struct maze_bitmap *rows),
              (outlines, *rows));

void trace_outlines(struct outlines *outlines, const struct maze_bitmap *rows, enum maze_simd simd)
{
    trace_variants[simd](outlines, rows);
}

void stack_outlines(const struct outlines *above, struct outlines *band)
{
    size_t ends = 2 * (size_t)band->width;
    band->twice_loops += above->twice_loops;
    for (size_t end = 0; end < ends; end++)
        if (end < above->partner[end])
            band->twice_loops += join(band->partner, ends + end, ends + above->partner[end]);
}
