#include "results/journal.h"
#include "results/reader.h"
#include "support/program.h"
#include "support/samples.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static char *store_two_rows(void)
{
    GArray *samples = new_samples();
    add_rounds(samples, "iterative:layout=bits", 64, 2, 1234.5);
    store_results(".", "{}", samples);
    return g_strdup(shell_ok("cat samples.csv"));
}

static void every_field_comes_back(void **state)
{
    (void)state;
    GArray *samples = new_samples();
    struct sample *written = add_sample(samples, "a:b=c", 1000000000, 4000000000, 12.5);
    written->height = 7;
    written->seed = UINT64_MAX;
    written->digest = 0x123;
    written->batch = 9;
    written->threads = 3;
    written->other_build = true;
    struct sample expected = *written;
    add_failure(samples, "a", 5, 0, SAMPLE_OUT_OF_MEMORY);
    store_results(".", "{}", samples);

    struct journal *journal = journal_open(".", NULL);
    const struct sample *read = (const void *)journal_samples(journal)->data;
    assert_int_equal(journal_samples(journal)->len, 2);
    assert_string_equal(read->generator, "a:b=c");
    assert_true(read->width == 1000000000 && read->height == 7 && read->rep == 4000000000);
    assert_true(read->seed == UINT64_MAX && read->has_digest && read->digest == 0x123);
    assert_true(read->batch == 9 && read->threads == 3 && read->other_build);
    for (int i = 0; i < MEASURES; i++)
        assert_true(read->measures[i] == expected.measures[i] ||
                    (isnan(read->measures[i]) && isnan(expected.measures[i])));
    assert_true(read[1].status == SAMPLE_OUT_OF_MEMORY && !read[1].has_digest);
    journal_close(journal);
}

static void a_cut_at_any_byte_loses_only_the_torn_row(void **state)
{
    (void)state;
    g_autofree char *whole = store_two_rows();
    size_t newlines = 0;
    for (size_t length = 0; whole[length]; newlines += whole[length++] == '\n') {
        assert_int_equal(truncate("samples.csv", (off_t)length), 0);
        size_t rows = newlines - (newlines > 0);

        g_autoptr(GArray) read = new_samples();
        size_t rest_of_row = strcspn(whole + length, "\n");
        bool torn, lacks_only_digest = rest_of_row == 16,
                   usable = !rest_of_row || lacks_only_digest;
        if (newlines) {
            assert_true(read_samples("samples.csv", read, &torn, NULL));
            assert_int_equal(read->len, rows + usable);
            assert_int_equal(torn, !usable && whole[length - 1] != '\n');
        }

        struct journal *journal = journal_open(".", NULL);
        assert_non_null(journal);
        assert_int_equal(journal_samples(journal)->len, rows);
        g_autoptr(GArray) again = new_samples();
        add_rounds(again, "iterative:layout=bits", 64, 2, 1234.5);
        for (size_t i = rows; i < again->len; i++)
            assert_true(journal_append(journal, &g_array_index(again, struct sample, i), NULL));
        journal_close(journal);
        g_autofree char *resumed = NULL;
        g_file_get_contents("samples.csv", &resumed, NULL, NULL);
        assert_string_equal(resumed, whole);
    }
}

static void a_second_writer_is_refused(void **state)
{
    (void)state;
    g_autoptr(GError) error = NULL;
    struct journal *first = journal_open(".", NULL);
    assert_null(journal_open(".", &error));
    assert_contains(error->message, "another run is writing");
    journal_close(first);
    struct journal *second = journal_open(".", NULL);
    assert_non_null(second);
    journal_close(second);
}

static void a_failed_write_leaves_whole_rows(void **state)
{
    (void)state;
    g_autofree char *before = store_two_rows();
    struct journal *journal = journal_open(".", NULL);
    struct sample sample = g_array_index(journal_samples(journal), struct sample, 0);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(before) + 10, usual.rlim_max});
    g_autoptr(GError) error = NULL;
    bool written = journal_append(journal, &sample, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(written);
    assert_contains(error->message, "cannot write ./samples.csv");
    assert_int_equal(journal_samples(journal)->len, 2);
    assert_string_equal(shell_ok("cat samples.csv"), before);
    journal_close(journal);
}

static void a_rearranged_file_is_left_alone(void **state)
{
    (void)state;
    g_free(store_two_rows());
    shell_ok("tr , ';' <samples.csv | head -c -1 >saved && cp saved samples.csv");
    g_autoptr(GError) error = NULL;
    assert_null(journal_open(".", &error));
    assert_contains(error->message, "saved by another program");
    shell_ok("cmp saved samples.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(every_field_comes_back),
        program_test(a_cut_at_any_byte_loses_only_the_torn_row),
        program_test(a_second_writer_is_refused),
        program_test(a_failed_write_leaves_whole_rows),
        program_test(a_rearranged_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
