#include "support/program.h"
#include "support/samples.h"

#include <string.h>

static GArray *two_generators(void)
{
    GArray *samples = new_samples();
    add_rounds(samples, "iterative", 64, 6, 1000);
    add_rounds(samples, "recursive", 64, 6, 2000);
    return samples;
}

/* A column of summary.csv, as its values with a space after each. */
static const char *column_of(const char *folder, const char *name)
{
    return shell_ok("awk -F, 'NR == 1 { while ($++i != \"%s\" && i < NF); next } "
                    "{ printf \"%%s \", $i }' %s/summary.csv",
                    name, folder);
}

/* Data for every chart: several sizes and shapes, threads, failures, and more than one panel. */
static void store_everything(void)
{
    static const char *const names[] = {"iterative", "b", "c", "d", "e", "f", "g", "h", "i_j"};
    GArray *samples = new_samples();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        add_rounds(samples, names[i], 16, 2, 1000 * (double)(i + 1));
        add_rounds(samples, names[i], 64, 2, 20000 * (double)(i + 1));
    }
    add_sample(samples, "b", 64, 0, 25000)->threads = 2;
    add_sample(samples, "b", 5000, 0, 25000)->width = 1;
    add_failure(samples, "c", 128, 0, SAMPLE_STACK_OVERFLOW);
    add_failure(samples, "never", 64, 0, SAMPLE_TIMEOUT);
    store_results("run",
                  "{'command': 'mazebench run -s 16,64', 'machine': {'cpu': 'Difference Engine', "
                  "'caches': [{'level': 1, 'bytes': 32768}]}}",
                  samples);
}

static void every_chart_is_drawn_and_redraws_itself(void **state)
{
    (void)state;
    store_everything();
    assert_null(strstr(shell_ok("mazebench plot run 2>&1"), "gnuplot"));
    shell_ok("sed -n 's/^CHART(\"\\([^\"]*\\).*/\\1/p' \"$SOURCE/plots/charts.def\" >names && "
             "test -s names && while read -r name; do grep -q '</svg>' run/$name.svg || exit; "
             "done <names && test $(grep -c '<img.*svg+xml' run/report.html) = $(wc -l <names)");
    const char *time = shell_ok("cat run/time.svg");
    assert_contains(time, "stack overflow at 128x128");
    assert_contains(time, "timeout at 64x64");
    assert_contains(time, "grids one cell wide");
    assert_contains(time, ">i_j<");
    assert_contains(shell_ok("cat run/working-set.svg"), "L1: 32.0 KiB");
    assert_contains(shell_ok("cat run/level-bytes.svg"), "b at 1x5000");
    assert_contains(shell_ok("cat run/memory.gp"), "\n256 3 NaN NaN\n4096 3 NaN NaN\n");
    shell_ok("mkdir apart && cp run/time.gp apart && cd apart && gnuplot time.gp && "
             "test $(grep -c '<text' time.svg) = $(grep -c '<text' ../run/time.svg)");
}

static void the_report_holds_everything_and_fetches_nothing(void **state)
{
    (void)state;
    GArray *samples = two_generators();
    add_failure(samples, "recursive", 128, 0, SAMPLE_STACK_OVERFLOW);
    store_results("run", "{'command': 'mazebench run -s 64', 'machine': {'cpu': 'Abacus'}}",
                  samples);
    const char *page = shell_ok("mazebench plot run >/dev/null && cat run/report.html");
    assert_contains(page, "At 64x64, iterative is the fastest");
    assert_contains(page, "<td>stack overflow</td>");
    assert_contains(page, "<img alt=\"recursive\" src=\"data:image/png;base64,iVBOR");
    assert_contains(page, "<dt>cpu</dt><dd>Abacus</dd>");
    assert_contains(page, "<pre>mazebench run -s 64</pre>");
    assert_false(g_regex_match_simple("(src|href)=\"(?!data:)|url\\(|@import", page, 0, 0));
}

/* The bar reaches ten times higher than any median, and the thin grid ten times higher again. */
static void each_panel_has_room_for_its_own_error_bars(void **state)
{
    (void)state;
    GArray *samples = two_generators();
    for (uint32_t rep = 0; rep < 5; rep++)
        add_sample(samples, "unsteady", 64, rep, 4096 * (rep < 3 ? 1 : 10));
    add_sample(samples, "unsteady", 4096, 0, 4096 * 100)->width = 1;
    store_results("run", "{}", samples);
    assert_contains(shell_ok("mazebench plot run >/dev/null && "
                             "grep -oP '<text>\\K[0-9.]+(?=<)' run/time.svg | xargs"),
                    " 5 10 80 90 100 120 ");
    assert_contains(shell_ok("cat run/ratio.svg"), "Time relative to iterative");
}

/* tests/results/format-1 is from a real run, and is never to be changed. The expected figures were
 * worked out apart from the program, from a list of all pairs of rounds. */
