#include "results/statistics.h"
#include "support/test.h"

#include <math.h>

enum { MOST = 40, MOST_PAIRS = MOST * MOST };

static void quantiles_interpolate(void **state)
{
    (void)state;
    double values[] = {10, 40, 20, 80};
    sort_values(values, 4);
    assert_near(quantile(values, 4, 0), 10, 0);
    assert_near(quantile(values, 4, 0.25), 17.5, 1e-12);
    assert_near(quantile(values, 4, 0.5), 30, 1e-12);
    assert_near(quantile(values, 3, 0.5), 20, 0);
    assert_near(quantile(values, 4, 1), 80, 0);
    assert_true(isnan(quantile(values, 0, 0.5)));
}

/* Holds an interval against the list of all pairs. `ways[k]` counts the equally likely outcomes in
 * which k pairs lie below the true value. Returns whether there was an interval. */
static bool check_against_list(struct interval found, double *pairs, size_t count,
                               const double *ways)
{
    sort_values(pairs, count);
    assert_near(found.estimate, quantile(pairs, count, 0.5), 1e-12);
    if (isnan(found.low))
        return false;
    size_t left_out = 0;
    while (pairs[left_out] < found.low - 1e-12)
        left_out++;
    assert_near(found.low, pairs[left_out], 1e-12);
    assert_near(found.high, pairs[count - 1 - left_out], 1e-12);

    double all = 0, misses = 0;
    for (size_t k = 0; k <= count; k++) {
        all += ways[k];
        misses += k <= left_out ? 2 * ways[k] : 0;
    }
    assert_near(misses / all, count > 300 ? 0.037 : 0.02, count > 300 ? 0.003 : 0.02);
    return true;
}

static void centre_has_its_exact_coverage(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double values[MOST], means[MOST_PAIRS], ways[MOST_PAIRS] = {1};
    for (size_t n = 1; n <= MOST; n++) {
        /* The value of rank n adds n to the count, or nothing. */
        for (size_t k = MOST_PAIRS - 1; k >= n; k--)
            ways[k] += ways[k - n];
        values[n - 1] = exp(g_rand_double_range(random, -2, 2));
        size_t count = 0;
        for (size_t i = 0; i < n; i++)
            for (size_t j = i; j < n; j++)
                means[count++] = (values[i] + values[j]) / 2;
        assert_int_equal(check_against_list(estimate_centre(values, n), means, count, ways),
                         n >= 6);
    }
}

/* The coefficients of the Gaussian binomial (m + n choose m). */
static void count_orderings(size_t m, size_t n, double *ways)
{
    ways[0] = 1;
    for (size_t i = 1; i <= m; i++) {
        for (size_t k = m * n; k >= n + i; k--)
            ways[k] -= ways[k - n - i];
        for (size_t k = i; k <= m * n; k++)
            ways[k] += ways[k - i];
    }
}

static void shift_has_its_exact_coverage(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    static const size_t counts[][2] = {{1, 1}, {3, 3}, {4, 4}, {5, 9}, {10, 6}, {20, 24}};
    for (size_t c = 0; c < G_N_ELEMENTS(counts); c++) {
        size_t m = counts[c][0], n = counts[c][1];
        double before[MOST], after[MOST], differences[MOST_PAIRS], ways[MOST_PAIRS] = {0};
        for (size_t i = 0; i < MOST; i++) {
            before[i] = g_rand_double(random);
            after[i] = 2 + 3 * g_rand_double(random);
        }
        for (size_t k = 0; k < m * n; k++)
            differences[k] = after[k % n] - before[k / n];
        count_orderings(m, n, ways);
        assert_int_equal(
            check_against_list(estimate_shift(before, m, after, n), differences, m * n, ways),
            m >= 4);
    }
}

static void equal_values_give_themselves(void **state)
{
    (void)state;
    double values[] = {3, 3, 3, 3, 3, 3, 3};
    struct interval centre = estimate_centre(values, G_N_ELEMENTS(values));
    assert_true(centre.estimate == 3 && centre.low == 3 && centre.high == 3);
    assert_true(isnan(estimate_centre(values, 0).estimate));
    assert_true(isnan(estimate_shift(values, 7, values, 0).estimate));
}

static void slope_is_least_squares(void **state)
{
    (void)state;
    assert_near(fit_slope((double[]){1, 2, 3, 6}, (double[]){5, 4, 9, 10}, 4), 8.0 / 7, 1e-12);
    assert_true(isnan(fit_slope((double[]){0.1, 0.1, 0.1}, (double[]){1, 2, 3}, 3)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_interpolate),
        cmocka_unit_test(centre_has_its_exact_coverage),
        cmocka_unit_test(shift_has_its_exact_coverage),
        cmocka_unit_test(equal_values_give_themselves),
        cmocka_unit_test(slope_is_least_squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
