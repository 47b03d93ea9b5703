/* Error rates of whole runs, stopping rule included, on simulated machines that drift by 30% and
 * sometimes stall. The seeds are fixed, so the counts are too. */
#include "results/stopping.h"
#include "results/summary.h"
#include "support/samples.h"

#include <math.h>

enum { SIDE = 64, RUNS = 1000, BUDGET_ROUNDS = 40 };

struct machine {
    double noise;   /* the standard deviation of a sample's log time */
    double outlier; /* the chance that a sample takes up to three times as long */
};

struct rates {
    int verdicts[VERDICTS], missed, stopped_early;
};

static double normal(GRand *random)
{
    return sqrt(-2 * log(1 - g_rand_double(random))) * cos(2 * G_PI * g_rand_double(random));
}

/* Returns the number of rounds. The machine's speed moves on with every sample. */
static uint32_t simulate_run(GArray *samples, struct machine machine, double ratio, GRand *random)
{
    double phase = g_rand_double_range(random, 0, 2 * G_PI);
    uint32_t rounds = 0;
    do {
        for (uint32_t turn = 0; turn < 2; turn++) {
            bool second = (rounds + turn) % 2;
            phase += 0.03;
            double time = 1e6 * (second ? ratio : 1) * (1 + 0.15 * sin(phase)) *
                          exp(machine.noise * normal(random));
            if (g_rand_double(random) < machine.outlier)
                time *= g_rand_double_range(random, 1, 3);
            add_sample(samples, second ? "second" : "first", SIDE, rounds, time);
        }
        rounds++;
    } while (rounds < BUDGET_ROUNDS && !intervals_are_tight(samples, SIDE, SIDE, "first"));
    return rounds;
}

static struct rates simulate(struct machine machine, double ratio, int runs)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    struct rates rates = {0};
    for (int run = 0; run < runs; run++) {
        g_autoptr(GArray) samples = new_samples();
        rates.stopped_early += simulate_run(samples, machine, ratio, random) < BUDGET_ROUNDS;
        g_autoptr(Summary) summary = summarise(&(struct source){.samples = samples}, 1);
        const struct result *second = summary->results->pdata[1];
        rates.verdicts[second->verdict]++;
        rates.missed += !(second->ratio.low <= ratio && ratio <= second->ratio.high);
    }
    print_message("noise %.3f, outliers %.2f, ratio %.2f: of %d runs, %d missed it, %d faster, "
                  "%d slower, %d same, %d stopped early\n",
                  machine.noise, machine.outlier, ratio, runs, rates.missed,
                  rates.verdicts[VERDICT_FASTER], rates.verdicts[VERDICT_SLOWER],
                  rates.verdicts[VERDICT_SAME], rates.stopped_early);
    return rates;
}

/* The rule does most harm where the noise leaves it to chance whether a run stops. */
static void intervals_hold_95_percent_of_the_time(void **state)
{
    (void)state;
    static const struct machine machines[] = {{0.012, 0}, {0.018, 0.02}, {0.05, 0.1}};
    int missed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(machines); i++) {
        struct rates rates = simulate(machines[i], 1, RUNS);
        missed += rates.missed;
        assert_in_range(rates.verdicts[VERDICT_FASTER] + rates.verdicts[VERDICT_SLOWER], 0,
                        RUNS / 20);
    }
    assert_in_range(missed, 3 * RUNS / 50, 3 * RUNS / 20);
}

static void five_percent_is_found(void **state)
{
    (void)state;
    assert_in_range(simulate((struct machine){0.03, 0.1}, 1.05, 200).verdicts[VERDICT_SLOWER], 180,
                    200);
    assert_in_range(simulate((struct machine){0.03, 0.1}, 0.95, 200).verdicts[VERDICT_FASTER], 180,
                    200);
}

static void a_quiet_machine_stops_early_and_says_same(void **state)
{
    (void)state;
    struct rates rates = simulate((struct machine){0.005, 0.02}, 1, 200);
    assert_in_range(rates.stopped_early, 195, 200);
    assert_in_range(rates.verdicts[VERDICT_SAME], 195, 200);
}

static void the_difference_has_no_say_in_when_to_stop(void **state)
{
    (void)state;
    struct machine machine = {0.018, 0.02};
    struct rates equal = simulate(machine, 1, 100), tenfold = simulate(machine, 10, 100);
    assert_in_range(equal.stopped_early, 10, 90);
    assert_int_equal(equal.stopped_early, tenfold.stopped_early);
    assert_int_equal(equal.missed, tenfold.missed);
}

static void it_looks_only_at_set_rounds(void **state)
{
    (void)state;
    for (uint32_t rounds = 0; rounds <= 41; rounds++) {
        g_autoptr(GArray) samples = new_samples();
        add_rounds(samples, "first", SIDE, rounds, 1e6);
        add_rounds(samples, "first", 2 * SIDE, 50, 1e6);
        assert_int_equal(intervals_are_tight(samples, SIDE, SIDE, NULL),
                         rounds == 12 || rounds == 18 || rounds == 27 || rounds == 40);
    }
}

static void failures_are_not_waited_for(void **state)
{
    (void)state;
    g_autoptr(GArray) samples = new_samples();
    add_failure(samples, "first", SIDE, 0, SAMPLE_TIMEOUT);
    assert_true(intervals_are_tight(samples, SIDE, SIDE, NULL));
    add_rounds(samples, "second", SIDE, 12, 1e6);
    assert_true(intervals_are_tight(samples, SIDE, SIDE, NULL));
    for (uint32_t rep = 0; rep < 12; rep++)
        add_sample(samples, "unsteady", SIDE, rep, 1e6 * (1 + rep));
    assert_false(intervals_are_tight(samples, SIDE, SIDE, NULL));
}

/* The rounds alternate between two ratios, which are then the ends of the interval. */
static void tight_means_two_percent_from_end_to_end(void **state)
{
    (void)state;
    static const double widths[] = {1.019, 1.021};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_autoptr(GArray) samples = new_samples();
        for (uint32_t rep = 0; rep < 12; rep++) {
            add_sample(samples, "first", SIDE, rep, 1e6);
            add_sample(samples, "second", SIDE, rep, rep % 2 ? 3e6 * widths[i] : 3e6);
        }
        assert_int_equal(intervals_are_tight(samples, SIDE, SIDE, NULL), widths[i] < 1.02);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_hold_95_percent_of_the_time),
        cmocka_unit_test(five_percent_is_found),
        cmocka_unit_test(a_quiet_machine_stops_early_and_says_same),
        cmocka_unit_test(the_difference_has_no_say_in_when_to_stop),
        cmocka_unit_test(it_looks_only_at_set_rounds),
        cmocka_unit_test(failures_are_not_waited_for),
        cmocka_unit_test(tight_means_two_percent_from_end_to_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
