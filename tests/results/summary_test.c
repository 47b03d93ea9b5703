#include "report/headline.h"
#include "results/figures.h"
#include "support/samples.h"

#include <math.h>

static Summary *summary_of(const GArray *samples, const char *baseline)
{
    return summarise(&(struct source){.samples = samples, .baseline = baseline}, 1);
}

static const struct result *result_at(const Summary *summary, size_t index)
{
    assert_in_range(index, 0, summary->results->len - 1);
    return summary->results->pdata[index];
}

static void verdicts_follow_the_interval(void **state)
{
    (void)state;
    static const struct {
        double low, high;
        const char *verdict;
    } cases[] = {
        {0.981, 1.019, "same"},  {1.005, 1.015, "same"},   {0.979, 1.01, "unsure"},
        {0.99, 1.021, "unsure"}, {1.001, 1.021, "slower"}, {0.5, 0.999, "faster"},
        {1, 3, "unsure"},        {0.3, 1, "unsure"},       {NAN, NAN, "unsure"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(verdict_name(judge((struct interval){1, cases[i].low, cases[i].high})),
                            cases[i].verdict);
}

static void medians_and_figures_come_from_the_ok_samples(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    static const double times[] = {500, 100, 9000, 300, 200};
    for (uint32_t rep = 0; rep < G_N_ELEMENTS(times); rep++)
        add_sample(samples, "a", 10, rep, times[rep])->measures[CYCLES] =
            rep < 2 ? times[rep] : NAN;
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    const struct result *a = result_at(summary, 0);
    assert_true(a->fastest == 100 && a->lower_quartile == 200 && a->medians[WALL_NS] == 300 &&
                a->upper_quartile == 500 && a->slowest == 9000);
    assert_near(a->medians[CYCLES], 300, 0);
    assert_true(isnan(a->medians[TLB_MISSES]));
    assert_near(ns_per_cell(a), 3, 0);
    assert_near(bytes_per_cell(a), 3, 0);
    assert_near(allocator_bytes_per_cell(a), 3.5, 0);
    assert_near(bytes_per_level(a), 8, 0);
    assert_near(depth_share(a), 0.25, 0);
}

/* The machine slows a thousandfold, the rows are out of order, and each side lacks a round. */
static void ratios_are_taken_within_rounds(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    for (uint32_t rep = 0; rep <= 10; rep++) {
        if (rep != 2)
            add_sample(samples, "a", 8, rep, exp2(rep));
        if (rep != 3)
            add_sample(samples, "b", 8, 10 - rep, 1.1 * exp2(10 - rep));
    }
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    g_autoptr(Summary) reversed = summary_of(samples, "b");
    assert_near(result_at(summary, 1)->ratio.low, 1.1, 1e-9);
    assert_near(result_at(summary, 1)->ratio.high, 1.1, 1e-9);
    assert_int_equal(result_at(summary, 1)->verdict, VERDICT_SLOWER);
    assert_near(result_at(reversed, 0)->ratio.estimate, 1 / 1.1, 1e-9);
    assert_int_equal(result_at(reversed, 0)->verdict, VERDICT_FASTER);
}

static void five_rounds_are_too_few(void **state)
{
    (void)state;
    for (uint32_t rounds = 1; rounds <= 6; rounds++) {
        g_autoptr(GArray) samples = new_samples();
        add_rounds(samples, "a", 8, rounds, 100);
        add_rounds(samples, "b", 8, rounds, 900);
        /* The same row again is no new evidence. */
        add_rounds(samples, "a", 8, rounds, 100);
        add_rounds(samples, "b", 8, rounds, 900);
        g_autoptr(Summary) summary = summary_of(samples, NULL);
        assert_int_equal(summary->repeated, 2 * rounds);
        assert_near(result_at(summary, 1)->ratio.estimate, 9, 1e-9);
        assert_int_equal(result_at(summary, 1)->verdict,
                         rounds < 6 ? VERDICT_UNSURE : VERDICT_SLOWER);
    }
}

static void a_failure_on_either_side_rules_out_a_ratio(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    add_rounds(samples, "a", 8, 10, 900);
    add_rounds(samples, "b", 8, 9, 100);
    add_failure(samples, "b", 8, 9, SAMPLE_TIMEOUT);
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    g_autoptr(Summary) reversed = summary_of(samples, "b");
    const struct result *b = result_at(summary, 1);
    assert_true(b->status == SAMPLE_TIMEOUT && b->failures == 1 && b->rounds.count == 9);
    assert_true(isnan(b->ratio.estimate) && b->verdict == VERDICT_UNSURE);
    assert_true(isnan(result_at(reversed, 0)->ratio.estimate));
}

static void each_generator_is_held_against_its_other_build(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    for (uint32_t rep = 0; rep < 6; rep++) {
        add_sample(samples, "a", 8, rep, 200);
        add_sample(samples, "a", 8, rep, 100)->other_build = true;
        add_sample(samples, "b", 8, rep, 4000)->other_build = true;
        add_sample(samples, "b", 8, rep, 1000);
        add_sample(samples, "b", 8, rep, 1000)->threads = 2;
        add_sample(samples, "new", 8, rep, 1000);
    }
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    assert_string_equal(result_at(summary, 0)->series->label, "a (other build)");
    assert_near(result_at(summary, 1)->ratio.estimate, 2, 1e-9);
    assert_near(result_at(summary, 3)->ratio.estimate, 0.25, 1e-9);
    assert_null(result_at(summary, 4)->baseline);
    assert_null(result_at(summary, 5)->baseline);
    g_autofree char *sentence = headline(summary);
    assert_contains(sentence, "1 faster, 1 slower, 0 same, 2 unsure");
}

static void speed_up_is_over_the_same_generator(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    add_sample(samples, "serial", 8, 0, 50);
    add_sample(samples, "parallel", 8, 0, 250)->threads = 4;
    add_sample(samples, "parallel", 8, 0, 750)->measures[VERIFY_NS] *= 2;
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    assert_true(isnan(speed_up(result_at(summary, 0))));
    assert_near(speed_up(result_at(summary, 1)), 1, 1e-9);
    assert_near(speed_up(result_at(summary, 2)), 3, 1e-9);
    assert_near(verify_speed_up(result_at(summary, 2)), 2, 1e-9);
}

static void growth_leaves_out_thin_grids_and_failures(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    for (uint32_t side = 16; side <= 256; side *= 2)
        add_sample(samples, "a", side, 0, 7 * pow(side, 3));
    add_sample(samples, "a", 100, 0, 7 * pow(100, 3))->measures[HEAP_PEAK_BYTES] = NAN;
    add_sample(samples, "a", 1000, 0, 1)->width = 1;
    add_sample(samples, "a", 512, 0, 1);
    add_failure(samples, "a", 512, 1, SAMPLE_TIMEOUT);
    add_sample(samples, "narrow-range", 100, 0, 5);
    add_sample(samples, "narrow-range", 110, 0, 4);
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    const struct series *a = summary->series->pdata[0], *narrow = summary->series->pdata[1];
    assert_near(a->time_exponent, 1.5, 1e-9);
    assert_near(a->memory_exponent, 1, 1e-9);
    assert_true(isnan(narrow->time_exponent));
}

static void the_headline_claims_only_what_is_shown(void **state)
{
    (void)state;
    static const struct {
        uint32_t rounds;
        double second_time;
        const char *claim;
    } cases[] = {
        {6, 50, "At 10x10, b is the fastest, at 0.501 ns a cell; the runner-up, a, takes 2.000 "},
        {6, 101, "a and b are the fastest, within 2% of each other"},
        {5, 900, "a has the lowest time, but there are too few rounds to tell it from b"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) samples = new_samples();
        add_rounds(samples, "a", 10, cases[i].rounds, 100);
        add_rounds(samples, "b", 10, cases[i].rounds, cases[i].second_time);
        add_sample(samples, "wrong", 10, 0, 1);
        add_failure(samples, "wrong", 10, 1, SAMPLE_INVALID);
        g_autoptr(Summary) summary = summary_of(samples, NULL);
        g_autofree char *sentence = headline(summary);
        assert_contains(sentence, cases[i].claim);
        assert_contains(sentence, "At 10x10, wrong made an invalid maze.");
    }
}

static void one_digest_is_enough_to_differ(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    for (uint32_t rep = 0; rep < 3; rep++) {
        add_sample(samples, "a", 8, rep, 1);
        add_sample(samples, "b", 8, rep, 2)->digest += rep == 1;
        add_sample(samples, "c", 8, rep, 3);
    }
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    g_autofree char *sentence = same_mazes_sentence(summary);
    assert_string_equal(sentence, "The same mazes at 8x8, by digest: a = c.");
}

static void rounds_with_different_seeds_are_not_paired(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    add_sample(samples, "a", 8, 0, 100);
    add_sample(samples, "b", 8, 0, 200)->seed++;
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    assert_true(isnan(result_at(summary, 1)->ratio.estimate));
}

static void a_repeat_cannot_hide_a_failure_and_a_skip_is_none(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    add_sample(samples, "a", 8, 0, 100);
    add_failure(samples, "a", 8, 0, SAMPLE_CRASHED);
    add_failure(samples, "a", 8, 1, SAMPLE_SKIPPED);
    g_autoptr(Summary) summary = summary_of(samples, NULL);
    assert_int_equal(result_at(summary, 0)->failures, 1);
    assert_int_equal(result_at(summary, 0)->rounds.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_follow_the_interval),
        cmocka_unit_test(medians_and_figures_come_from_the_ok_samples),
        cmocka_unit_test(ratios_are_taken_within_rounds),
        cmocka_unit_test(five_rounds_are_too_few),
        cmocka_unit_test(a_failure_on_either_side_rules_out_a_ratio),
        cmocka_unit_test(each_generator_is_held_against_its_other_build),
        cmocka_unit_test(speed_up_is_over_the_same_generator),
        cmocka_unit_test(growth_leaves_out_thin_grids_and_failures),
        cmocka_unit_test(the_headline_claims_only_what_is_shown),
        cmocka_unit_test(one_digest_is_enough_to_differ),
        cmocka_unit_test(rounds_with_different_seeds_are_not_paired),
        cmocka_unit_test(a_repeat_cannot_hide_a_failure_and_a_skip_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
