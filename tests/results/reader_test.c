#include "support/program.h"
#include "support/samples.h"

static void store_clean(void)
{
    GArray *samples = new_samples();
    add_rounds(samples, "b", 64, 6, 1234.5);
    add_rounds(samples, "a", 64, 6, 98765.5);
    add_failure(samples, "a", 128, 0, SAMPLE_TIMEOUT);
    store_results("run", "{'plan': {'generators': ['b', 'a']}}", samples);
    shell_ok("mazebench plot run --no-plots && cp run/samples.csv clean.csv && "
             "mv run/summary.csv expected.csv");
}

static void a_spreadsheet_changes_nothing(void **state)
{
    (void)state;
    static const char *const filters[] = {
        "sed '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/'",
        "tr '\\n' '\\r'",
        "head -c -1",
        "sed 's/[^,]*/\"&\"/g'",
        "tr , ';'",
        "tr ,. ';,'",
        "sed 's/,/ , /g'",
        "sed -E 's/([0-9]+)\\.([0-9]+)/\"\\1,\\2\"/g'",
        "tr , '\\t' | iconv -f UTF-8 -t UTF-16",
        "sed '1i sep=,' | sed '1i My results, from Monday'",
        "sed 'G; 3a ,,,,,'",
        "sed 's/$/,,/'",
        "sed 's/NaN//g'",
        "sed '1s/.*/\\U&/; s/,ok,/,OK,/'",
        "sed 's/,64,64,/,64.0,64.00,/; s/1234.5/1.2345E+03/'",
        "sed '1s/^/note,/; 1!s/^/\"x, y\",/'",
        "awk -F, '{ for (i = NF; i > 1; i--) printf \"%s,\", $i; print $1 }'",
        "awk 'NR == 1 { header = $0 } NR == 5 { print header } 1'",
        "{ read -r header; echo \"$header\"; sort; }",
    };
    store_clean();
    for (size_t i = 0; i < G_N_ELEMENTS(filters); i++)
        shell_ok("{ %s; } <clean.csv >run/samples.csv && ! cmp -s clean.csv run/samples.csv && "
                 "mazebench plot run --no-plots && cmp expected.csv run/summary.csv",
                 filters[i]);
}

static void damage_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"sed 1d", "no header"},
        {"sed 1s/wall_ns/time/", "no column named wall_ns"},
        {"sed 1s/cpu_ns/wall_ns/", "more than one column named wall_ns"},
        {"sed '2s/1234.5/\"1,234\"/'", "line 2: wall_ns '1,234' may hold a thousands separator"},
        {"tr , ';' | sed 2s/1234.5/1.234/", "'1.234' may hold a thousands separator"},
        {"sed 2s/1234.5/1234,5/", "fields, but the header has"},
        {"sed '3s/,[^,]*$//; s/$/\\r/'", "samples.csv, line 3: "},
        {"sed 2s/1234.5/fast/", "wall_ns 'fast' is not a number"},
        {"sed 2s/1234.5/1e999/", "is not a number"},
        {"sed 2s/1234.5/NaN/", "wall_ns is no time"},
        {"sed 2s/1234.5/-5/", "wall_ns is no time"},
        {"sed 2s/,ok,/,fine,/", "status 'fine' is not ok, invalid"},
        {"sed 2s/,64,/,0,/", "width '0' is not a whole number from 1 up"},
        {"sed 2s/,64,1,/,64,1.84467E+19,/", "seed '1.84467E+19' has been rounded"},
        {"sed '2s/[^,]*$/1.23457E+15/'", "digest '1.23457E+15' has been rounded"},
        {"sed '2s/b/\\x00/'", "zero byte"},
        {"head -n 1", "holds no samples"},
        {"true", "holds no samples"},
    };
    store_clean();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        shell_ok("{ %s; } <clean.csv >run/samples.csv", cases[i][0]);
        assert_refused("mazebench plot run", cases[i][1]);
    }
    shell_ok("test ! -e run/summary.csv");
}

static void a_digest_may_lack_its_leading_zeros(void **state)
{
    (void)state;
    shell_ok("for digest in 00000000000000ab AB ac; do "
             "printf 'generator,width,height,seed,rep,status,wall_ns,digest\\n"
             "a,8,8,1,0,ok,100,%%s\\n' $digest >$digest.csv; done");
    assert_null(strstr(shell_ok("mazebench compare 00000000000000ab.csv AB.csv 2>&1"), "digest"));
    assert_contains(shell_ok("mazebench compare AB.csv ac.csv 2>&1"), "digest");
}

static void a_missing_ratio_is_explained(void **state)
{
    (void)state;
    shell_ok("printf '%%s\\n' generator,width,height,seed,rep,status,wall_ns "
             "a,8,8,1,0,ok,100 b,8,8,2,0,ok,100 >seeds.csv && "
             "sed 's/,2,/,1,/' seeds.csv >sound.csv && sed 2s/ok/timeout/ sound.csv >failed.csv");
    assert_contains(shell_ok("mazebench plot seeds.csv --no-plots 2>&1"),
                    "b has no ratio at 8x8, because its baseline a has no row with the same rep");
    assert_contains(shell_ok("mazebench plot failed.csv --no-plots 2>&1"), "a failed there");
    const char *sound = shell_ok("mazebench plot sound.csv --no-plots 2>&1");
    assert_null(strstr(sound, "no ratio"));
    assert_contains(sound, "summary: results/");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(a_spreadsheet_changes_nothing),
        program_test(damage_is_named),
        program_test(a_digest_may_lack_its_leading_zeros),
        program_test(a_missing_ratio_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
