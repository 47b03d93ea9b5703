#include "support/program.h"
#include "support/samples.h"

#include <string.h>

static GArray *timed(uint32_t rounds, double wall_ns)
{
    GArray *samples = new_samples();
    add_rounds(samples, "a", 64, rounds, wall_ns);
    return samples;
}

static void the_gate_fails_only_past_its_limit(void **state)
{
    (void)state;
    store_results("old", "{}", timed(8, 1000));
    store_results("new", "{}", timed(8, 1100));
    struct outcome outcome = shell("mazebench compare old new --fail-above 5");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "1.100  1.097 to 1.103  slower");
    assert_contains(outcome.out, "regression");
    assert_contains(outcome.err, "1 regression: over 5% slower");
    assert_contains(shell_ok("mazebench compare old new --fail-above 9.9 2>&1"), "may be over");
    assert_contains(shell_ok("mazebench compare old new --fail-above 10.2 2>&1"), "may be over");
    assert_null(strstr(shell_ok("mazebench compare old new --fail-above 11 2>&1"), "may be over"));
    assert_int_equal(shell("mazebench compare old new --fail-above=5%%").status, 1);
    assert_contains(shell_ok("mazebench compare old new --markdown"), "| slower ");
    assert_contains(shell_ok("mazebench compare new old --fail-above 0"), "faster");
    assert_contains(shell_ok("mazebench compare old old --fail-above 0"), "same");
}

static void too_few_samples_do_not_pass_for_a_clean_bill(void **state)
{
    (void)state;
    store_results("old", "{}", timed(3, 1000));
    store_results("new", "{}", timed(3, 5000));
    struct outcome outcome = shell("mazebench compare old new --fail-above 5");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "too few samples");
    assert_contains(shell_ok("mazebench compare old old --fail-above 5"), "unsure");
}

static void a_new_failure_is_a_regression(void **state)
{
    (void)state;
    GArray *samples = timed(8, 500);
    add_failure(samples, "a", 64, 8, SAMPLE_STACK_OVERFLOW);
    store_results("old", "{}", timed(8, 1000));
    store_results("new", "{}", samples);
    struct outcome outcome = shell("mazebench compare old new --fail-above 50");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "now fails");
    assert_contains(shell_ok("mazebench compare new old --fail-above 5"), "now works");
    assert_contains(shell_ok("mazebench compare new new --fail-above 5"), "still fails");
}

static void differences_are_listed(void **state)
{
    (void)state;
    GArray *old = timed(8, 1000), *new = timed(8, 1000);
    add_rounds(old, "dropped", 64, 8, 1000);
    add_rounds(new, "a", 128, 8, 1000);
    g_array_index(new, struct sample, 3).digest++;
    store_results("old", "{'machine': {'cpu': 'One'}, 'build': {'flags': '-O2'}}", old);
    store_results("new", "{'machine': {'cpu': 'Two'}, 'build': {'flags': '-O3'}}", new);
    const char *said = shell_ok("mazebench compare old new --fail-above 5 2>&1");
    assert_true(g_regex_match_simple("64x64 +dropped .* only in old", said, 0, 0));
    assert_true(g_regex_match_simple("128x128 +a .* only in new", said, 0, 0));
    assert_contains(said, "machines differ, so the times are not comparable: cpu (One and Two)");
    assert_contains(said, "builds differ: flags (-O2 and -O3)");
    assert_contains(said, "digests differ in 1 of 1 rows");
    assert_null(strstr(shell_ok("mazebench compare old old 2>&1"), "differ"));
}

/* The drift would hide 4% from any comparison that did not pair the rounds. */
static void two_builds_in_one_folder_are_paired(void **state)
{
    (void)state;
    GArray *samples = new_samples();
    for (uint32_t rep = 0; rep < 8; rep++) {
        add_sample(samples, "a", 64, rep, 1000 * (1 + rep))->other_build = true;
        add_sample(samples, "a", 64, rep, 1040 * (1 + rep));
    }
    store_results("both", "{}", samples);
    struct outcome outcome = shell("mazebench compare both --fail-above 3");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "1.040 to 1.040");
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    GArray *other = new_samples();
    add_rounds(other, "b", 64, 8, 1000);
    store_results("old", "{}", timed(8, 1000));
    store_results("other", "{}", other);
    assert_refused("mazebench compare", "two results folders");
    assert_refused("mazebench compare old", "needs a second folder");
    assert_refused("mazebench compare old old old", "is a third");
    assert_refused("mazebench compare old nowhere", "nowhere");
    assert_refused("mazebench compare old old --fail-above lots", "--fail-above");
    assert_refused("mazebench compare old other --fail-above 5", "in common");
}

static void a_new_generator_must_not_be_broken(void **state)
{
    (void)state;
    GArray *samples = timed(8, 1000);
    add_failure(samples, "added", 64, 0, SAMPLE_INVALID);
    store_results("old", "{}", timed(8, 1000));
    store_results("new", "{}", samples);
    assert_int_equal(shell("mazebench compare old new --fail-above 5").status, 1);
    shell_ok("mazebench compare new new --fail-above 5");
}

static void every_sample_counts_when_one_side_has_more(void **state)
{
    (void)state;
    GArray *samples = timed(6, 1000);
    for (uint32_t rep = 6; rep < 60; rep++)
        add_sample(samples, "a", 64, rep, 2000);
    store_results("old", "{}", timed(6, 1000));
    store_results("new", "{}", samples);
    assert_int_equal(shell("mazebench compare old new --fail-above 50").status, 1);
    assert_contains(shell_ok("mazebench compare new old"), "faster");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(the_gate_fails_only_past_its_limit),
        program_test(too_few_samples_do_not_pass_for_a_clean_bill),
        program_test(a_new_failure_is_a_regression),
        program_test(differences_are_listed),
        program_test(two_builds_in_one_folder_are_paired),
        program_test(bad_requests_are_refused),
        program_test(a_new_generator_must_not_be_broken),
        program_test(every_sample_counts_when_one_side_has_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