static void format_1_always_opens(void **state)
{
    (void)state;
    shell_ok("cp -r \"$SOURCE/tests/results/format-1\" run && chmod -R u+w run && "
             "mazebench plot run && mazebench compare run run --fail-above 0");
    assert_string_equal(column_of("run", "status"), "ok ok ok ok stack_overflow ok ");
    assert_string_equal(column_of("run", "wall_ns"),
                        "51063 103278.25000 36179.80000 2695014.50000 NaN 1029010 ");
    assert_string_equal(column_of("run", "ratio"), "1 2.01377 0.70956 1 NaN 0.37823 ");
    assert_string_equal(column_of("run", "ratio_low"), "1 1.98565 0.70366 1 NaN 0.36757 ");
    assert_string_equal(column_of("run", "ratio_high"), "1 2.11953 1.52066 1 NaN 0.62263 ");
    assert_string_equal(column_of("run", "verdict"), "same slower unsure same unsure faster ");
    assert_contains(shell_ok("cat run/working-set.svg"), "L2: 512 KiB");
    assert_contains(shell_ok("cat run/report.html"), "<pre>mazebench run -g iterative,");
}

static void a_baseline_without_samples_is_replaced(void **state)
{
    (void)state;
    store_results("run", "{'plan': {'baseline': 'renamed'}}", two_generators());
    assert_contains(shell_ok("mazebench plot run --no-plots 2>&1"), "renamed has no samples");
    assert_string_equal(column_of("run", "verdict"), "same slower ");
}

static void png_and_pdf_can_be_had(void **state)
{
    (void)state;
    GArray *samples = new_samples();
    add_failure(samples, "a", 8, 0, SAMPLE_OK);
    g_array_index(samples, struct sample, 0).measures[WALL_NS] = 100;
    store_results("run", "{}", samples);
    assert_null(strstr(shell_ok("mazebench plot run -f PNG 2>&1"), "gnuplot"));
    assert_null(strstr(shell_ok("mazebench plot run -f pdf,svg -f png -o out 2>&1"), "gnuplot"));
    assert_string_equal(shell_ok("head -c 4 run/time.png | tail -c 3; head -c 4 out/time.pdf"),
                        "PNG%PDF");
    shell_ok("test -s out/time.png");
    assert_string_equal(shell_ok("cd run && echo *.svg"), "ranking.svg time.svg\n");
}

static void without_gnuplot_the_rest_is_made(void **state)
{
    (void)state;
    store_results("my run", "{}", two_generators());
    const char *said = shell_ok("PATH=/nowhere \"$BUILD/mazebench\" plot 'my run' 2>&1");
    assert_contains(said, "no charts without gnuplot");
    assert_contains(said, "mazebench plot 'my run'");
    shell_ok("cd 'my run' && test -s summary.csv -a -s report.html -a ! -e time.svg");
}

static void labels_and_paths_stay_text(void **state)
{
    (void)state;
    static const char folder[] = "=<i>'`touch made`\"@x,\\n{y}_";
    store_results(folder, "{'command': '<script>x', 'machine': {'<u>': '<u>'}}", two_generators());
    store_results("plain", "{}", two_generators());
    shell_ok("sed -i 's/^recursive/`touch made`<b>\\xff/' plain/samples.csv");
    assert_null(strstr(shell_ok("mazebench plot ./=* plain -o both 2>&1"), "gnuplot"));
    assert_string_equal(shell_ok("find . -name made"), "");
    assert_contains(shell_ok("cat both/time.svg"), "iterative in =&lt;i>’`touch made`\"@x,∖n{y}_");
    assert_contains(shell_ok("cat both/summary.csv"), ",\"'=<i>'`touch made`\"\"@x,\\n{y}_\",");
    const char *page = shell_ok("cat both/report.html");
    assert_true(g_utf8_validate(page, -1, NULL));
    assert_false(g_regex_match_simple("<[ibu]>|<script>x", page, 0, 0));
}

static void overlaid_runs_keep_their_own_baselines(void **state)
{
    (void)state;
    store_results("a/run", "{}", two_generators());
    store_results("b/run", "{'plan': {'baseline': 'recursive'}}", two_generators());
    assert_contains(shell_ok("mazebench plot a/run b/run a/run/ --no-plots -o both"),
                    "recursive in b/run");
    assert_string_equal(column_of("both", "verdict"), "same slower faster same ");
    shell_ok("mazebench plot a/run --no-plots --baseline recursive");
    assert_string_equal(column_of("a/run", "ratio"), "0.50000 1 ");
    assert_string_equal(
        shell_ok("mazebench plot a/run b/run --no-plots --markdown | grep -vc '^|'; "
                 "ls results/*"),
        "0\nsummary.csv\n");
}

static void store_shard(uint32_t index, const char *cpu, double wall_ns)
{
    GArray *samples = new_samples();
    for (uint32_t rep = index; rep < 9; rep += 3) {
        add_sample(samples, "a", 64, rep, wall_ns);
        add_sample(samples, "b", 64, rep, 2 * wall_ns);
    }
    g_autofree char *folder = g_strdup_printf("run/shard-%u", index);
    g_autofree char *record = g_strdup_printf(
        "{'plan': {'shards': 3, 'reps': 9}, 'shard': %u, 'machine': {'cpu': '%s', 'host': 'n%u'}}",
        index, cpu, index);
    store_results(folder, record, samples);
}

