/* The search, on made-up generators whose limits are known. */
#include "measure/limit.h"
#include "support/test.h"

#include <math.h>

enum { SEEDS = 3, FRAME_BYTES = 48 };

struct model {
    uint32_t largest[SEEDS]; /* the side that each seed finishes */
    uint32_t times_out_from; /* 0 for never */
    unsigned runs;
};

static struct sample take(uint32_t side, unsigned index, void *context)
{
    struct model *model = context;
    assert_true(side > 0 && index < SEEDS);
    model->runs++;
    struct sample sample = blank_sample();
    sample.status = side <= model->largest[index] ? SAMPLE_OK : SAMPLE_STACK_OVERFLOW;
    if (model->times_out_from && side >= model->times_out_from)
        sample.status = SAMPLE_TIMEOUT;
    sample.measures[MAX_DEPTH] = side;
    sample.measures[STACK_PEAK_BYTES] = (double)side * FRAME_BYTES;
    return sample;
}

static void both_ends_of_the_band_are_exact_from_any_guess(void **state)
{
    (void)state;
    static const uint32_t guesses[] = {1, 2, 17, 100, 5000};
    for (uint32_t least = 0; least < 120; least++)
        for (size_t i = 0; i < G_N_ELEMENTS(guesses); i++) {
            uint32_t most = least + least % 7 * 5;
            struct model model = {.largest = {least, least, least}};
            model.largest[least % SEEDS] = most;
            struct limit limit = find_limit(guesses[i], SEEDS, take, &model);
            assert_int_equal(limit.status, SAMPLE_OK);
            assert_int_equal(limit.all_finish, least);
            assert_int_equal(limit.none_finishes, most + 1);
            assert_true(most ? limit.max_depth == most : isnan(limit.max_depth));
            assert_true(most ? limit.frame_bytes == FRAME_BYTES : isnan(limit.frame_bytes));
        }
}

static void the_search_bisects(void **state)
{
    (void)state;
    struct model model = {.largest = {30000, 31000, 33000}};
    assert_int_equal(find_limit(25000, SEEDS, take, &model).all_finish, 30000);
    assert_in_range(model.runs, 1, 2 * 16 * SEEDS);
}

static void another_failure_ends_the_search(void **state)
{
    (void)state;
    struct model model = {.largest = {900, 900, 900}, .times_out_from = 100};
    struct limit limit = find_limit(100, SEEDS, take, &model);
    assert_int_equal(limit.status, SAMPLE_TIMEOUT);
    assert_int_equal(limit.last_side, 100);
    assert_int_equal(model.runs, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ends_of_the_band_are_exact_from_any_guess),
        cmocka_unit_test(the_search_bisects),
        cmocka_unit_test(another_failure_ends_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
