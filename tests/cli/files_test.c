/* check, stats and solve, as a user runs them. */
#include "support/program.h"
#include "support/tools.h"

#define PERFECT "#########\n#   #   #\n### # # #\n#     # #\n# ##### #\n#   #   #\n#########\n"
#define FAULTY "#########\n#       #\n### # # #\n#     # #\n# #######\n#   #   #\n#########\n"

static void put_file(const char *name, const char *text)
{
    assert_true(g_file_set_contents(name, text, -1, NULL));
}

static void every_format_has_the_digest_that_run_gave(void **state)
{
    (void)state;
    shell_ok("mazebench run -g wilson -s 2,3x7,65x9 --reps 1 --no-plots -o out && "
             "awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next } "
             "{ print $at[\"width\"] \"x\" $at[\"height\"], $at[\"seed\"], $at[\"digest\"] }' "
             "out/samples.csv >rows");
    assert_string_equal(
        shell_ok(
            "while read -r size seed digest; do for format in txt ascii unicode map pbm png; do "
            "mazebench gen -g wilson -s $size --seed $seed -f $format | mazebench check --json -; "
            "done | grep -c \"\\\"digest\\\": \\\"$digest\\\"\"; done <rows"),
        "6\n6\n6\n");
}

static void a_tall_thin_dungeon_comes_back_from_json(void **state)
{
    (void)state;
    assert_contains(
        shell_ok("mazebench gen -g dungeon -s 1x600000 --seed 1 -f json | mazebench check -"),
        "1 region, 0 loops");
}

static void check_places_and_draws_the_flaws(void **state)
{
    (void)state;
    put_file("faulty", "Title here\n" FAULTY);
    struct outcome outcome = shell("mazebench check faulty -o flaws.txt");
    assert_int_equal(outcome.status, 1);
    assert_contains(
        outcome.out,
        "faulty: not perfect: 2 regions, 1 loop\n  read as 4x3 cells (block text; '#' is wall)");
    assert_contains(outcome.out, "a loop runs through cell 2,1 (line 5, column 6)\n");
    assert_contains(outcome.out, "cell 2,2 (line 7, column 6) is unreachable from cell 0,0");
    assert_string_equal(
        shell_ok("cat flaws.txt"),
        "#########\n#  ***  #\n###*#*# #\n#  **O# #\n# #######\n#   #X  #\n#########\n");

    outcome = shell("mazebench check --json faulty -f png >flaws.png");
    assert_contains(outcome.err, "\"regions\": 2, \"loops\": 1, \"perfect\": false");
    assert_contains(outcome.err, "\"loop\": {\"x\": 2, \"y\": 1,");
    assert_contains(shell("mazebench check flaws.png").out, "2 regions, 1 loop");
}

static void check_goes_on_past_a_bad_file(void **state)
{
    (void)state;
    put_file("a \"b\"\n\xff", PERFECT);
    put_file("faulty", FAULTY);
    put_file("empty", "");
    struct outcome outcome = shell("mazebench check --json empty missing . faulty a*");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.out, "}\n{\"file\": \"a \\\"b\\\"\\n\xef\xbf\xbd\", ");
    assert_contains(outcome.err, "empty: the file is empty\nmazebench: missing: cannot open");
    assert_contains(outcome.err, ".: cannot read");
    assert_int_equal(shell("mazebench check faulty a*").status, 1);
    assert_int_equal(shell("mazebench check a* - <a*").status, 0);
}

static void stats_counts_the_texture(void **state)
{
    (void)state;
    put_file("perfect", PERFECT);
    put_file("faulty", FAULTY);
    assert_contains(
        shell_ok("mazebench stats --json perfect"),
        "\"dead_ends\": 3, \"junctions\": 1, \"crossroads\": 0, \"horizontal\": 6, \"vertical\": "
        "5, "
        "\"horizontal_share\": 0.545455, \"solution_length\": 8, \"longest_path\": 10}");
    assert_contains(shell_ok("mazebench stats --json faulty"),
                    "\"solution_length\": null, \"longest_path\": null}");
    assert_contains(shell_ok("mazebench stats perfect"),
                    "dead ends                 3   25.0% of cells\n");
    assert_contains(shell_ok("mazebench stats faulty"), "no path from 0,0 to 3,2");
}

static void solve_picks_its_ends(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"", "", "8 cells from 0,0 (a corner) to 3,2 (a corner)"},
        {"1s/#/ /6; 7s/#/ /2", "", "5 cells from 2,0 (an entrance) to 0,2 (an entrance)"},
        {"7s/#/ /8", "", "8 cells from 3,2 (an entrance) to 0,0 (a corner)"},
        {"1s/#/ /6; 6s/ /S/", "", "5 cells from 0,2 (the start mark) to 2,0 (an entrance)"},
        {"1s/#/ /6; 2s/ /S/; 2s/ #$/G#/; 4s/ /G/; 6s/ #$/G#/", "",
         "4 cells from 0,0 (the start mark) to 0,1 (the end mark)"},
        {"2s/ /S/", "--from 1,2 --to '2, 2'", "10 cells from 1,2 (--from) to 2,2 (--to)"},
        {"", "--to 0,0", "8 cells from 3,2 (a corner) to 0,0 (--to)"},
        {"", "--model tiles", "15 tiles from 1,1 (a corner) to 7,5 (a corner)"},
    };
    put_file("perfect", PERFECT);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct outcome outcome =
            shell("sed '%s' perfect | mazebench solve %s -", cases[i][0], cases[i][1]);
        assert_contains(outcome.err, cases[i][2]);
        assert_int_equal(outcome.status, 0);
    }
    assert_string_equal(
        shell_ok("mazebench solve perfect"),
        "#########\n#S**#***#\n###*#*#*#\n#  ***#*#\n# #####*#\n#   #  E#\n#########\n");
}