static void shards_merge_and_a_missing_one_is_named(void **state)
{
    (void)state;
    store_shard(0, "One", 100);
    store_shard(2, "One", 100);
    assert_contains(shell_ok("mazebench plot run --no-plots 2>&1"), "missing: shard-1\n");
    assert_string_equal(column_of("run", "verdict"), "same slower ");
    store_shard(1, "One", 100);
    assert_null(strstr(shell_ok("mazebench plot run --no-plots 2>&1"), "note"));
    assert_string_equal(column_of("run", "samples"), "9 9 ");
    shell_ok("mazebench plot run/shard-* --no-plots -o apart && cmp {run,apart}/summary.csv");
    shell_ok("sed -i 's/\"host\"/\"load\": 9, &/' run/shard-1/run.json");
    assert_contains(shell_ok("mazebench plot run --no-plots 2>&1"), "a load of 9.0");
    shell_ok("sed -i '$d' run/shard-1/samples.csv");
    assert_contains(shell_ok("mazebench plot run --no-plots 2>&1"), "unfinished: b has 8 of 9");
}

static void unlike_machines_and_builds_are_not_pooled(void **state)
{
    (void)state;
    store_shard(0, "One", 100);
    store_shard(1, "Two", 700);
    store_shard(2, "One", 100);
    const char *said = shell_ok("mazebench plot run --no-plots 2>&1");
    assert_contains(said, "shard-0 and shard-1 are from unlike machines");
    assert_null(strstr(said, "missing"));
    assert_string_equal(column_of("run", "wall_ns"), "100 200 700 1400 ");
    assert_string_equal(column_of("run", "samples"), "6 6 3 3 ");
    shell_ok("sed -i 's/\"shard\":/\"build\": {\"flags\": \"-O3\"}, &/' run/shard-2/run.json");
    assert_contains(shell_ok("mazebench plot run --no-plots 2>&1"), "from different builds");
    assert_string_equal(column_of("run", "samples"), "3 3 3 3 3 3 ");
}

static void what_makes_a_run_suspect_is_noted(void **state)
{
    (void)state;
    GArray *waiting = new_samples();
    add_sample(waiting, "a", 64, 0, 1e7)->measures[CPU_NS] = 5e6;
    store_results("bad",
                  "{'machine': {'load': 6.5, 'cores': 8, 'governor': 'powersave'}, "
                  "'build': {'optimized': false, 'sanitized': true}}",
                  waiting);
    const char *said = shell_ok("mazebench plot bad --no-plots 2>&1");
    assert_contains(said, "a load of 6.5 on 8 cores");
    assert_contains(said, "frequency scaling");
    assert_contains(said, "debug build");
    assert_contains(said, "sanitizers");
    assert_contains(said, "1 of 1 samples spent over a tenth of their time waiting");
    store_results("good",
                  "{'machine': {'load': 1.5, 'cores': 8, 'governor': 'performance'}, "
                  "'build': {'optimized': true, 'sanitized': false}}",
                  two_generators());
    assert_null(strstr(shell_ok("mazebench plot good --no-plots 2>&1"), "note"));
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    store_results("a", "{}", two_generators());
    store_results("b", "{}", two_generators());
    assert_refused("mazebench plot", "needs a results folder");
    assert_refused("mazebench plot nowhere", "nowhere");
    assert_refused("mkdir empty && mazebench plot empty", "has no samples.csv");
    assert_refused("mazebench plot a -f gif", "svg, png");
    assert_refused("mazebench plot a --baseline bsp", "choose from iterative, recursive");
    assert_refused("mazebench plot a -o b", "b holds other results");
    assert_refused("mazebench plot a b -o a", "a holds other results");
    assert_refused("mazebench plot a -o a/run.json/below", "cannot write to");
    assert_refused("echo '{\"format\": 2}' >b/run.json && mazebench plot b", "has format 2");
    assert_refused("echo '{\"format\"' >b/run.json && mazebench plot b", "run.json, line 2");
    assert_refused("echo '[]' >b/run.json && mazebench plot b", "no format version");
    assert_string_equal(shell_ok("echo * a/*"), "a b empty a/run.json a/samples.csv\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(every_chart_is_drawn_and_redraws_itself),
        program_test(the_report_holds_everything_and_fetches_nothing),
        program_test(each_panel_has_room_for_its_own_error_bars),
        program_test(format_1_always_opens),
        program_test(a_baseline_without_samples_is_replaced),
        program_test(png_and_pdf_can_be_had),
        program_test(without_gnuplot_the_rest_is_made),
        program_test(labels_and_paths_stay_text),
        program_test(overlaid_runs_keep_their_own_baselines),
        program_test(shards_merge_and_a_missing_one_is_named),
        program_test(unlike_machines_and_builds_are_not_pooled),
        program_test(what_makes_a_run_suspect_is_noted),
        program_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
