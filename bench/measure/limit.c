#include "measure/limit.h"

#include <glib.h>
#include <math.h>

struct search {
    unsigned seeds;
    square_sampler *take;
    void *context;
    uint32_t largest_finished;
    struct limit limit;
};

static void note_finished(struct search *search, uint32_t side, const struct sample *sample)
{
    search->largest_finished = MAX(search->largest_finished, side);
    double depth = sample->measures[MAX_DEPTH];
    if (depth > search->limit.max_depth || isnan(search->limit.max_depth)) {
        search->limit.max_depth = depth;
        search->limit.frame_bytes = sample->measures[STACK_PEAK_BYTES] / depth;
    }
}

/* Whether any seed ends with `wanted`. */
static bool any_seed(struct search *search, uint32_t side, enum sample_status wanted)
{
    for (unsigned tried = 0; tried < search->seeds && search->limit.status == SAMPLE_OK; tried++) {
        struct sample sample = search->take(side, tried, search->context);
        search->limit.last_side = side;
        if (sample.status == SAMPLE_OK)
            note_finished(search, side, &sample);
        else if (sample.status != SAMPLE_STACK_OVERFLOW)
            search->limit.status = sample.status;
        if (sample.status == wanted)
            return true;
    }
    return false;
}

static bool all_finish(struct search *search, uint32_t side)
{
    return !any_seed(search, side, SAMPLE_STACK_OVERFLOW);
}

static bool any_finishes(struct search *search, uint32_t side)
{
    return any_seed(search, side, SAMPLE_OK);
}

/* `holds` is true at `low`. From `side`, grows by a quarter until it is not, and then bisects. */
static uint32_t last_side_where(bool (*holds)(struct search *, uint32_t), struct search *search,
                                uint32_t low, uint32_t side)
{
    for (uint32_t high = 0; high != low + 1 && search->limit.status == SAMPLE_OK;) {
        *(holds(search, side) ? &low : &high) = side;
        side = high ? low + (high - low) / 2 : low + low / 4 + 1;
    }
    return low;
}

struct limit find_limit(uint32_t guess, unsigned seeds, square_sampler *take, void *context)
{
    struct search search = {.seeds = seeds,
                            .take = take,
                            .context = context,
                            .limit = {.status = SAMPLE_OK, .max_depth = NAN, .frame_bytes = NAN}};
    search.limit.all_finish = last_side_where(all_finish, &search, 0, guess);
    uint32_t low = search.largest_finished;
    search.limit.none_finishes = last_side_where(any_finishes, &search, low, low + low / 8 + 1) + 1;
    return search.limit;
}
