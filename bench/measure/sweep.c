#include "measure/sweep.h"
#include "measure/outside_code.h"
#include "results/failure.h"
#include "results/stopping.h"

#include <math.h>

/* Of one entrant at one size. */
struct tally {
    uint32_t samples, at_limit;
    bool failure_told;
};

/* One size of the plan. */
struct course {
    struct grid_size size;
    struct tally *tallies; /* by entrant */
    GArray *samples;
    double seconds;
    bool finished;
};

struct sweep {
    const struct plan *plan;
    const struct observer *observer;
    struct journal *journal;
    GHashTable *stored; /* from a sample's key to its index in the journal */
    GHashTable *outside_code;
    struct course *courses;
    size_t course_count, entrant_count;
    double seconds;
    double cells_done, cells_per_round;
    uint32_t round;
};

static char *key_of(const struct sample *sample)
{
    return g_strdup_printf("%s %u %d %u %u %u", sample->generator, sample->threads,
                           sample->other_build, sample->width, sample->height, sample->rep);
}

static GHashTable *index_samples(const GArray *samples)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (size_t i = 0; i < samples->len; i++)
        g_hash_table_insert(index, key_of(&g_array_index(samples, struct sample, i)),
                            g_memdup2(&i, sizeof i));
    return index;
}

static bool find_stored(const struct sweep *sweep, struct sample *sample)
{
    g_autofree char *key = key_of(sample);
    const size_t *index = g_hash_table_lookup(sweep->stored, key);
    if (index)
        *sample = g_array_index(journal_samples(sweep->journal), struct sample, *index);
    return index != NULL;
}

static bool hit_a_limit(enum sample_status status)
{
    return status == SAMPLE_TIMEOUT || status == SAMPLE_OUT_OF_MEMORY ||
           status == SAMPLE_STACK_OVERFLOW;
}

/* Whether every try at a grid that fits inside this one hit a limit. Fewer cells would not be
 * enough: a one-wide grid overflows a stack in which a larger square fits. */
static bool is_hopeless(const struct sweep *sweep, const struct course *course, size_t entrant)
{
    for (const struct course *smaller = sweep->courses; smaller < course; smaller++) {
        const struct tally *tally = &smaller->tallies[entrant];
        if (smaller->size.width <= course->size.width &&
            smaller->size.height <= course->size.height && tally->samples > 0 &&
            tally->at_limit == tally->samples)
            return true;
    }
    return false;
}

static double cells_per_sample(struct grid_size size)
{
    return (double)cells_in(size) * batch_for(size);
}

static double share_done(const struct sweep *sweep)
{
    uint32_t rounds = plan_rounds(sweep->plan);
    if (rounds)
        return sweep->cells_done / (sweep->cells_per_round * rounds);
    double seconds_left = 0, fair_share = sweep->plan->budget / (double)sweep->course_count;
    for (size_t i = 0; i < sweep->course_count; i++)
        if (!sweep->courses[i].finished)
            seconds_left += fmax(fair_share - sweep->courses[i].seconds, 0);
    double by_time = sweep->seconds > 0 ? sweep->seconds / (sweep->seconds + seconds_left) : 0;
    return fmin(fmax(by_time, sweep->seconds / sweep->plan->budget),
                sweep->cells_done / sweep->cells_per_round);
}

static bool measure(const struct sweep *sweep, const struct order *order, bool other_build,
                    struct taken *taken, GError **error)
{
    const struct observer *observer = sweep->observer;
    struct launch launch = {.program = other_build ? sweep->plan->against : NULL,
                            .keep_waiting = observer->keep_waiting,
                            .context = observer->context};
    observer->starting(observer->context,
                       &(struct position){order, sweep->round, share_done(sweep)});
    if (!observer->keep_waiting(observer->context, STAGE_STARTING, 0))
        return fail_with(error, "interrupted");
    return take_sample(order, &launch, taken, error) &&
           outside_code_unchanged(sweep->outside_code, error);
}

static void count(struct sweep *sweep, struct course *course, struct tally *tally,
                  const struct sample *sample)
{
    double seconds = fmax(sample->measures[ELAPSED_NS], 0) / 1e9;
    tally->samples++;
    tally->at_limit += hit_a_limit(sample->status);
    g_array_append_vals(course->samples, sample, 1);
    course->seconds += seconds;
    sweep->seconds += seconds;
    sweep->cells_done += cells_per_sample(course->size);
}

