#include "support/test.h"

static void counts_are_plain_digits(void **state)
{
    (void)state;
    uint64_t count;
    assert_true(maze_parse_count("18446744073709551615", &count));
    assert_int_equal(count, UINT64_MAX);
    assert_true(maze_parse_count("010", &count));
    assert_int_equal(count, 10);

    const char *bad[] = {"", "-5", "+5", " 5", "5 ", "1e99", "0x10", "8K", "18446744073709551616"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(maze_parse_count(bad[i], &count));
}

static void byte_units_are_powers_of_1024(void **state)
{
    (void)state;
    const struct {
        const char *text;
        uint64_t bytes;
    } good[] = {{"7", 7}, {"256K", 256 << 10}, {"8m", 8 << 20}, {"5G", UINT64_C(5) << 30}};
    uint64_t bytes;
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
        assert_true(maze_parse_bytes(good[i].text, &bytes));
        assert_int_equal(bytes, good[i].bytes);
    }

    const char *bad[] = {"", "K", "8MM", "8X", "1.5G", "-1K", "17179869184G"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(maze_parse_bytes(bad[i], &bytes));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_plain_digits),
        cmocka_unit_test(byte_units_are_powers_of_1024),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
