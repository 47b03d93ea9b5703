/* Other programs must see in each picture what the text shows. */
#include "support/program.h"
#include "support/tools.h"

static void netpbm_reads_the_tiles_from_pbm_and_png(void **state)
{
    (void)state;
    need_tool("pngtopnm");
    shell_ok(
        "gen() { mazebench gen -g dungeon -s 67x45 --seed 1 \"$@\"; }; "
        "gen -o a.pbm && gen --style walls --cell-size 1 -f png | pngtopnm | cmp - a.pbm && "
        "cmp <(pnmtoplainpnm a.pbm | tail -n +3 | tr -d ' \\n') <(gen | tr -d '\\n' | tr '# ' 10)");
}

static void imagemagick_reads_every_kind_of_png(void **state)
{
    (void)state;
    need_tool("identify");
    assert_string_equal(
        shell_ok("gen() { mazebench gen -s 35x20 --seed 1 \"$@\"; }; gen -g prim -o a.pbm; "
                 "gen -g prim -o b.png; gen -g prim --solution -o c.png; "
                 "gen -g prim -s 9x1 --style distance --cell-size 1 -o d.png; "
                 "identify -regard-warnings -format '%%w %%h %%k\\n' a.pbm b.png c.png d.png"),
        "71 41 2\n1032 612 2\n1032 612 5\n19 3 10\n");
}

/* The legend, below the maze, is cut off. */
static void librsvg_draws_the_pixels_of_the_png(void **state)
{
    (void)state;
    need_tool("rsvg-convert");
    need_tool("pngtopnm");
    static const char *const cases[] = {
        "-g wilson -s 35",
        "-g wilson -s 97x64 --entrances --cell-size 5 --wall-size 3",
        "-g wilson -s 1x1",
        "-g kruskal -s 33x7 --style distance --entrances",
        "-g dungeon -s 90x70",
        "-g dungeon -s 40 --style distance",
        "-g bsp:min-room=1:doors=touching -s 20 --style walls",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        shell_ok("gen() { mazebench gen --seed 2 %s -f $1; }; "
                 "gen png | pngtopnm | ppmtoppm >a.ppm && read -r w h < <(sed -n 2p a.ppm) && "
                 "gen svg | rsvg-convert | pngtopnm | pamcut 0 0 $w $h | ppmtoppm | cmp - a.ppm",
                 cases[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(netpbm_reads_the_tiles_from_pbm_and_png),
        program_test(imagemagick_reads_every_kind_of_png),
        program_test(librsvg_draws_the_pixels_of_the_png),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