static void label(struct sample *sample, struct entrant entrant, uint32_t rep)
{
    sample->other_build = entrant.other_build;
    sample->rep = rep;
}

static bool take_turn(struct sweep *sweep, struct course *course, size_t index, GError **error)
{
    struct entrant entrant = plan_entrant(sweep->plan, index);
    struct tally *tally = &course->tallies[index];
    uint32_t rep = plan_rep(sweep->plan, sweep->round);
    struct order order = plan_order(sweep->plan, entrant, course->size, rep);
    struct taken taken = {.sample = sample_for(&order)};
    label(&taken.sample, entrant, rep);

    if (!find_stored(sweep, &taken.sample)) {
        if (!is_hopeless(sweep, course, index) &&
            !measure(sweep, &order, entrant.other_build, &taken, error))
            return false;
        label(&taken.sample, entrant, rep);
        if (!journal_append(sweep->journal, &taken.sample, error))
            return false;
        if (taken.sample.status > SAMPLE_OK && !tally->failure_told) {
            sweep->observer->failed(sweep->observer->context, &taken);
            tally->failure_told = true;
        }
    }
    count(sweep, course, tally, &taken.sample);
    return true;
}

/* Each size has an equal part of the budget. To reach a verdict it may draw on the others' parts,
 * and may use its own even after they have drawn on that. */
static bool has_time(const struct sweep *sweep, const struct course *course)
{
    bool left_in_all = sweep->seconds < sweep->plan->budget;
    bool left_in_part = course->seconds < sweep->plan->budget / (double)sweep->course_count;
    return sweep->round < ROUNDS_FOR_A_VERDICT ? left_in_all || left_in_part
                                               : left_in_all && left_in_part;
}

static bool needs_round(const struct sweep *sweep, const struct course *course)
{
    const struct plan *plan = sweep->plan;
    if (plan->reps)
        return sweep->round < plan_rounds(plan);
    if (sweep->round == 0)
        return true;
    return has_time(sweep, course) && sweep->round < MOST_ROUNDS &&
           !intervals_are_tight(course->samples, course->size.width, course->size.height,
                                plan->baseline);
}

static bool run_rounds(struct sweep *sweep, GError **error)
{
    for (bool more = true; more; sweep->round++) {
        more = false;
        size_t first = sweep->round + sweep->plan->shard;
        for (size_t i = 0; i < sweep->course_count; i++) {
            struct course *course = &sweep->courses[i];
            course->finished = course->finished || !needs_round(sweep, course);
            more |= !course->finished;
            for (size_t turn = 0; !course->finished && turn < sweep->entrant_count; turn++)
                if (!take_turn(sweep, course, (first + turn) % sweep->entrant_count, error))
                    return false;
        }
    }
    return true;
}

bool run_sweep(const struct plan *plan, struct journal *journal, const struct observer *observer,
               GError **error)
{
    g_autoptr(GHashTable) stored = index_samples(journal_samples(journal));
    g_autoptr(GHashTable) outside_code = outside_code_now(plan->against);
    g_autofree struct course *courses = g_new(struct course, plan->sizes->len);
    struct sweep sweep = {.plan = plan,
                          .observer = observer,
                          .journal = journal,
                          .stored = stored,
                          .outside_code = outside_code,
                          .courses = courses,
                          .course_count = plan->sizes->len,
                          .entrant_count = plan_entrant_count(plan)};
    for (size_t i = 0; i < sweep.course_count; i++) {
        courses[i] = (struct course){.size = plan_size(plan, i),
                                     .tallies = g_new0(struct tally, sweep.entrant_count),
                                     .samples = g_array_new(false, false, sizeof(struct sample))};
        sweep.cells_per_round += cells_per_sample(courses[i].size) * (double)sweep.entrant_count;
    }
    bool done = run_rounds(&sweep, error);
    for (size_t i = 0; i < sweep.course_count; i++) {
        g_free(courses[i].tallies);
        g_array_unref(courses[i].samples);
    }
    return done;
}
