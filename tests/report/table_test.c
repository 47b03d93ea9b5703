#include "report/escape.h"
#include "report/table.h"
#include "support/test.h"

#include <math.h>

static char *printed(enum table_style style)
{
    static const struct table_column columns[] = {
        {"name", false}, {"unused", false}, {"time", true}, {NULL, false}};
    g_autoptr(Table) table = table_new(columns);
    static const char *const names[] = {"é|<b>", "x\033y"};
    for (int i = 0; i < 2; i++) {
        table_start_group(table);
        table_add(table, "%s", names[i]);
        table_add(table, "%s", "");
        table_add_number(table, i ? NAN : 1500, UNIT_NANOSECONDS);
    }
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    table_print(table, style, out);
    fclose(out);
    return text;
}

static void each_style_aligns_and_escapes(void **state)
{
    (void)state;
    g_autofree char *text = printed(TABLE_TEXT), *markdown = printed(TABLE_MARKDOWN);
    g_autofree char *html = printed(TABLE_HTML);
    assert_string_equal(text, "name      time\n"
                              "é|<b>  1.50 us\n"
                              "\n"
                              "x?y          -\n");
    assert_string_equal(markdown, "| name     |    time |\n"
                                  "|----------|--------:|\n"
                                  "| é\\|\\<b\\> | 1.50 us |\n"
                                  "| x?y      |       - |\n");
    assert_contains(html, "<td>é|&lt;b&gt;</td><td class=\"n\" data-order=\"1500\">1.50 us</td>");
}

static void numbers_round_into_the_right_unit(void **state)
{
    (void)state;
    static const struct {
        double value;
        enum unit unit;
        const char *text;
    } cases[] = {
        {0, UNIT_NUMBER, "0"},
        {0.012345, UNIT_NUMBER, "0.0123"},
        {9.996, UNIT_NUMBER, "10.0"},
        {1234567, UNIT_COUNT, "1,234,567"},
        {999.4, UNIT_NANOSECONDS, "999 ns"},
        {999.6, UNIT_NANOSECONDS, "1.00 us"},
        {4e12, UNIT_NANOSECONDS, "4000 s"},
        {512, UNIT_BYTES, "512 B"},
        {3 << 19, UNIT_BYTES, "1.50 MiB"},
        {0.1234, UNIT_SHARE, "12.3%"},
        {0.1234, UNIT_PERCENT, "12%"},
        {1.0042, UNIT_RATIO, "1.004"},
        {INFINITY, UNIT_RATIO, "-"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(human(cases[i].value, cases[i].unit).text, cases[i].text);
}

static void csv_fields_are_never_formulas(void **state)
{
    (void)state;
    g_autofree char *plain = csv_field("bsp:min-room=4"), *formula = csv_field("=SUM(1,\"2\")");
    assert_string_equal(plain, "bsp:min-room=4");
    assert_string_equal(formula, "\"'=SUM(1,\"\"2\"\")\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_style_aligns_and_escapes),
        cmocka_unit_test(numbers_round_into_the_right_unit),
        cmocka_unit_test(csv_fields_are_never_formulas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