static void solve_considers_every_end_and_entrance(void **state)
{
    (void)state;
    shell_ok("mazebench gen -g wilson -s 1100x1 --seed 1 -o corridor.txt");
    assert_contains(
        shell("sed -E '2s/ #$/S#/; 2s/^#( {2})/#G /; 2s/ {2}/G /5g; 2s/G/ /41g' corridor.txt | "
              "mazebench solve -")
            .err,
        "from 1099,0 (the start mark) to 43,0 (the end mark)");
    assert_refused("sed '2s/  /G /g' corridor.txt | mazebench solve -", "choose one end with --to");

    struct outcome outcome =
        shell("sed '1s/##/# /g' corridor.txt | tee open | mazebench solve - >solved");
    assert_contains(outcome.err, "from 0,0 (an entrance) to 1099,0 (an entrance)");
    shell_ok("cmp <(head -n 1 open) <(head -n 1 solved | tr '*' ' ')");
}

static void solve_draws_in_every_format(void **state)
{
    (void)state;
    shell_ok(
        "mazebench gen -g wilson -s 9x6 --seed 1 --entrances -o maze.pbm && "
        "for format in txt ascii unicode map pbm png svg; do "
        "mazebench gen -g wilson -s 9x6 --seed 1 --entrances --solution -o expected.$format && "
        "mazebench solve maze.pbm -o solved.$format && cmp {expected,solved}.$format && "
        "mazebench solve maze.pbm --model tiles -o tiles.$format || exit; done");
}

static void no_path_is_exit_1_and_writes_nothing(void **state)
{
    (void)state;
    put_file("faulty", FAULTY);
    struct outcome outcome = shell("mazebench solve faulty -o solved.png");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "no path from 0,0 (a corner) to 3,2");
    assert_string_equal(shell_ok("ls -A"), "faulty\n");
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    put_file("maze.txt", PERFECT);
    assert_refused("mazebench check", "give a file");
    assert_refused("mazebench stats --model hexagons maze.txt", "choose from auto, cells, tiles");
    assert_refused("mazebench check --wall '' maze.txt", "--wall");
    assert_refused("mazebench check maze.txt maze.txt -o flaws.png", "one maze");
    assert_refused("mazebench check maze.txt --cell-size 4", "give -o");
    assert_refused("mazebench solve maze.txt -o ./maze.txt", "the maze itself");
    assert_refused("mazebench solve maze.txt --from 1", "as in 3,12");
    assert_refused("mazebench solve maze.txt --to 4,0", "4,0");
    assert_refused("mazebench solve maze.txt --model tiles --from 0,0", "0,0");
    assert_refused("mazebench check maze.txt >/dev/full", "cannot write");
    assert_refused("echo '#' | TMPDIR=missing mazebench check -", "TMPDIR");
    assert_refused("mazebench check - < <(yes the maze never ends 2>&-)", "no maze");
    assert_refused("mazebench check /dev/zero", "binary data");
}

static void files_from_other_tools_are_read(void **state)
{
    (void)state;
    need_tool("convert");
    need_tool("pnmtopng");
    assert_string_equal(
        shell_ok(
            "mazebench gen -g prim -s 13x9 --seed 1 --entrances -o maze.pbm && "
            "convert maze.pbm -negate -scale 300%% -interlace PNG PNG48:1.png && "
            "convert maze.pbm -scale 730%% -bordercolor white -border 11 -transparent white "
            "PNG8:2.png && "
            "convert maze.pbm -compress none 3.pbm && "
            "pnmenlarge 4 maze.pbm | pnmpad -white -left 3 -top 9 | pnmtopng -transparent white "
            ">4.png && "
            "mazebench check maze.pbm [1-4].* | grep -o 'digest.*' | uniq -c | awk '{ print $1 }'"),
        "5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(every_format_has_the_digest_that_run_gave),
        program_test(a_tall_thin_dungeon_comes_back_from_json),
        program_test(check_places_and_draws_the_flaws),
        program_test(check_goes_on_past_a_bad_file),
        program_test(stats_counts_the_texture),
        program_test(solve_picks_its_ends),
        program_test(solve_considers_every_end_and_entrance),
        program_test(solve_draws_in_every_format),
        program_test(no_path_is_exit_1_and_writes_nothing),
        program_test(bad_requests_are_refused),
        program_test(files_from_other_tools_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
